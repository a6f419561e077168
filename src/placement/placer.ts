import { setImmediate as nextTurn } from 'node:timers/promises';
import { Lookup } from '../hierarchy/lookup.js';
import type { Snapshot } from '../hierarchy/snapshot.js';
import { View } from '../hierarchy/view.js';
import type { NamedClass } from '../owl/facts.js';
import {
  type MethodName,
  type Placement,
  type PlacementOptions,
  type PlacementRequest,
  restsOnRanker,
  type Stage,
} from '../protocol/placement.js';
import { topPositions } from '../runtime/collections.js';
import { throwIfCancelled, unlessCancelled } from '../runtime/task.js';
import { selectingByLanguageModel } from './llm/selection.js';
import type { Answer, Method } from './method.js';
import { paperMethods } from './paper/methods.js';
import type { Query } from './ranker/evidence.js';
import { learnedMethod } from './ranker/learned-method.js';
import { Ranker } from './ranker/ranker.js';
import type { Resources } from './resources.js';
import { letterKeys } from './search/keys.js';
import { stems } from './text/words.js';

/** How like a class's name a proposed parent must be spelt, to be taken for that class. */
const LEAST_HINT_SIMILARITY = 0.6;

export interface CallOptions {
  /** Gets each provisional answer, which the next replaces. */
  onUpdate?: (stage: Stage, placement: Placement) => void;
  signal?: AbortSignal;
}

/** Places terms in one snapshot, by any method. */
export class Placer {
  readonly lookup: Lookup;
  private readonly paper: ReturnType<typeof paperMethods>;

  constructor(
    readonly snapshot: Snapshot,
    private readonly resources: Resources,
    private readonly ranker = new Ranker(snapshot, resources),
  ) {
    this.lookup = new Lookup(snapshot);
    this.paper = paperMethods(snapshot, resources);
  }

  /** For a later revision. It reuses as much of this one's work as still holds. */
  successor(snapshot: Snapshot): Placer {
    return new Placer(snapshot, this.resources, this.ranker.successor(snapshot));
  }

  /** The classes that the indexes were built on. A revision that numbers them alike is cheap to follow. */
  get indexedClasses(): readonly NamedClass[] {
    return this.ranker.indexedClasses;
  }

  get complete(): boolean {
    return this.ranker.ready.value !== undefined;
  }

  /** Resolves once the default method can answer, if only from words. */
  async ready(): Promise<void> {
    await this.ranker.knowledge.result();
  }

  /** Builds all that the default method needs. */
  async prepare(): Promise<void> {
    await this.ranker.ready.result();
  }

  async place(
    request: PlacementRequest,
    options: PlacementOptions & { wait: boolean; scope?: ReadonlySet<number> },
    call: CallOptions = {},
  ): Promise<Placement> {
    const { onUpdate, signal } = call;
    const method = this.method(options.method);
    method.needs?.start();
    const query = await this.query(request, options);
    const placement = (answer: Answer, complete: boolean): Placement => {
      throwIfCancelled(signal);
      return { id: request.id, label: request.label, revision: this.snapshot.revision, complete, ...answer };
    };

    if (onUpdate) {
      onUpdate('lexical', placement(await method.lexical(query, options), false));
      await nextTurn();
    }
    const complete = !method.needs || options.wait || method.needs.settled;
    if (method.needs && complete) await unlessCancelled(method.needs.result(), signal);
    throwIfCancelled(signal);
    const onSearched = (answer: Answer) => onUpdate?.('search', placement(answer, false));
    return placement(await method.best(query, options, { onSearched, signal }), complete);
  }

  private async query(
    request: PlacementRequest,
    { method, scope }: PlacementOptions & { scope?: ReadonlySet<number> },
  ): Promise<Query> {
    const { snapshot, lookup } = this;
    const view = request.hide
      ? View.replacing(snapshot, snapshot.nodeOf[lookup.class(request.hide)], scope)
      : new View(snapshot, undefined, scope);
    if (!request.parent || !restsOnRanker(method)) return { request, view };

    // A proposed parent is often given by a name that is only nearly right.
    const { lexicon } = await this.ranker.knowledge.result();
    const spelt = lexicon.similarities('letters', [letterKeys(stems(request.parent))]);
    const alike = topPositions(spelt, 3).filter((number) => spelt[number] >= LEAST_HINT_SIMILARITY);
    const replaced = (number: number) => [
      number,
      ...snapshot.classes[number].replacedBy.flatMap((id) => lookup.matches(id)),
    ];
    const nodes = [...lookup.matches(request.parent), ...alike]
      .flatMap(replaced)
      .map((number) => snapshot.nodeOf[number]);
    return { request, view, hint: nodes.find((node) => view.allowsParent(node)) };
  }

  private method(name: MethodName): Method {
    if (name === 'llm') return selectingByLanguageModel(this.method('learned'), this.resources.languageModel);
    return name === 'learned' ? learnedMethod(this.ranker, this.lookup) : this.paper[name];
  }
}
