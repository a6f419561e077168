/** The thread that answers users' SPARQL. A query cannot be interrupted, so the thread may be ended at any time. */
import type { Iri } from '../owl/expressions.js';
import { EDGE_GRAPH } from '../owl/vocabulary.js';
import type { GraphType, SparqlQuery } from '../protocol/sparql.js';
import { OntograftError } from '../runtime/errors.js';
import { serve } from '../runtime/remote.js';
import { type RdfDocument, readDocument } from '../syntax/read.js';
import { sourceInMemory } from '../syntax/source.js';
import { answer, asRequested, requestFault } from './answer.js';
import type { Contents } from './contents.js';
import { deriveFacts } from './derive.js';
import { fill, oneDocument } from './fill.js';
import { explained, isValidIri } from './parsing.js';
import { TripleStore } from './triple-store.js';
import type { LoadOptions } from './facts-worker.js';

/** The queries that derive facts look only in named graphs. */
const COPY_OF_DEFAULT = 'urn:ontograft:default';

const store = new TripleStore();

const ownGraphs = () => store.graphs().filter((graph) => graph !== EDGE_GRAPH);
const has = (graph?: Iri) => graph === undefined || ownGraphs().includes(graph);

function target(graph?: Iri): string {
  if (graph === undefined) return 'DEFAULT';
  if (!isValidIri(graph) || graph === EDGE_GRAPH)
    throw new OntograftError('bad-request', `"${graph}" cannot name a graph.`);
  return `GRAPH <${graph}>`;
}

async function load(name: string, bytes: Uint8Array, graph?: Iri): Promise<void> {
  const source = sourceInMemory(name, bytes, graph?.startsWith('http') ? graph : undefined);
  let document: RdfDocument | undefined;
  try {
    document = await readDocument(source);
    store.load(document, graph, source);
  } catch (error) {
    throw explained(error, source, document);
  }
}

const service = {
  fill: async (contents: Contents) => void (await fill(store, contents)),
  query: (request: SparqlQuery, withEdges: boolean) => asRequested(() => answer(store, request, withEdges)),
  update: (text: string) => asRequested(() => store.update(text)),
  graphs: ownGraphs,
  dropEdges: () => store.update(`DROP SILENT GRAPH <${EDGE_GRAPH}>`),
  addEdges: (turtle: string) => load('the derived edges', Buffer.from(turtle), EDGE_GRAPH),

  readGraph(graph: Iri | undefined, type: GraphType) {
    return graph === EDGE_GRAPH || has(graph) ? asRequested(() => store.dumpGraph(graph, type)) : undefined;
  },

  async writeGraph(graph: Iri | undefined, bytes: Uint8Array, replace: boolean) {
    const created = !has(graph);
    if (replace || created) store.update(created ? `CREATE ${target(graph)}` : `CLEAR ${target(graph)}`);
    if (bytes.length > 0) await load('The graph', bytes, graph);
    return { created };
  },

  deleteGraph(graph: Iri | undefined) {
    const existed = has(graph);
    if (existed) store.update(`DROP ${target(graph)}`);
    return existed;
  },

  /** The facts as they now are, and the quads from which this store can be made again. */
  async commit(name: string, options: LoadOptions) {
    if (store.graphs().includes(EDGE_GRAPH))
      throw new OntograftError('read-only', 'The graph of derived edges cannot be written.');
    try {
      const quads = store.dump();
      const graphs = ownGraphs();
      store.update(`ADD DEFAULT TO <${COPY_OF_DEFAULT}>`);
      const facts = await deriveFacts(store, oneDocument(name, graphs.at(0)), options);
      store.update(`DROP SILENT GRAPH <${COPY_OF_DEFAULT}>`);
      return { facts, quads };
    } catch (error) {
      throw requestFault(error);
    }
  },
};

export type QueryService = typeof service;

serve(service);
