import type { z } from 'zod';
import { validated } from '../protocol/operations.js';
import { messageOf, OntograftError } from '../runtime/errors.js';
import { jsonRows } from '../syntax/terms/json.js';

/** Unlike a list of terms, this fails at the first bad row: figures from part of a file would mislead. */
export function parseRows<Schema extends z.ZodType>(text: string, name: string, schema: Schema): z.output<Schema>[] {
  const rows = jsonRows(text, name);
  if (rows.length === 0) throw new OntograftError('bad-request', `${name} has no rows.`);
  return rows.map((row) => {
    const where = `${name}, row ${row.row}`;
    if ('error' in row) throw new OntograftError('syntax-error', `${where}: ${row.error}`);
    try {
      return validated(schema, row.fields);
    } catch (cause) {
      throw new OntograftError('bad-request', `${where}: ${messageOf(cause)}`, { cause });
    }
  });
}
