import { defaultGraph, namedNode, parse, Store as Oxigraph } from 'oxigraph';
import type { Iri } from '../owl/expressions.js';
import type { RdfDocument } from '../syntax/read.js';
import type { Source } from '../syntax/source.js';
import type { Essentials } from './essentials.js';
import { parserOptions } from './parsing.js';
import type { Store } from './store.js';
import { type Rows, rowsOf } from './tables.js';
import { iriOf } from './terms.js';

const MEMORY_PER_CHARACTER = 10;
const LEAST_RESERVE_BYTES = 2 ** 25;
const MOST_RESERVE_BYTES = 2 ** 30;

/**
 * Each time WebAssembly's memory grows, V8 collects the whole heap, and Oxigraph grows it in hundreds of small steps.
 * Handing it one large input, which it copies and frees, makes room in a single step.
 */
function reserveMemory(bytes: number): void {
  const input = new Uint8Array(Math.min(bytes, MOST_RESERVE_BYTES));
  try {
    parse(input, { format: 'text/turtle' });
  } catch {
    // The first byte is already no Turtle.
  }
}

/** Gives texts as bytes, which cross into WebAssembly faster, and keeps room ahead for their triples. */
function* withRoom(texts: Iterable<string>): Generator<Buffer> {
  // A small document needs no room made.
  let room = 2 ** 20;
  for (const text of texts) {
    const needed = text.length * MEMORY_PER_CHARACTER;
    if (needed > room) {
      room = Math.max(needed, LEAST_RESERVE_BYTES);
      reserveMemory(room);
    }
    room -= needed;
    yield Buffer.from(text);
  }
}

/** Throughout, a graph that is undefined is the default graph. */
export interface Dataset {
  defaultGraphs: (Iri | undefined)[];
  namedGraphs: Iri[];
}

const graphTerm = (graph: Iri | undefined) => (graph === undefined ? defaultGraph() : namedNode(graph));

/** What a store must know of the text that it is given. */
export interface Batch {
  mediaType: string;
  base: Iri;
  graph?: Iri;
}

export class TripleStore implements Store {
  private readonly store = new Oxigraph();

  constructor(readonly essentials?: Essentials) {}

  load(document: RdfDocument, graph: Iri | undefined, { url }: Source): void {
    this.loadChunks(document.chunks(this.essentials), { mediaType: document.mediaType, base: url, graph });
  }

  loadChunks(texts: Iterable<string>, { mediaType, base, graph }: Batch): void {
    // An error that passes through WebAssembly comes back as a mere message, so a reader's is carried round it.
    let failure: { error: unknown } | undefined;
    function* chunks() {
      try {
        yield* withRoom(texts);
      } catch (error) {
        failure = { error };
        throw error;
      }
    }
    try {
      this.store.load(chunks(), {
        ...parserOptions(mediaType, base),
        to_graph_name: graphTerm(graph),
        no_transaction: true,
      });
    } catch (error) {
      throw failure ? failure.error : error;
    }
  }

  graphs(): Iri[] {
    return [...this.select('SELECT ?graph WHERE { GRAPH ?graph {} FILTER isIRI(?graph) }')].map(([graph]) =>
      iriOf(graph),
    );
  }

  select(query: string): Rows {
    return rowsOf(this.table(query));
  }

  table(query: string): string {
    return this.store.query(query, { results_format: 'tsv', use_default_graph_as_union: true }) as string;
  }

  /** With no dataset, the query's own FROM clauses count. */
  query(query: string, mediaType: string, dataset?: Dataset): string {
    const graphs = dataset && {
      default_graph: dataset.defaultGraphs.map(graphTerm),
      named_graphs: dataset.namedGraphs.map((graph) => namedNode(graph)),
    };
    return this.store.query(query, { results_format: mediaType, ...graphs }) as string;
  }

  update(update: string): void {
    this.store.update(update);
  }

  dump(): string {
    return this.store.dump({ format: 'application/n-quads' });
  }

  dumpGraph(graph: Iri | undefined, mediaType: string): string {
    return this.store.dump({ format: mediaType, from_graph_name: graphTerm(graph) });
  }
}
