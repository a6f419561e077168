/**
 * Oxigraph parses RDF/XML's grammar, but is too strict with real XML and too lax with broken XML.
 * So it is given the document again from a conforming parser: whole, in UTF-8 and with no entities.
 */
import { escapeIri } from '../owl/turtle-terms.js';
import { xmlAttribute, xmlText } from '../owl/xml-text.js';
import { languageTag } from './literals.js';
import { RdfXmlSifter } from './rdf-xml-sifter.js';
import type { Sieve } from './sieve.js';
import { type Attributes, parseXml, type XmlHandler } from './xml.js';

export interface Piece {
  text: string;
  /** Where it starts in the original. */
  offset: number;
}

const IRI_ATTRIBUTE = /:(about|resource|datatype|base)$/;

export function* plainRdfXml(chunks: Iterable<string>, sieve?: Sieve): Generator<string> {
  let chunk = '';
  const writer = writing((text) => (chunk += text));
  const parsing = parseXml(chunks, sieve ? new RdfXmlSifter(sieve, writer) : writer);
  while (!parsing.next().done) {
    if (chunk) yield chunk;
    chunk = '';
  }
}

/** The same, a tag or a text at a time. */
export function* rdfXmlPieces(chunks: Iterable<string>): Generator<Piece> {
  const pieces: Piece[] = [];
  const parsing = parseXml(
    chunks,
    writing((text, offset) => pieces.push({ text, offset })),
  );
  while (!parsing.next().done) yield* pieces.splice(0);
}

function writing(write: (text: string, offset: number) => void): XmlHandler {
  let offset = 0;
  return {
    open(name, attributes, start) {
      offset = start;
      write(`<${name}${attributesText(attributes, start)}>`, offset);
    },
    text: (text) => write(xmlText(text), offset),
    close: (name) => write(`</${name}>`, offset),
  };
}

function attributesText(attributes: Attributes, offset: number): string {
  let text = '';
  for (const name in attributes) {
    let value = attributes[name]!;
    if (IRI_ATTRIBUTE.test(name)) value = escapeIri(value.trim());
    if (name === 'xml:lang' && value) value = languageTag(value, offset);
    text += ` ${name}=${xmlAttribute(value)}`;
  }
  return text;
}
