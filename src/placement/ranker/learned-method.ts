import { onlyGains } from '../../hierarchy/alignment.js';
import type { Lookup } from '../../hierarchy/lookup.js';
import type { Snapshot } from '../../hierarchy/snapshot.js';
import type { Encoder } from '../../models/encoder.js';
import type { Mix } from '../../models/manifest.js';
import { encodeCached, encodeNow } from '../../models/vector-cache.js';
import type { Vectors } from '../../models/vectors.js';
import type { NamedClass } from '../../owl/facts.js';
import type { PlacementOptions, Ranking } from '../../protocol/placement.js';
import { unique } from '../../runtime/collections.js';
import { digest } from '../../runtime/digest.js';
import { lazy } from '../../runtime/lazy.js';
import { codeDigest } from '../../runtime/package.js';
import { Remote } from '../../runtime/remote.js';
import { Task } from '../../runtime/task.js';
import type { Resources } from '../resources.js';
import { Lexicon, type LexiconData } from '../search/lexicon.js';
import { classTexts, type Phrasebook, Semantics } from '../search/semantics.js';
import { TunedEvidence } from '../tuned/evidence.js';
import { mixed } from '../tuned/mix.js';
import type { AdaptationService } from './adaptation-process.js';
import { type Branch, judgeBranches } from './branches.js';
import { type Episode, sampleEpisodes, synonymEpisodes } from './episodes.js';
import { type Evidence, gatherEvidence, type Query, termOf, textsToEncode } from './evidence.js';
import { Knowledge } from './knowledge.js';
import { rank } from './ranking.js';
import { type Adapted, type Networks, shippedWeights, type Variant } from './weights.js';

export const ADAPTATION_EPISODES = 2_500;
const EPISODES_PER_REPORT = 50;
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

  readonly semantics: Task<Semantics | undefined> = new Task(async () => {
    const encoder = await this.resources.encoder.result();
    if (!encoder) return undefined;
    if (!this.origin) return new Semantics((texts) => encoder.encode(texts)).with(await this.classVectors(encoder));
    const added = this.snapshot.classes.slice(this.origin.snapshot.classes.length);
    return (await this.origin.semantics.result())?.with(await encodeNow(encoder, classTexts(added)));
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

  /** Ranks with whatever is ready. With `lexical`, it does not use the encoder even so. */
  async rank(
    query: Query,
    lookup: Lookup,
    options: PlacementOptions,
    lexical = false,
  ): Promise<Ranking & { usedEncoder: boolean }> {
    const { evidence, networks } = await this.gather(query, lexical);
    // The mix was fitted to an adapted ranker.
    const tuned = this.ready.value && !lexical ? await this.tuned.result() : undefined;
    const revise =
      tuned &&
      (async (branches: Branch[]) => mixed(branches, await tuned.evidence.features(query, branches), tuned.mix));
    const ranking = await rank(evidence, networks, lookup, options, revise);
    return { usedEncoder: evidence.meaning !== undefined || tuned !== undefined, ...ranking };
  }

  /** What a tuned model is given to revise. */
  async branches(query: Query, withChildren: boolean): Promise<Branch[]> {
    const { evidence, networks } = await this.gather(query, false);
    return (await judgeBranches(evidence, networks, 0, withChildren)).branches;
  }

  classVectors(encoder: Encoder): Promise<Vectors> {
    const { cache, onProgress } = this.resources;
    return encodeCached(encoder, cache, classTexts(this.snapshot.classes), onProgress);
  }

  async phrasebook(encoder: Encoder, episodes: Pick<Episode, 'request'>[]): Promise<Phrasebook> {
    const { cache, onProgress } = this.resources;
    const texts = unique(episodes.flatMap(({ request }) => textsToEncode(termOf(request))));
    return { texts, vectors: await encodeCached(encoder, cache, texts, onProgress) };
  }

  private async gather(query: Query, lexical: boolean): Promise<{ evidence: Evidence; networks: Networks }> {
    const knowledge = await this.knowledge.result();
    const isReady = (this.origin ?? this).semantics.value !== undefined;
    const semantics = isReady && !lexical ? await this.semantics.result() : undefined;
    // Where there is an encoder, it is the weights for that which adapt.
    const adapted = Boolean(this.resources.encoder.value) === Boolean(semantics) ? this.adapted.value : undefined;
    const networks = { shipped: shippedWeights(semantics ? 'encoder' : 'lexical'), adapted };
    return { evidence: await gatherEvidence(query, knowledge, semantics), networks };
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
    const lexicon = Lexicon.build(classes);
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
    const adapted = await this.adapt(knowledge, encoder);
    await cache.set('adaptation', key, adapted);
    return adapted;
  }

  private async adapt(knowledge: Knowledge, encoder: Encoder | undefined): Promise<Adapted> {
    const { onProgress, closing } = this.resources;
    const variant: Variant = encoder ? 'encoder' : 'lexical';
    const synonyms = synonymEpisodes(this.snapshot);
    const episodes = [...sampleEpisodes(knowledge, ADAPTATION_EPISODES), ...synonyms.episodes];
    const vectors = encoder && {
      classes: await this.classVectors(encoder),
      phrasebook: await this.phrasebook(encoder, episodes),
    };

    const student = Remote.process<AdaptationService>(new URL('./adaptation-process.js', import.meta.url), closing);
    try {
      await student.call('open', synonyms.facts, vectors);
      const total = episodes.length + 1;
      for (let done = 0; done < episodes.length; done += EPISODES_PER_REPORT) {
        onProgress({ task: 'adapt', done, total });
        await student.call('study', episodes.slice(done, done + EPISODES_PER_REPORT), variant);
      }
      const adapted = await student.call('adapt', variant);
      onProgress({ task: 'adapt', done: total, total });
      return adapted;
    } finally {
      student.close();
    }
  }
}
