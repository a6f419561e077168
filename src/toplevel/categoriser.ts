import type { Snapshot } from '../hierarchy/snapshot.js';
import { encodeCached, encodeNow } from '../models/vector-cache.js';
import type { Resources } from '../placement/resources.js';
import { described } from '../placement/search/lexicon.js';
import { categories, type Categorised, type CategoryOptions, type CategoryRequest } from '../protocol/categories.js';
import { digest } from '../runtime/digest.js';
import { codeDigest } from '../runtime/package.js';
import { type CategoryWeights, classify, type EncodeAll, Inputs, shippedCategoryWeights, WIDTH } from './classifier.js';
import { type Belief, categorisation } from './dolce.js';
import type { Term } from './features.js';
import { isUpperClass, linkedCategories } from './links.js';
import { propagate } from './propagation.js';
import { classifyByNetwork } from './tuned-classifier.js';

/** Fewer texts than this are encoded at once, and not cached. */
const FEW_TEXTS = 64;

interface Model {
  fingerprint: string;
  believe(terms: Term[]): Promise<Float32Array[]>;
}

/** The category of every node of one revision. */
export interface ClassBeliefs {
  /** Probabilities, class by class. All are zero for a class that is no node. */
  values: Float32Array;
  linked: Set<number>;
}

export function beliefAt({ values }: ClassBeliefs, node: number): Belief | undefined {
  const belief = values.subarray(node * WIDTH, (node + 1) * WIDTH);
  return belief.some((value) => value > 0) ? belief : undefined;
}

/** Sorts terms, and the classes of ontologies, into DOLCE's top-level categories. */
export class Categoriser {
  constructor(private readonly resources: Resources) {}

  async terms(requests: CategoryRequest[], { classes }: Pick<CategoryOptions, 'classes'>): Promise<Categorised[]> {
    const beliefs = await this.beliefs(requests);
    return requests.map(({ id, label }, position) => ({
      id,
      label,
      ...categorisation(beliefs[position], classes),
      source: 'model',
    }));
  }

  /** Every live class. Equivalent classes get the category of their node. */
  async classes(snapshot: Snapshot, { classes, ignoreLinks }: CategoryOptions): Promise<Categorised[]> {
    const beliefs = await this.classBeliefs(snapshot, ignoreLinks);
    return snapshot.classes.flatMap(({ iri, label, obsolete }, number) => {
      const node = snapshot.nodeOf[number];
      const belief = !obsolete && beliefAt(beliefs, node);
      return belief
        ? { id: iri, label, ...categorisation(belief, classes), source: beliefs.linked.has(node) ? 'link' : 'model' }
        : [];
    });
  }

  async beliefs(terms: Term[]): Promise<Float32Array[]> {
    return (await this.model()).believe(terms);
  }

  /** With `ignoreLinks`, the classes of DOLCE and BFO are left out altogether, since their names would give the links away. */
  async classBeliefs(snapshot: Snapshot, ignoreLinks = false): Promise<ClassBeliefs> {
    const { cache } = this.resources;
    const code = codeDigest('dist/src/toplevel', 'dist/src/placement/text', 'weights');
    const key = digest(code, snapshot.fingerprint(), (await this.model()).fingerprint, String(ignoreLinks));
    const cached = await cache.get<ClassBeliefs>('categories', key);
    if (cached) return cached;

    const nodes = snapshot.nodes.filter((node) => !ignoreLinks || !isUpperClass(snapshot.classes[node].iri));
    const linked = ignoreLinks ? new Map<number, string>() : linkedCategories(snapshot);
    const guessed = nodes.filter((node) => !linked.has(node) && described(snapshot.classes[node]).label !== '');
    const guesses = await this.beliefs(guessed.map((node) => described(snapshot.classes[node])));
    const own = new Map<number, Belief>(
      guessed.map((node, position) => [node, guesses[position].map((value) => value + 1e-6)]),
    );
    for (const [node, category] of linked)
      own.set(
        node,
        categories.map((one) => Number(one === category)),
      );

    const values = new Float32Array(snapshot.classes.length * WIDTH);
    for (const [node, belief] of propagate(nodes, snapshot.named, (node) => own.get(node)))
      values.set(belief, node * WIDTH);
    const beliefs = { values, linked: new Set(linked.keys()) };
    await cache.set('categories', key, beliefs);
    return beliefs;
  }

  /** The head knows only the vectors of the encoder that it was trained on. With any other, words alone count. */
  private async model(): Promise<Model> {
    const { cache, onProgress } = this.resources;
    const trained = await this.resources.trained.result();
    if (trained?.has('categories')) {
      const network = await trained.network('categories');
      return { fingerprint: network.fingerprint, believe: (terms) => classifyByNetwork(network, terms, onProgress) };
    }
    const shipped = (weights: CategoryWeights, encode?: EncodeAll): Model => ({
      fingerprint: weights.encoder ?? '',
      believe: async (terms) => classify(weights, await Inputs.of(terms, encode)),
    });
    const encoder = await this.resources.encoder.result();
    if (!encoder || encoder.fingerprint !== shippedCategoryWeights('encoder').encoder)
      return shipped(shippedCategoryWeights('lexical'));
    const encode: EncodeAll = (texts) =>
      texts.length < FEW_TEXTS ? encodeNow(encoder, texts) : encodeCached(encoder, cache, texts, onProgress);
    return shipped(shippedCategoryWeights('encoder'), encode);
  }
}
