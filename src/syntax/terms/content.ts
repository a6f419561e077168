import { OntograftError } from '../../runtime/errors.js';
import { decodeText } from '../text.js';
import { checkSize } from './limits.js';

export type Tabular = { kind: 'workbook'; bytes: Uint8Array } | { kind: 'delimited'; text: string };
export type Content = Tabular | { kind: 'json'; text: string };

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];
const COMPOUND_FILE_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0];
/** A bracket alone is not enough: "[4Fe-4S] cluster" is a label. */
const JSON_START = /^\s*(\[\s*[{"\]]|\{\s*["'}])/;
const MARKUP_START = /^\s*(<(!doctype|html|\?xml)|\{\\rtf|%PDF)/i;

export function contentOf(bytes: Uint8Array, name: string): Content {
  checkSize(bytes.length, name);
  const startsWith = (signature: number[]) => signature.every((byte, index) => bytes[index] === byte);
  const refusal = (what: string) =>
    new OntograftError('unreadable-file', `${name} is ${what}. Save it as xlsx or CSV.`);
  if (startsWith(ZIP_SIGNATURE)) return { kind: 'workbook', bytes };
  if (startsWith(COMPOUND_FILE_SIGNATURE)) throw refusal('an old .xls workbook, or one with a password');
  const text = decodeText(bytes, name);
  if (text.includes('\0')) throw refusal('not plain text');
  if (MARKUP_START.test(text)) throw refusal('a web page or a document, not a list');
  const isJson = JSON_START.test(text) || /\.(jsonl|ndjson)$/i.test(name);
  return { kind: isJson ? 'json' : 'delimited', text };
}
