/** Users' queries, with the dataset and the limits that Ontograft gives them. */
import type { Iri } from '../owl/expressions.js';
import { analyseQuery } from '../owl/sparql.js';
import { EDGE_GRAPH } from '../owl/vocabulary.js';
import type { QueryResult, SparqlQuery } from '../protocol/sparql.js';
import { messageOf, OntograftError } from '../runtime/errors.js';
import { limits } from '../runtime/limits.js';
import type { Dataset, TripleStore } from './triple-store.js';

/** Oxigraph throws a plain error for a fault in the request, and a WebAssembly one when it has broken down. */
export function requestFault(cause: unknown): OntograftError {
  const { name, code } = cause as NodeJS.ErrnoException;
  if (name === 'RuntimeError' || name === 'RangeError' || code === 'ERR_STRING_TOO_LONG') {
    return new OntograftError('limit-exceeded', 'The request needs more memory than the store has.', { cause });
  }
  return cause instanceof OntograftError ? cause : new OntograftError('bad-request', messageOf(cause), { cause });
}

export function asRequested<Result>(run: () => Result): Result {
  try {
    return run();
  } catch (error) {
    throw requestFault(error);
  }
}

export function answer(store: TripleStore, request: SparqlQuery, withEdges: boolean): QueryResult {
  const query = analyseQuery(request.query);
  const mediaType = query.givesGraph ? request.graphType : request.solutionType;
  if (!mediaType)
    throw new OntograftError(
      'not-acceptable',
      `None of the accepted media types can hold ${query.givesGraph ? 'a graph' : 'solutions'}.`,
    );
  const dataset = datasetOf(store, request, query.namesDataset, withEdges);

  const { resultRows, resultCharacters } = limits;
  const text = store.query(query.limited(resultRows), mediaType, dataset);
  const tooLarge = (bound: string) =>
    new OntograftError('limit-exceeded', `The result has over ${bound}. Use LIMIT and OFFSET.`);
  if (text.length > resultCharacters) throw tooLarge(`${resultCharacters} characters`);
  // Every row of a table takes a character or more. A graph may have come from any number of rows.
  const mayBeCut = query.mayExceed(resultRows) && (query.givesGraph || text.length >= resultRows);
  if (mayBeCut && store.query(query.probe(resultRows), 'text/tab-separated-values', dataset).split('\n').length > 2) {
    throw tooLarge(`${resultRows} rows`);
  }
  return { mediaType, text };
}

/** The edges are in the dataset only for queries that ask for them, so no answer depends on what was asked before. */
function datasetOf(
  store: TripleStore,
  request: SparqlQuery,
  namesDataset: boolean,
  withEdges: boolean,
): Dataset | undefined {
  const { defaultGraphs, namedGraphs } = request;
  if (defaultGraphs.length + namedGraphs.length > 0) return { defaultGraphs, namedGraphs };
  const graphs: Iri[] = store.graphs().filter((graph) => withEdges || graph !== EDGE_GRAPH);
  return namesDataset ? undefined : { defaultGraphs: [undefined, ...graphs], namedGraphs: graphs };
}
