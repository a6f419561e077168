/** A BERT that is fine-tuned to tell DOLCE's categories, as in Sousa et al. (2023). */
import { categories } from '../protocol/categories.js';
import type { Random } from '../runtime/random.js';
import type { Term } from '../toplevel/features.js';
import type { LabelledConcept } from '../toplevel/training.js';
import { categoryInput } from '../toplevel/tuned-classifier.js';
import { RIGHT, tuneEncoders, WRONG } from './encoders.js';
import type { Job, Product } from './job.js';

/** One network takes a label, a definition or both. */
function sampleTerm({ label, synonyms, definition }: LabelledConcept, random: Random): Term {
  if (!definition || random.chance(0.35)) return { label: random.pick([label, ...synonyms]) };
  return random.chance(0.15) ? { definition } : { label, definition };
}

export async function trainCategoryNetwork(job: Job, concepts: LabelledConcept[]): Promise<Product> {
  await tuneEncoders(job, {
    name: 'category network',
    roles: ['categories'],
    loss: 'choice',
    outputs: categories.length,
    examples: concepts,
    batchSize: 96,
    batchOf: (batch, random) => ({
      texts: batch.map((concept) => categoryInput(sampleTerm(concept, random))),
      targets: batch.map(({ category }) => categories.map((one) => (one === category ? RIGHT : WRONG))),
    }),
    rate: 1.5e-4,
    epochs: 5,
    until: job.budget,
  });
  return { networks: ['categories'] };
}
