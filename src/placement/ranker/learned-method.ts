import { onlyGains } from '../../hierarchy/alignment.js';
import type { Lookup } from '../../hierarchy/lookup.js';
import type { Snapshot } from '../../hierarchy/snapshot.js';
import type { Mix } from '../../models/manifest.js';
import { encodeCached, encodeNow } from '../../models/vector-cache.js';
import type { Vectors } from '../../models/vectors.js';
import type { NamedClass } from '../../owl/facts.js';
import type { PlacementOptions } from '../../protocol/placement.js';
import { digest } from '../../runtime/digest.js';
import { lazy } from '../../runtime/lazy.js';
import { codeDigest } from '../../runtime/package.js';
import { Task } from '../../runtime/task.js';
import type { Answer, Method } from '../method.js';
import type { Resources } from '../resources.js';
import { Lexicon, type LexiconData } from '../search/lexicon.js';
import { classTexts, Semantics } from '../search/semantics.js';
import { TunedEvidence } from '../tuned/evidence.js';
import { mixed } from '../tuned/mix.js';
import { adapt } from './adaptation.js';
import { type Branch, judgeBranches } from './branches.js';
import {
  type Evidence,
  gatherEvidence,
  type Query,
  release,
  searchWords,
  termOf,
  textsToEncode,
  withMeaning,
} from './evidence.js';
import { Knowledge } from './knowledge.js';
import { glance, rank, workAhead } from './ranking.js';
import { type Adapted, type Networks, shippedWeights } from './weights.js';

/** How many classes may come or go before the ranker starts afresh: a share of all, or a number if that is more. */
const MOST_DRIFT = 0.25;
const LEAST_DRIFT = 100;

const rankerCode = lazy(() => codeDigest('dist/src/placement', 'weights'));

/** The default method for one revision. Its parts are built, or read from the cache, when first needed. */
export class LearnedMethod {
  constructor(
    private readonly snapshot: Snapshot,
    private readonly resources: Resources,
    /** That of an earlier revision, if this one only adds classes, names and links to it. */
    private readonly origin?: LearnedMethod,
    inherited?: Task<Adapted>,
  ) {
    this.adapted = origin?.adapted ?? inherited ?? new Task(() => this.loadOrAdapt());
    this.ready =
      origin?.ready ??
      new Task(() =>
        Promise.all([this.knowledge.result(), this.semantics.result(), this.adapted.result(), this.tuned.result()]),
      );
  }

  /** All that a complete answer needs, but for what takes no time. */
  readonly ready: Task<unknown>;

  private readonly adapted: Task<Adapted>;

  readonly knowledge: Task<Knowledge> = new Task(async () => new Knowledge(this.snapshot, await this.lexicon()));

  /** Absent where there is no encoder. */
  readonly classVectors: Task<Vectors | undefined> = new Task(async () => {
    const { cache, onProgress } = this.resources;
    // Embedding would take both cores from the word index, which the first suggestion waits for.
    const [encoder] = await Promise.all([this.resources.encoder.result(), this.knowledge.result()]);
    return encoder && encodeCached(encoder, cache, classTexts(this.snapshot.classes), onProgress);
  });

  readonly semantics: Task<Semantics | undefined> = new Task(async () => {
    const encoder = await this.resources.encoder.result();
    if (!encoder) return undefined;
    if (!this.origin)
      return new Semantics((texts) => encoder.encode(texts)).with(
        this.snapshot.classes,
        (await this.classVectors.result())!,
      );
    const added = this.snapshot.classes.slice(this.origin.snapshot.classes.length);
    return (await this.origin.semantics.result())?.with(added, await encodeNow(encoder, classTexts(added)));
  });

  /** Present where the model was trained on an ontology. */
  private readonly tuned: Task<{ evidence: TunedEvidence; mix: Mix } | undefined> = new Task(async () => {
    const { cache, onProgress } = this.resources;
    const trained = await this.resources.trained.result();
    const mix = trained?.manifest.mix;
    if (!mix) return undefined;
    const earlier = await this.origin?.tuned.result();
    if (earlier) return { mix, evidence: await earlier.evidence.covering(this.snapshot, encodeNow) };
    const crossEncoder = trained.has('subsumption-cross') ? await trained.network('subsumption-cross') : undefined;
    const empty = new TunedEvidence(await trained.network('subsumption'), crossEncoder);
    return {
      mix,
      evidence: await empty.covering(this.snapshot, (encoder, texts) =>
        encodeCached(encoder, cache, texts, onProgress),
      ),
    };
  });

  get indexedClasses(): readonly NamedClass[] {
    return (this.origin ?? this).snapshot.classes;
  }

