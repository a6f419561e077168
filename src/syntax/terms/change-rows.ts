import type { z } from 'zod';
import { newClass, newSynonym } from '../../protocol/change.js';
import { validated } from '../../protocol/operations.js';
import type { BadRow } from '../../protocol/placement.js';
import { OntograftError } from '../../runtime/errors.js';

export type ChangeRow = { newClass: z.output<typeof newClass> } | { newSynonym: z.output<typeof newSynonym> } | BadRow;

export function classRow(row: number, fields: Record<string, unknown>): ChangeRow {
  if (fields.label === undefined) return { row, error: 'It has no label.' };
  return attempt(row, () => ({ newClass: validated(newClass, fields) }));
}

export function synonymRow(row: number, fields: Record<string, unknown>): ChangeRow {
  return attempt(row, () => ({ newSynonym: validated(newSynonym, fields) }));
}

function attempt(row: number, read: () => ChangeRow): ChangeRow {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof OntograftError)) throw error;
    return { row, error: error.message };
  }
}
