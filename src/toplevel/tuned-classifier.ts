/** Categories by a network that `train` has fine-tuned. */
import type { Encoder } from '../models/encoder.js';
import { firstWords, PAIR } from '../models/markers.js';
import { softmax } from '../placement/learning/probability.js';
import type { Progress } from '../protocol/ontology.js';
import type { Term } from './features.js';

const TERMS_PER_BATCH = 8;

/** Model format 1 fixes this. */
export function categoryInput({ label = '', definition }: Term): string {
  return firstWords(label, 24) + (definition ? PAIR + firstWords(definition, 32) : '');
}

export async function classifyByNetwork(
  network: Encoder,
  terms: Term[],
  onProgress: (progress: Progress) => void,
): Promise<Float32Array[]> {
  if (terms.length <= TERMS_PER_BATCH) return (await network.outputs(terms.map(categoryInput))).map(softmax);
  let done = 0;
  const batches = Array.from({ length: Math.ceil(terms.length / TERMS_PER_BATCH) }, async (_, number) => {
    const batch = terms.slice(number * TERMS_PER_BATCH, (number + 1) * TERMS_PER_BATCH);
    const logits = await network.outputs(batch.map(categoryInput), 'bulk');
    onProgress({ task: 'embed', done: (done += batch.length), total: terms.length });
    return logits.map(softmax);
  });
  return (await Promise.all(batches)).flat();
}
