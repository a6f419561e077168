import { onlyGains } from '../../hierarchy/alignment.js';
import type { Snapshot } from '../../hierarchy/snapshot.js';
import type { Mix } from '../../models/manifest.js';
import { encodeCached, encodeNow } from '../../models/vector-cache.js';
import type { Vectors } from '../../models/vectors.js';
import type { NamedClass } from '../../owl/facts.js';
import { digest } from '../../runtime/digest.js';
import { lazy } from '../../runtime/lazy.js';
import { codeDigest } from '../../runtime/package.js';
import { Task } from '../../runtime/task.js';
import type { Resources } from '../resources.js';
import { Lexicon, type LexiconData } from '../search/lexicon.js';
import { classTexts, Semantics } from '../search/semantics.js';
import { TunedEvidence } from '../tuned/evidence.js';
import { adapt } from './adaptation.js';
import { Knowledge } from './knowledge.js';
import { type Adapted, type Networks, shippedWeights, type Variant } from './weights.js';

/** How many classes may come or go before the ranker starts afresh: a share of all, or a number if that is more. */
const MOST_DRIFT = 0.25;
const LEAST_DRIFT = 100;

const rankerCode = lazy(() => codeDigest('dist/src/placement', 'dist/programs/entries', 'weights'));

interface Tuning {
  evidence: TunedEvidence;
  mix: Mix;
}

/** All that the default method knows of one revision. Its parts are built, or read from the cache, when first needed. */
export class Ranker {
  constructor(
    private readonly snapshot: Snapshot,
    private readonly resources: Resources,
    /** That of an earlier revision, if this one only adds classes, names and links to it. */
    private readonly origin?: Ranker,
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
    const { classes } = this.snapshot;
    if (!this.origin) {
      return new Semantics((texts) => encoder.encode(texts)).with(classes, (await this.classVectors.result())!);
    }
    const added = classes.slice(this.origin.snapshot.classes.length);
    return (await this.origin.semantics.result())?.with(added, await encodeNow(encoder, classTexts(added)));
  });

  /** Present where the model was trained on an ontology. */
  private readonly tuned: Task<Tuning | undefined> = new Task(async () => {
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
  successor(snapshot: Snapshot): Ranker {
    const indexed = this.indexedClasses;
    const isAlike =
      Math.abs(snapshot.classes.length - indexed.length) <=
      Math.max(indexed.length * MOST_DRIFT, indexed.length && LEAST_DRIFT);
    if (isAlike && indexed.every((named, number) => onlyGains(named, snapshot.classes[number]))) {
      return new Ranker(snapshot, this.resources, this.origin ?? this);
    }
    return new Ranker(snapshot, this.resources, undefined, isAlike ? this.adapted : undefined);
  }

  /** Nothing until the classes as loaded have their vectors. */
  async readySemantics(): Promise<Semantics | undefined> {
    return (this.origin ?? this).semantics.value && this.semantics.result();
  }

  /** Nothing until all else is ready, since the mix was fitted to an adapted ranker. */
  async readyTuning(): Promise<Tuning | undefined> {
    return this.ready.value ? this.tuned.result() : undefined;
  }

  networks(variant: Variant): Networks {
    // Where there is an encoder, it is the weights for that which adapt.
    const adapts = variant === (this.resources.encoder.value ? 'encoder' : 'lexical');
    return { shipped: shippedWeights(variant), adapted: adapts ? this.adapted.value : undefined };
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
