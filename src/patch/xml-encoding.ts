/** Text as the OWL API writes it in XML, and in characters that the file can hold. */
import { xmlText } from '../owl/xml-text.js';
import { OntograftError } from '../runtime/errors.js';

/** https://www.w3.org/TR/xml/#charsets */
const NOT_IN_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;
export const NOT_ASCII = /\P{ASCII}/gu;

/** Quotes need no escape in content, but the OWL API gives them one. */
export function xmlContent(text: string): string {
  return xmlText(text).replaceAll('"', '&quot;').replaceAll("'", '&apos;');
}

export function encodable(markup: string, asciiOnly: boolean): string {
  const forbidden = NOT_IN_XML.exec(markup)?.[0].charCodeAt(0).toString(16).padStart(4, '0');
  if (forbidden) {
    throw new OntograftError('unwritable', `XML cannot hold the control character U+${forbidden}. Remove it.`);
  }
  return asciiOnly ? markup.replace(NOT_ASCII, (character) => `&#${character.codePointAt(0)};`) : markup;
}
