/** `POST /api/place/batch`: terms in and placements out, as JSON Lines. */
import type { RequestHandler } from 'express';
import { z } from 'zod';
import { operations, validated } from '../protocol/operations.js';
import { placementOptions } from '../protocol/placement.js';
import { OntograftError } from '../runtime/errors.js';
import { readTerms, type TermRow } from '../syntax/terms/read.js';
import type { Ontologies } from '../workspace/ontologies.js';
import { placeRows } from '../workspace/rows.js';
import type { Calls } from './calls.js';
import { disconnection } from './disconnection.js';
import { JSON_LINES, jsonLines, sendLines } from './lines.js';

const { wait, ontology } = operations.place.parameters.shape;
const batchOptions = z.strictObject({ ...placementOptions.shape, wait, ontology });

/** The JSON Schema of each option in the query string. */
export const batchParameters = z.toJSONSchema(batchOptions, { io: 'input' }).properties as Record<
  string,
  z.core.JSONSchema.JSONSchema | undefined
>;

/** The body is read whole first: most clients read nothing until they have sent it all, and would deadlock. */
export function placeBatch(ontologies: Ontologies, calls: Calls, maxLines: number): RequestHandler {
  return async (request, response) => {
    const signal = disconnection(response);
    const options = validated(batchOptions, typed(request.query));
    const { name } = ontologies.get(options.ontology);
    const terms = await termsIn(request.body as Buffer | undefined, maxLines);
    const outcomes = placeRows(terms, options.method, (term) =>
      calls.place({ ...term, ...options, ontology: name }, { signal }),
    );
    await sendLines(response, request.accepts(JSON_LINES) || JSON_LINES[0], jsonLines(outcomes));
  };
}

function termsIn(body: Buffer = Buffer.alloc(0), maxLines: number): Promise<TermRow[]> {
  const text = body.toString().trimEnd();
  if (text.split(/\r\n?|\n/, maxLines + 1).length > maxLines) {
    throw new OntograftError('limit-exceeded', `A batch has at most ${maxLines} lines. Split it.`);
  }
  return readTerms(body, 'batch.jsonl');
}

/** A query string holds only text. What cannot be converted is left for the schema to refuse. */
function typed(query: Record<string, unknown>): Record<string, unknown> {
  const convert = (name: string, value: unknown) => {
    const type = batchParameters[name]?.type;
    if (type === 'integer' || type === 'number') return Number(value);
    if (type === 'boolean' && (value === 'true' || value === 'false')) return value === 'true';
    return value;
  };
  return Object.fromEntries(Object.entries(query).map(([name, value]) => [name, convert(name, value)]));
}