  /** A revision that only adds a little keeps the indexes, and one of much the same size keeps the adaptation. */
  successor(snapshot: Snapshot): LearnedMethod {
    const indexed = this.indexedClasses;
    const isAlike =
      Math.abs(snapshot.classes.length - indexed.length) <=
      Math.max(indexed.length * MOST_DRIFT, indexed.length && LEAST_DRIFT);
    if (isAlike && indexed.every((named, number) => onlyGains(named, snapshot.classes[number]))) {
      return new LearnedMethod(snapshot, this.resources, this.origin ?? this);
    }
    return new LearnedMethod(snapshot, this.resources, undefined, isAlike ? this.adapted : undefined);
  }

  /** For one term. Its answers share what the search by words found, and rank with whatever is ready. */
  forTerm(lookup: Lookup): Method {
    let searched: Promise<Evidence> | undefined;
    return {
      needs: this.ready,
      lexical: async (query, options) => {
        const evidence = await (searched ??= this.searchWords(query));
        const networks = this.networksFor(evidence);
        const ranking = this.ready.settled
          ? glance(evidence, networks, options)
          : rank(evidence, networks, lookup, options);
        return { method: 'learned', usedEncoder: false, ...(await ranking) };
      },
      best: async (query, options) => this.best(await (searched ?? this.searchWords(query)), lookup, options),
    };
  }

  async rank(query: Query, lookup: Lookup, options: PlacementOptions): Promise<Answer> {
    return this.best(await this.searchWords(query), lookup, options);
  }

  /** What a tuned model is given to revise. */
  async branches(query: Query, withChildren: boolean): Promise<Branch[]> {
    const evidence = await gatherEvidence(query, await this.knowledge.result(), await this.readySemantics());
    return (await judgeBranches(evidence, this.networksFor(evidence), 0, withChildren)).branches;
  }

  private async searchWords(query: Query): Promise<Evidence> {
    const knowledge = await this.knowledge.result();
    const term = termOf(query.request);
    // The encoder works meanwhile, and keeps the vectors. A failure comes again when they are asked for.
    (await this.readySemantics())?.encode(textsToEncode(term)).catch(() => undefined);
    return searchWords(query, knowledge, term);
  }

  private async best(byWords: Evidence, lookup: Lookup, options: PlacementOptions): Promise<Answer> {
    const semantics = await this.readySemantics();
    // The vectors of the term are still on their way.
    if (semantics) workAhead(byWords);
    const evidence = semantics ? await withMeaning(byWords, semantics) : byWords;
    // The mix was fitted to an adapted ranker.
    const tuned = this.ready.value ? await this.tuned.result() : undefined;
    const revise =
      tuned &&
      (async (branches: Branch[]) => mixed(branches, await tuned.evidence.features(evidence, branches), tuned.mix));
    const ranking = await rank(evidence, this.networksFor(evidence), lookup, options, revise);
    release(evidence);
    return { method: 'learned', usedEncoder: semantics !== undefined || tuned !== undefined, ...ranking };
  }

  private async readySemantics(): Promise<Semantics | undefined> {
    return (this.origin ?? this).semantics.value && this.semantics.result();
  }

  private networksFor({ meaning }: Evidence): Networks {
    // Where there is an encoder, it is the weights for that which adapt.
    const adapted = Boolean(this.resources.encoder.value) === Boolean(meaning) ? this.adapted.value : undefined;
    return { shipped: shippedWeights(meaning ? 'encoder' : 'lexical'), adapted };
  }

  private async lexicon(): Promise<Lexicon> {
    const { classes } = this.snapshot;
    if (this.origin) {
      const changed = [...classes.keys()].filter((number) => classes[number] !== this.origin!.snapshot.classes[number]);
      return (await this.origin.knowledge.result()).lexicon.with(classes, changed);
    }
    const { cache } = this.resources;
    const key = digest(rankerCode(), this.snapshot.fingerprint());
    const cached = await cache.get<LexiconData>('lexicon', key);
    if (cached) return new Lexicon(classes, cached);
    const lexicon = await Lexicon.build(classes);
    await cache.set('lexicon', key, lexicon.data());
    return lexicon;
  }

  private async loadOrAdapt(): Promise<Adapted> {
    const { cache } = this.resources;
    const [knowledge] = await Promise.all([this.knowledge.result(), this.semantics.result()]);
    const encoder = await this.resources.encoder.result();
    const key = digest(rankerCode(), this.snapshot.fingerprint(), encoder?.fingerprint ?? '');
    const cached = await cache.get<Adapted>('adaptation', key);
    if (cached) return cached;
    const adapted = await adapt(knowledge, await this.classVectors.result(), this.resources);
    await cache.set('adaptation', key, adapted);
    return adapted;
  }
}
