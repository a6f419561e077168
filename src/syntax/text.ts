import { getEncoding } from 'encoding-sniffer/sniffer';
import { OntograftError } from '../runtime/errors.js';

/** From 1,031,913 characters on, Node's decoder gives two bytes a character, and so does all that is cut from its text. */
const CHUNK_BYTES = 1_000_000;

/** UTF-8, unless a byte-order mark or an XML declaration says otherwise. */
export const encodingOf = (bytes: Uint8Array): string => getEncoding(bytes, { defaultEncoding: 'UTF-8' });

export function* textChunks(bytes: Uint8Array, name: string): Generator<string> {
  const encoding = encodingOf(bytes);
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      const end = start + CHUNK_BYTES;
      yield decoder.decode(bytes.subarray(start, end), { stream: end < bytes.length });
    }
  } catch (cause) {
    throw new OntograftError('unreadable-file', `${name} is not ${encoding} text. Save it as UTF-8.`, { cause });
  }
}

export function decodeText(bytes: Uint8Array, name: string): string {
  return [...textChunks(bytes, name)].join('');
}
