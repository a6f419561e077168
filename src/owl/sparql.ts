/** The one module that knows sparqljs. */
import {
  Generator,
  type IriTerm,
  Parser,
  type Pattern,
  type SelectQuery,
  type UpdateOperation,
  Wildcard,
} from 'sparqljs';
import type { Iri } from './expressions.js';

export type { Pattern, Quads, Triple, UpdateOperation } from 'sparqljs';

/** Replaces the rows of the query's `VALUES ?variable` block. The IRIs must be valid: sparqljs does not escape them. */
export function withValues(query: string, variable: string, iris: Iri[]): string {
  const parsed = new Parser().parse(query) as SelectQuery;
  const key = `?${variable}`;
  const isBlock = (pattern: Pattern) => pattern.type === 'values' && key in pattern.values[0];
  const values = iris.map((value) => ({ [key]: { termType: 'NamedNode', value } as IriTerm }));
  parsed.where = parsed.where?.map((pattern) => (isBlock(pattern) ? { type: 'values', values } : pattern));
  return new Generator().stringify(parsed);
}

/** One request, which declares the prefixes that it uses. Here too the IRIs must be valid. */
export function updateRequest(updates: UpdateOperation[], prefixes: Record<string, Iri>): string {
  return new Generator().stringify({ type: 'update', prefixes, updates });
}

export interface AnalysedQuery {
  givesGraph: boolean;
  /** Whether it has FROM or FROM NAMED. */
  namesDataset: boolean;
  mayExceed(rows: number): boolean;
  /** The query, cut to its first rows. */
  limited(rows: number): string;
  /** A SELECT that gives one row if the query has more than these. */
  probe(rows: number): string;
}

export function analyseQuery(text: string): AnalysedQuery {
  const parsed = new Parser({ baseIRI: 'http://ontograft.invalid/' }).parse(text);
  if (parsed.type !== 'query') throw new Error('This is an update, not a query.');
  const { queryType, from, values } = parsed;
  const { limit, offset = 0 } = parsed as SelectQuery;
  const mayExceed = (rows: number) => queryType !== 'ASK' && (limit ?? Infinity) > rows;
  const rewritten = (changes: object) => new Generator().stringify({ ...parsed, ...changes });
  return {
    givesGraph: queryType === 'CONSTRUCT' || queryType === 'DESCRIBE',
    namesDataset: from !== undefined,
    mayExceed,
    limited(rows) {
      if (!mayExceed(rows)) return text;
      // The user's own text is kept wherever the grammar allows a LIMIT after it.
      return limit === undefined && !values ? `${text}\nLIMIT ${rows}` : rewritten({ limit: rows });
    },
    probe(rows) {
      const select =
        queryType === 'SELECT'
          ? {}
          : { queryType: 'SELECT', template: undefined, variables: [new Wildcard()], where: parsed.where ?? [] };
      return rewritten({ ...select, order: undefined, offset: offset + rows, limit: 1 });
    },
  };
}
