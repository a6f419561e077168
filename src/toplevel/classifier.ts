import { readFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import { gunzipSync, gzipSync } from 'node:zlib';
import { inputCount, type Perceptron, scoreRows } from '../models/perceptron.js';
import { inverseLength, vectorAt, type Vectors } from '../models/vectors.js';
import { softmax } from '../placement/learning/probability.js';
import type { Variant } from '../placement/ranker/weights.js';
import { categories } from '../protocol/categories.js';
import { entry } from '../runtime/collections.js';
import { packagePath } from '../runtime/package.js';
import { bucketsOf, type Term, textsOf } from './features.js';

export const WIDTH = categories.length;
const TERMS_PER_TURN = 256;
/** Weights are stored as whole numbers of these, which compress well. */
const WEIGHT_STEP = 2 ** -9;

export type EncodeAll = (texts: string[]) => Promise<Vectors>;

/** A term's logits are those of its words plus, where there is an encoder, those of a network on its vectors. */
export interface CategoryWeights {
  /** A logit for each category, bucket by bucket. */
  words: Float32Array;
  head?: Perceptron;
  /** The fingerprint of the encoder whose vectors the head was trained on. */
  encoder?: string;
}

/** Terms as the model takes them, in training and in use alike. */
export class Inputs {
  private constructor(
    readonly terms: Term[],
    private readonly vectors?: Vectors,
  ) {}

  static async of(terms: Term[], encode?: EncodeAll): Promise<Inputs> {
    const texts = terms.map(textsOf);
    return new Inputs(terms, await encode?.([...texts.map(([name]) => name), ...texts.map(([, text]) => text)]));
  }

  get width(): number {
    return 2 * (this.vectors?.dimensions ?? 0);
  }

  /** Both vectors of each term side by side, scaled so that a component is about 1. */
  rows(positions: number[]): Float32Array {
    const rows = new Float32Array(positions.length * this.width);
    positions.forEach((position, row) => {
      for (const side of this.terms[position].label ? [0, 1] : [1]) {
        const vector = vectorAt(this.vectors!, side * this.terms.length + position);
        const scale = inverseLength(vector) * Math.sqrt(vector.length);
        const start = row * this.width + side * vector.length;
        for (let axis = 0; axis < vector.length; axis++) rows[start + axis] = vector[axis] * scale;
      }
    });
    return rows;
  }
}

export function addWordLogits(logits: Float32Array, words: Float32Array, buckets: number[]): void {
  for (const bucket of buckets) {
    for (let category = 0; category < WIDTH; category++) logits[category] += words[bucket * WIDTH + category];
  }
}

/** The probabilities of each term. Other work gets its turn in between. */
export async function classify({ words, head }: CategoryWeights, inputs: Inputs): Promise<Float32Array[]> {
  if (head && inputCount(head) !== inputs.width) throw new RangeError('These weights are for another encoder.');
  const beliefs: Float32Array[] = [];
  for (let start = 0; start < inputs.terms.length; start += TERMS_PER_TURN) {
    if (start > 0) await nextTurn();
    const terms = inputs.terms.slice(start, start + TERMS_PER_TURN);
    const rows = head && inputs.rows(terms.map((_, offset) => start + offset));
    const logits = head && rows ? await scoreRows(head, rows) : new Float32Array(terms.length * WIDTH);
    terms.forEach((term, offset) => {
      const own = logits.subarray(offset * WIDTH, (offset + 1) * WIDTH);
      addWordLogits(own, words, bucketsOf(term));
      beliefs.push(softmax(own));
    });
  }
  return beliefs;
}

function converted<From, To>(
  weights: object,
  isArray: (value: unknown) => value is From,
  convert: (values: From) => To,
): object {
  const entries = Object.entries(weights).map(([name, value]: [string, unknown]) => {
    if (isArray(value)) return [name, convert(value)];
    return [name, typeof value === 'object' && value ? converted(value, isArray, convert) : value];
  });
  return Object.fromEntries(entries) as object;
}

const isView = <View>(value: unknown): value is View => ArrayBuffer.isView(value);

export function weightsAsBytes(weights: CategoryWeights): Buffer {
  return gzipSync(
    serialize(
      converted(weights, isView<Float32Array>, (values) =>
        Int16Array.from(values, (value) => Math.round(value / WEIGHT_STEP)),
      ),
    ),
  );
}

function fromSteps(steps: Int16Array): Float32Array {
  const values = new Float32Array(steps.length);
  for (let at = 0; at < steps.length; at++) values[at] = steps[at] * WEIGHT_STEP;
  return values;
}

const loaded = new Map<Variant, CategoryWeights>();

export function shippedCategoryWeights(variant: Variant): CategoryWeights {
  return entry(loaded, variant, () => {
    const stored = deserialize(gunzipSync(readFileSync(packagePath('weights', `categories-${variant}.bin`)))) as object;
    return converted(stored, isView<Int16Array>, fromSteps) as CategoryWeights;
  });
}
