import { readFileSync } from 'node:fs';
import { messageOf, OntograftError } from '../runtime/errors.js';
import { decodeText } from '../syntax/text.js';
import { REPLACEABLE, type ReplaceableQuery, replacementPath, shippedQuery } from './queries.js';
import type { Store } from './store.js';
import { type Rows, rowsOf, variablesOf } from './tables.js';

/** The rows of a shipped query, or of the user's replacement for it, with the columns in the same order. */
export async function selectReplaceable(
  store: Store,
  name: ReplaceableQuery,
  folder?: string,
  bind = (text: string) => text,
): Promise<Rows> {
  const path = replacementPath(name, folder);
  if (!path) return rowsOf(await store.table(bind(shippedQuery(name))));
  const { required, optional } = REPLACEABLE[name];
  try {
    const table = await store.table(decodeText(readFileSync(path), path));
    const variables = variablesOf(table);
    const missing = required.find((variable) => !variables.includes(variable));
    if (missing) throw new Error(`It must select ?${missing}.`);
    const columns = [...required, ...optional].map((variable) => variables.indexOf(variable));
    return [...rowsOf(table)]
      .map((row) => columns.map((column) => row[column] ?? ''))
      .filter((row) => required.every((_, column) => row[column]));
  } catch (cause) {
    throw new OntograftError('bad-request', `${path}: ${messageOf(cause)}`, { cause });
  }
}
