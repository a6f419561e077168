import { EventEmitter } from 'node:events';
import { basename } from 'node:path';
import { summarise } from '../change/summary.js';
import { exportChange } from '../export/export.js';
import type { Browser } from '../hierarchy/browser.js';
import { describeClass } from '../hierarchy/description.js';
import { edgesOf } from '../hierarchy/edges.js';
import { type Facts, noFacts } from '../owl/facts.js';
import { placeTogether } from '../placement/batch.js';
import type { CallOptions, Placer } from '../placement/placer.js';
import { change, type ChangePreview, type PreparedChange } from '../protocol/change.js';
import type { CatalogueEdge, ClassDescription, Progress, Revision, Status } from '../protocol/ontology.js';
import { type Input, operations, type Result, validated } from '../protocol/operations.js';
import type { Concept, Placement } from '../protocol/placement.js';
import { type QueryResult, sparqlQuery } from '../protocol/sparql.js';
import { messageOf } from '../runtime/errors.js';
import { isUrl } from '../syntax/source.js';
import type { TermRow } from '../syntax/terms/read.js';
import { Categories } from './categories.js';
import { EditorSync } from './editor-sync.js';
import { EndpointOrigin, isEndpoint } from './endpoint-origin.js';
import { FileOrigin } from './file-origin.js';
import { MirrorOrigin } from './mirror-origin.js';
import type { WorkspaceOptions } from './options.js';
import type { Origin } from './origin.js';
import { Revisions } from './revisions.js';
import { Services } from './services.js';
import { SparqlAccess } from './sparql-access.js';
import { scopeOf, termsOf } from './steering.js';

/** An open ontology. This is the library's API, and all that the command line and the server use. */
export class Workspace extends EventEmitter<{ progress: [Progress]; revision: [Revision] }> {
  /** For an editor that keeps this workspace, a mirror, in step with its own ontology. */
  readonly editor: EditorSync;
  private readonly revisions: Revisions;
  private readonly sparql: SparqlAccess;
  private readonly categories: Categories;
  /** The last `within` that was asked for, since a batch asks for the same one each time. */
  private scoped?: { within: string; placer: Placer; scope: Set<number> };

  private constructor(
    /** What a server calls the ontology: its file's name, without extensions. */
    readonly name: string,
    private readonly origin: Origin,
    facts: Facts,
    private readonly services: Services,
    options: WorkspaceOptions,
  ) {
    super();
    this.revisions = new Revisions(origin, facts, services, options, (revision) => this.emit('revision', revision));
    this.sparql = new SparqlAccess(name, this.revisions, options);
    this.categories = new Categories(this.revisions, services);
    this.editor = new EditorSync(name, this.revisions, options, services.closing);
    services.on('progress', (progress) => this.emit('progress', progress));
  }

  static async open(location: string, options: WorkspaceOptions = {}): Promise<Workspace> {
    const services = new Services(options);
    const isStore = isEndpoint(location, options);
    const origin = isStore
      ? new EndpointOrigin(location, options, services)
      : new FileOrigin(location, options, services);
    const path = isUrl(location) ? (options.graph ?? new URL(location).pathname) : location;
    const name = basename(path).replace(/(\.\w+)?(\.gz)?$/, '') || 'ontology';
    if (options.preloadModel) services.encoder.start();
    try {
      return new Workspace(name, origin, await origin.load(), services, options);
    } catch (error) {
      services.close();
      throw error;
    }
  }

  /** An empty ontology in memory, for a client to fill with a copy of its data. */
  static mirror(name: string, options: WorkspaceOptions = {}): Workspace {
    return new Workspace(name, new MirrorOrigin(name), noFacts(name), new Services(options), options);
  }

  /** Resolves once `place` can answer at once, if only from words. */
  ready(): Promise<void> {
    return this.revisions.placer.ready();
  }

  /** Builds the default method's indexes now, rather than on the first call to `place`. */
  async prepare(): Promise<void> {
    const { placer } = this.revisions;
    await placer.prepare();
    await this.categories.prepare(placer);
  }

  /** Unlike the server, this waits for the complete answer unless `wait` is false. */
  async place(input: Input<'place'>, call: CallOptions = {}): Promise<Placement> {
    const request = validated(operations.place.parameters, { wait: true, ...input });
    const { placer } = this.revisions;
    const scope = await this.scope(request.within, placer, call);
    return this.categories.annotate(
      await placer.place(request, { ...request, scope }, call),
      request,
      placer,
      call.signal,
    );
  }

  /** Places terms of which one may go under another. It always waits for the complete answers. */
  async placeTogether(input: Input<'placeTogether'>, { signal }: CallOptions = {}): Promise<Placement[]> {
    const { terms, ...options } = validated(operations.placeTogether.parameters, input);
    const { placer } = this.revisions;
    const scope = await this.scope(options.within, placer, { signal });
    const placements = [];
    for (const [row, placement] of (await placeTogether(placer, terms, { ...options, scope }, signal)).entries()) {
      placements.push(await this.categories.annotate(placement, terms[row], placer, signal));
    }
    return placements;
  }

