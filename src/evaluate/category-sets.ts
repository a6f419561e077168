import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { categories } from '../protocol/categories.js';
import { messageOf, OntograftError } from '../runtime/errors.js';
import { readInput } from '../syntax/terms/input.js';
import { decodeText } from '../syntax/text.js';
import type { LabelledConcept } from '../toplevel/training.js';
import { parseRows } from './rows.js';

const UNZIPPED_BYTES = 2 ** 28;

const labelledConcept = z.object({
  id: z.union([z.string(), z.number()]).optional(),
  label: z.string().min(1),
  synonyms: z.array(z.string().min(1)).default([]),
  definition: z.string().optional(),
  category: z.enum(categories),
});

/** Reads JSON Lines, gzipped or not. */
export async function readLabelledSet(location: string): Promise<LabelledConcept[]> {
  const { bytes, name } = await readInput(location);
  const concepts = parseRows(decodeText(unzipped(bytes, name), name), name, labelledConcept);
  return concepts.map((concept, position) => ({ ...concept, id: String(concept.id ?? `row ${position + 1}`) }));
}

function unzipped(bytes: Uint8Array, name: string): Uint8Array {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: UNZIPPED_BYTES });
  } catch (cause) {
    throw new OntograftError('unreadable-file', `${name} cannot be unzipped: ${messageOf(cause)}`, { cause });
  }
}
