import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { OntograftError } from '../runtime/errors.js';
import { packagePath } from '../runtime/package.js';

/** The queries that a user can replace, with the variables that each must select, and those that it may. */
export const REPLACEABLE = {
  parents: { required: ['child', 'parent'], optional: ['left', 'right'] },
  restrictions: { required: ['child', 'parent'], optional: ['left', 'right'] },
  names: { required: ['entity', 'property', 'text'], optional: ['graph'] },
};

export type ReplaceableQuery = keyof typeof REPLACEABLE;

/** The text of a query in queries/. */
export function shippedQuery(name: string): string {
  return readFileSync(packagePath('queries', `${name}.rq`), 'utf8');
}

export function shippedQueries(): string[] {
  const files = readdirSync(packagePath('queries')).filter((file) => file.endsWith('.rq'));
  return files.map((file) => shippedQuery(basename(file, '.rq')));
}

/** Where a user's folder would have each query. */
export function replacementPaths(folder: string): string[] {
  const paths = Object.keys(REPLACEABLE).map((name) => join(folder, `${name}.rq`));
  if (paths.some((path) => existsSync(path))) return paths;
  throw new OntograftError('bad-request', `${folder} holds none of parents.rq, restrictions.rq and names.rq.`);
}

export function replacementPath(name: ReplaceableQuery, folder?: string): string | undefined {
  const path = folder && join(folder, `${name}.rq`);
  return path && existsSync(path) ? path : undefined;
}
