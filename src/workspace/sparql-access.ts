import { edgesOf } from '../hierarchy/edges.js';
import type { Iri } from '../owl/expressions.js';
import { EDGE_GRAPH, namespaces } from '../owl/vocabulary.js';
import type { CallOptions } from '../placement/placer.js';
import type { Revision } from '../protocol/ontology.js';
import type { GraphType, QueryResult, SparqlQuery } from '../protocol/sparql.js';
import { OntograftError } from '../runtime/errors.js';
import { loadOptionsOf } from '../store/facts-loader.js';
import type { Session } from '../store/query-store.js';
import type { LoadOptions } from '../store/facts-worker.js';
import { EDGE_PREFIXES, edgesAsTurtle } from './edge-graph.js';
import { MirrorOrigin } from './mirror-origin.js';
import type { Revisions } from './revisions.js';

/** Between batches, the main thread is free for other requests. */
const EDGE_LINES_PER_BATCH = 5_000;

const WHY_READ_ONLY = {
  file: 'is backed by a file, where an update would not be saved. Use change/apply, or edit the file',
  endpoint: 'is a copy from another store. Send the update there, and then refresh',
};

/** An ontology as RDF: queries on any, and writes to a mirror. */
export class SparqlAccess {
  constructor(
    private readonly name: string,
    private readonly revisions: Revisions,
    private readonly options: LoadOptions,
  ) {}

  query(request: SparqlQuery, { signal }: CallOptions = {}): Promise<QueryResult> {
    const withEdges = [request.query, ...request.defaultGraphs, ...request.namedGraphs].some((text) =>
      text.includes(namespaces.og),
    );
    return this.revisions.store.use(
      async (session) => {
        if (withEdges) await this.bringEdges(session);
        return session.timed(session.worker.call('query', request, withEdges));
      },
      { signal },
    );
  }

  graphs(): Promise<Iri[]> {
    return this.revisions.store.use(({ worker }) => worker.call('graphs'));
  }

  readGraph(graph: Iri | undefined, type: GraphType, { signal }: CallOptions = {}): Promise<string | undefined> {
    return this.revisions.store.use(
      async (session) => {
        if (graph === EDGE_GRAPH) await this.bringEdges(session);
        return session.timed(session.worker.call('readGraph', graph, type));
      },
      { signal },
    );
  }

  async update(text: string, { signal }: CallOptions = {}): Promise<Revision> {
    return (await this.write((session) => session.timed(session.worker.call('update', text)), signal)).revision;
  }

  async writeGraph(
    graph: Iri | undefined,
    bytes: Uint8Array,
    { replace }: { replace: boolean },
  ): Promise<{ created: boolean }> {
    return (await this.write(({ worker }) => worker.call('writeGraph', graph, bytes, replace))).result;
  }

  async deleteGraph(graph: Iri | undefined): Promise<boolean> {
    return (await this.write(({ worker }) => worker.call('deleteGraph', graph))).result;
  }

  /** A write is acknowledged only once the origin has it, so a store that is stopped later comes back with it. */
  private async write<Result>(work: (session: Session) => Promise<Result>, signal?: AbortSignal) {
    const { name, revisions } = this;
    const { origin } = revisions;
    if (!(origin instanceof MirrorOrigin)) {
      throw new OntograftError('read-only', `"${name}" ${WHY_READ_ONLY[origin.kind as keyof typeof WHY_READ_ONLY]}.`);
    }
    return revisions.store.use(
      async (session) => {
        if (origin.contents().kind === 'editor') {
          throw new OntograftError(
            'read-only',
            `"${name}" mirrors an editor, which would never see the update. Make it there.`,
          );
        }
        await session.worker.call('dropEdges');
        session.edgesOf = undefined;
        const result = await work(session);
        const { facts, quads } = await session.worker.call('commit', name, loadOptionsOf(this.options));
        origin.replace({ kind: 'quads', name, quads });
        return { result, revision: revisions.advance(facts, 'update') };
      },
      { signal, writes: true },
    );
  }

  private async bringEdges(session: Session): Promise<void> {
    const { snapshot } = this.revisions;
    if (session.edgesOf === snapshot.revision) return;
    await session.worker.call('dropEdges');
    const batch: string[] = [];
    const send = () => session.worker.call('addEdges', [EDGE_PREFIXES, ...batch.splice(0)].join('\n'));
    for (const line of edgesAsTurtle(edgesOf(snapshot))) if (batch.push(line) === EDGE_LINES_PER_BATCH) await send();
    await send();
    session.edgesOf = snapshot.revision;
  }
}
