/** Fits the weights that ship with the package. */
import type { Case } from '../evaluate/cases.js';
import type { Facts } from '../owl/facts.js';
import { type Example, type Schedule, train } from '../placement/learning/training.js';
import type { Lessons } from '../placement/ranker/lessons.js';
import type { Weights } from '../placement/ranker/weights.js';
import type { Resources } from '../placement/resources.js';
import { Material } from './material.js';

export interface FittingSet {
  facts: Facts;
  /** Terms that a later version added. There may be none. */
  cases: Case[];
}

/**
 * Real new terms come in large families under a few parents, and teach those parents more than they teach placing.
 * So the first pass does without them, and the second counts each as a fraction of a hidden class.
 */
const REAL_WEIGHT = 0.25;

const schedule = (loss: Schedule['loss'], epochs: number): Schedule => ({ loss, epochs, rate: 0.003, decay: 0.3 });

export async function fitWeights(
  sets: FittingSet[],
  resources: Resources,
  onStep: (step: string) => void,
): Promise<Weights> {
  const materials: Material[] = [];
  for (const { facts, cases } of sets) materials.push(await Material.of(facts, cases, resources));
  async function fromEach<Result>(make: (material: Material, position: number) => Promise<Result>): Promise<Result[]> {
    const results = [];
    for (const [position, material] of materials.entries()) results.push(await make(material, position));
    return results;
  }
  const examples = (all: Lessons[], name: Exclude<keyof Weights, 'rivals'>) =>
    all.flatMap((lessons) => lessons.of(name));

  onStep('Fitting the first pass over parents');
  const parents = await train(
    64,
    examples(await fromEach((material) => material.lessons(['practice'])), 'parents'),
    schedule('choice', 4),
  );

  onStep('Fitting children, restrictions and duplicates');
  const hidden = await fromEach((material) => material.lessons(['practice', 'synonyms'], parents));
  const real = await fromEach((material) => material.lessons(['real'], parents));
  const shipped = {
    parents,
    children: await train(32, examples([...hidden, ...real], 'children'), schedule('each', 5)),
    restrictions: await train(32, examples([...hidden, ...real], 'restrictions'), schedule('each', 5)),
    duplicates: await train(48, examples(hidden, 'duplicates'), schedule('each', 20)),
  };

  onStep('Fitting the second pass, on adapted first passes');
  const rivals = await fromEach(async (material, position): Promise<Example[]> => {
    const { parents: adapted } = await hidden[position].adapt(shipped);
    const onReal = await material.rivalExamples('real', parents, adapted);
    const onHidden = await material.rivalExamples('unseen', parents, adapted);
    return [...onHidden, ...onReal.map((example) => ({ ...example, weight: REAL_WEIGHT }))];
  });
  return { ...shipped, rivals: await train(24, rivals.flat(), { ...schedule('each', 3), decay: 2 }) };
}