  /** DOLCE's top-level categories: of terms, or else of every class. */
  readonly categorise = (input: Input<'categorise'> = {}) => this.categories.categorise(input);
  readonly distribution = (input: Input<'category/distribution'> = {}) => this.categories.distribution(input);
  readonly crossings = (input: Input<'category/crossings'> = {}) => this.categories.crossings(input);
  readonly tie = (input: Input<'category/tie'> = {}) => this.categories.tie(input);

  /** The terms that a SELECT query gives, as rows of a list. */
  terms(query: string): Promise<TermRow[]> {
    return termsOf(query, this.sparql);
  }

  edges(): Generator<CatalogueEdge> {
    return edgesOf(this.revisions.snapshot);
  }

  /** The current revision's hierarchy, a page at a time. */
  get browser(): Browser {
    return this.revisions.browser();
  }

  /** The classes that an IRI, a CURIE or a name may stand for. */
  find(reference: string): Concept[] {
    const { lookup, snapshot } = this.revisions.placer;
    return lookup.matches(reference).map((number) => snapshot.concept(number));
  }

  /** Describes the class with this IRI, CURIE or label. */
  verbalise(reference: string): ClassDescription {
    const { lookup, snapshot } = this.revisions.placer;
    return describeClass(snapshot, lookup.class(reference));
  }

  /** Checks a change, and gives its axioms. */
  async prepareChange(input: Input<'change/prepare'>): Promise<PreparedChange> {
    const { plan } = await this.revisions.prepare(validated(change, input));
    return summarise(plan, this.revisions.snapshot.revision);
  }

  /** The same, with the diff that saving it would make. */
  async preview(input: Input<'change/preview'>): Promise<ChangePreview> {
    return this.revisions.preview(validated(change, input));
  }

  /** Saves a change, all or nothing. The next suggestion can use it. */
  async apply(input: Input<'change/apply'>): Promise<ChangePreview> {
    return this.revisions.apply(validated(change, input));
  }

  async export(input: Input<'change/export'>): Promise<Result<'change/export'>> {
    const { format, ...wanted } = validated(operations['change/export'].parameters, input);
    const { plan } = await this.revisions.prepare(wanted);
    const warnings: string[] = [];
    const text = await exportChange(plan, format, (warning) => warnings.push(warning));
    return { ...summarise(plan, this.revisions.snapshot.revision), text, warnings };
  }

  /** Takes back the last change that this workspace saved. */
  undo(): Promise<Revision> {
    return this.revisions.undo();
  }

  /** Loads the ontology again if someone else has changed it. */
  refresh(): Promise<Revision> {
    return this.revisions.refresh();
  }

  /** From now on, refreshes by itself. While the file is broken, the last good revision stays. */
  watch(): void {
    this.origin.watch(() => {
      this.refresh()
        .then(() => this.prepare())
        .catch(
          (error) =>
            this.services.closing.aborted || this.services.warn(`The ontology was not reloaded. ${messageOf(error)}`),
        );
    });
  }

  async query(input: Input<'query'>, call?: CallOptions): Promise<QueryResult> {
    return this.sparql.query(validated(sparqlQuery, input), call);
  }

  /** Only a mirror takes SPARQL Updates, and writes of whole graphs. */
  readonly update: SparqlAccess['update'] = (...parameters) => this.sparql.update(...parameters);
  readonly graphs: SparqlAccess['graphs'] = () => this.sparql.graphs();
  readonly readGraph: SparqlAccess['readGraph'] = (...parameters) => this.sparql.readGraph(...parameters);
  readonly writeGraph: SparqlAccess['writeGraph'] = (...parameters) => this.sparql.writeGraph(...parameters);
  readonly deleteGraph: SparqlAccess['deleteGraph'] = (graph) => this.sparql.deleteGraph(graph);

  status(): Status {
    const { snapshot, placer, canUndo } = this.revisions;
    const { facts, revision, nodes } = snapshot;
    return {
      ontology: this.name,
      source: this.origin.kind,
      files: facts.documents.map(({ location }) => location),
      revision,
      canUndo,
      classes: nodes.length,
      restrictions: facts.restrictions.length,
      axiomsWithoutEdge: facts.axiomsWithoutEdge,
      model: this.services.modelName,
      complete: placer.complete,
      progress: this.services.progress,
      warnings: [...this.services.warnings],
    };
  }

  /** Resolves when the changes that are under way have been saved, or have failed. */
  settled(): Promise<void> {
    return this.revisions.turns.take(() => undefined);
  }

  /** Ends all background work. */
  close(): void {
    this.origin.close();
    this.services.close();
  }

  private async scope(
    within: string | undefined,
    placer: Placer,
    { signal }: CallOptions,
  ): Promise<Set<number> | undefined> {
    if (within === undefined) return undefined;
    if (this.scoped?.within === within && this.scoped.placer === placer) return this.scoped.scope;
    this.scoped = { within, placer, scope: await scopeOf(within, placer, this.sparql, signal) };
    return this.scoped.scope;
  }
}
