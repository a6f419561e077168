import { gradient, type Perceptron } from '../models/perceptron.js';
import { softmax } from '../placement/learning/probability.js';
import { Adam, randomNetwork } from '../placement/learning/adam.js';
import { categories, type Category } from '../protocol/categories.js';
import { Random } from '../runtime/random.js';
import { addWordLogits, type CategoryWeights, type EncodeAll, Inputs, WIDTH } from './classifier.js';
import { BUCKETS, bucketsOf, type Term } from './features.js';

/** A synset, or a class with its synonyms. */
export interface LabelledConcept {
  id: string;
  label: string;
  synonyms: string[];
  definition?: string;
  category: Category;
}

const TRAINING = {
  hidden: 256,
  epochs: 4,
  batch: 256,
  rate: 0.002,
  decay: 1,
  wordRate: 0.05,
  wordDropout: 0.3,
  inputDropout: 0.15,
  definitionOnly: 0.2,
};

/** One model takes a label, a definition or both, so each concept is shown in those ways. */
function viewsOf({ label, synonyms, definition }: LabelledConcept, random: Random): Term[] {
  const names = [label, ...synonyms].map((name) => ({ label: name }));
  if (!definition) return names;
  return [...names, { label, definition }, ...(random.chance(TRAINING.definitionOnly) ? [{ definition }] : [])];
}

/** Seeded. Without `encode`, it trains weights for words alone. */
export async function trainCategories(concepts: LabelledConcept[], encode?: EncodeAll): Promise<CategoryWeights> {
  const random = new Random(1);
  const examples = concepts.flatMap((concept) =>
    viewsOf(concept, random).map((term) => ({ term, right: categories.indexOf(concept.category) })),
  );
  const inputs = await Inputs.of(
    examples.map(({ term }) => term),
    encode,
  );
  const buckets = inputs.terms.map(bucketsOf);
  const words = new Float32Array(BUCKETS * WIDTH);
  const wordSquares = new Float32Array(BUCKETS * WIDTH).fill(0.1);
  const head: Perceptron | undefined = encode && randomNetwork(inputs.width, TRAINING.hidden, WIDTH, random);
  const adam = head && new Adam(head, TRAINING.epochs * Math.ceil(examples.length / TRAINING.batch), TRAINING);

  /** Words are rare, so each learns at its own pace, by AdaGrad. Gives the slopes of the loss for the head. */
  function learnWords(positions: number[], logits: Float32Array): Float32Array {
    positions.forEach((position, row) => {
      const own = logits.subarray(row * WIDTH, (row + 1) * WIDTH);
      const kept = buckets[position].filter(() => !random.chance(TRAINING.wordDropout));
      addWordLogits(own, words, kept);
      own.set(softmax(own));
      own[examples[position].right] -= 1;
      for (const bucket of kept) {
        for (let category = 0, at = bucket * WIDTH; category < WIDTH; category++, at++) {
          wordSquares[at] += own[category] ** 2;
          words[at] -= (TRAINING.wordRate * own[category]) / Math.sqrt(wordSquares[at]);
        }
      }
    });
    return logits;
  }

  for (let epoch = 0; epoch < TRAINING.epochs; epoch++) {
    const order = random.shuffled(examples.keys());
    for (let start = 0; start < order.length; start += TRAINING.batch) {
      const positions = order.slice(start, start + TRAINING.batch);
      if (head && adam) {
        const rows = withDropout(inputs.rows(positions), random);
        adam.step(await gradient(head, rows, (logits) => learnWords(positions, logits)));
      } else {
        learnWords(positions, new Float32Array(positions.length * WIDTH));
      }
    }
  }
  return { words: words.map((weight) => weight * (1 - TRAINING.wordDropout)), head };
}

function withDropout(rows: Float32Array, random: Random): Float32Array {
  const scale = 1 / (1 - TRAINING.inputDropout);
  for (let position = 0; position < rows.length; position++)
    rows[position] *= random.chance(TRAINING.inputDropout) ? 0 : scale;
  return rows;
}
