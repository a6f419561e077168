import type { BadRow, MethodName, Placement, PlacementRequest } from '../protocol/placement.js';
import { OntograftError } from '../runtime/errors.js';
import { overlapping } from '../runtime/task.js';
import type { TermRow } from '../syntax/terms/read.js';

export type PlaceTerm = (request: PlacementRequest) => Promise<Placement>;

/** The encoder works on the next terms while this one is ranked. A language model is asked one thing at a time. */
export const termsAhead = (method: MethodName): number => (method === 'llm' ? 0 : 2);

/** Each row's outcome, in order. */
export function placeRows(terms: TermRow[], method: MethodName, place: PlaceTerm): AsyncGenerator<Placement | BadRow> {
  return overlapping(terms, termsAhead(method), (term) => placeRow(term, place));
}

/** A row whose request is at fault is a bad row. Any other failure is not the row's own, and ends the batch. */
async function placeRow(term: TermRow, place: PlaceTerm): Promise<Placement | BadRow> {
  if ('error' in term) return term;
  try {
    return await place(term.request);
  } catch (error) {
    if (!(error instanceof OntograftError) || !['not-found', 'bad-request'].includes(error.code)) throw error;
    return { id: term.request.id, row: term.row, error: error.message };
  }
}
