import type { CallOptions } from '../placement/placer.js';
import { type OperationName, operations, validated } from '../protocol/operations.js';
import { unique } from '../runtime/collections.js';
import type { Ontologies } from '../workspace/ontologies.js';
import { placementsAsTurtle } from '../workspace/placement-graph.js';
import type { Calls } from './calls.js';
import { JSON_LINES } from './lines.js';

const JSON_TYPE = 'application/json';
/** Each write to a response costs more than an edge does. */
const EDGES_PER_WRITE = 200;

interface Context {
  ontologies: Ontologies;
  calls: Calls;
  call: CallOptions;
}

type Lines = (input: unknown, context: Context) => Iterable<string> | AsyncIterable<string>;

/** The answers that are sent as they are made, by operation and media type. Any other is one piece of JSON. */
export const streamed: Partial<Record<OperationName, Partial<Record<string, Lines>>>> = {
  edges: { [JSON_TYPE]: edgesAsArray, ...Object.fromEntries(JSON_LINES.map((type) => [type, edgesAsLines])) },
  place: {
    async *'text/turtle'(input, { calls, call }) {
      yield* placementsAsTurtle([await calls.place(input, call)]);
    },
  },
};

/** The first is the default. */
export function mediaTypesOf(name: OperationName): string[] {
  return unique([JSON_TYPE, ...Object.keys(streamed[name] ?? {})]);
}

function* edgeBatches(input: unknown, { ontologies }: Context): Generator<string[]> {
  const { ontology } = validated(operations.edges.parameters, input);
  const batch: string[] = [];
  for (const edge of ontologies.get(ontology).edges()) {
    if (batch.push(JSON.stringify(edge)) === EDGES_PER_WRITE) yield batch.splice(0);
  }
  if (batch.length > 0) yield batch;
}

function* edgesAsLines(input: unknown, context: Context): Generator<string> {
  for (const batch of edgeBatches(input, context)) yield batch.join('\n');
}

function* edgesAsArray(input: unknown, context: Context): Generator<string> {
  let lead = '[';
  for (const batch of edgeBatches(input, context)) {
    yield lead + batch.join(',');
    lead = ',';
  }
  yield lead === '[' ? '[]' : ']';
}
