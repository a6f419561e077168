import { readFileSync } from 'node:fs';
import type { Perceptron } from '../../models/perceptron.js';
import { entry } from '../../runtime/collections.js';
import { packagePath } from '../../runtime/package.js';

/** The networks that adapt to an ontology. */
export type Adapted = Record<'parents' | 'children' | 'restrictions' | 'duplicates', Perceptron>;

/** The second pass does not adapt: it has learnt, from many ontologies, how far to trust a first pass that did. */
export type Weights = Adapted & Record<'rivals', Perceptron>;

export interface Networks {
  shipped: Weights;
  adapted?: Adapted;
}

/** There are weights for use with an encoder, and weights for use without. */
export type Variant = 'encoder' | 'lexical';

const loaded = new Map<Variant, Weights>();

export function shippedWeights(variant: Variant): Weights {
  return entry(loaded, variant, () => {
    const text = readFileSync(packagePath('weights', `${variant}.json`), 'utf8');
    return JSON.parse(text, (_, value: unknown) =>
      Array.isArray(value) ? Float32Array.from(value) : value,
    ) as Weights;
  });
}

export function weightsAsJson(weights: Weights): string {
  const rounded = (values: Float32Array) => Array.from(values, (value) => Number(value.toFixed(4)));
  return `${JSON.stringify(weights, (_, value: unknown) => (value instanceof Float32Array ? rounded(value) : value))}\n`;
}
