import { z } from 'zod';
import { downsampledFolds } from '../evaluate/category-folds.js';
import { type CategoryMetrics, coarsened, measureCategories, type Outcome } from '../evaluate/category-metrics.js';
import { readLabelledSet } from '../evaluate/category-sets.js';
import { categoryOptions } from '../protocol/categories.js';
import { validated } from '../protocol/operations.js';
import { OntograftError } from '../runtime/errors.js';
import { Categoriser } from '../toplevel/categoriser.js';
import { classify, Inputs } from '../toplevel/classifier.js';
import { type Belief, categorisation } from '../toplevel/dolce.js';
import type { Term } from '../toplevel/features.js';
import { type LabelledConcept, trainCategories } from '../toplevel/training.js';
import { loadLinked } from './category-analyses.js';
import { cachedEncoding, withServices } from './one-off.js';
import type { WorkspaceOptions } from './options.js';
import type { Services } from './services.js';

const setOptions = z
  .object({
    classes: categoryOptions.shape.classes,
    labelOnly: z.boolean().default(false),
    definitionOnly: z.boolean().default(false),
    folds: z.int().min(2).max(100).optional(),
    seed: z.int().default(1),
  })
  .refine(
    ({ labelOnly, definitionOnly }) => !labelOnly || !definitionOnly,
    'give labelOnly or definitionOnly, not both',
  );
type Settings = z.output<typeof setOptions>;

export type CategoryEvaluationOptions = WorkspaceOptions & z.input<typeof setOptions>;

export interface CategoryEvaluation extends CategoryMetrics {
  source: 'set' | 'folds' | 'links';
  input: 'label' | 'definition' | 'label and definition';
  /** The encoder that was loaded. */
  model: string | null;
  /** The other figures pool these. */
  folds?: Pick<CategoryMetrics, 'cases' | 'microF1' | 'macroF1'>[];
}

/** Measures the shipped model on a labelled set, or with `folds`, models trained on parts of it. */
export async function evaluateCategories(
  file: string,
  options: CategoryEvaluationOptions = {},
): Promise<CategoryEvaluation> {
  const settings = validated(setOptions, options);
  const { classes, labelOnly, definitionOnly, folds } = settings;
  const concepts = (await readLabelledSet(file)).filter(({ definition }) => definition || !definitionOnly);
  if (concepts.length === 0) throw new OntograftError('bad-request', `No concept in ${file} has a definition.`);
  const input = labelOnly ? 'label' : definitionOnly ? 'definition' : 'label and definition';
  return withServices(options, async (services) => {
    if (folds === undefined) {
      const outcomes = await outcomesOf(concepts, settings, (terms) => new Categoriser(services).beliefs(terms));
      return { source: 'set', input, model: services.modelName, ...measureCategories(outcomes, classes) };
    }
    const byFold = await crossValidate(concepts, folds, settings, services);
    const figures = byFold.map((outcomes) => {
      const { cases, microF1, macroF1 } = measureCategories(outcomes, classes);
      return { cases, microF1, macroF1 };
    });
    return {
      source: 'folds',
      input,
      model: services.modelName,
      ...measureCategories(byFold.flat(), classes),
      folds: figures,
    };
  });
}

/** Hides an ontology's links to DOLCE and BFO, and measures how well its categories are found again. */
export async function evaluateCategoriesFromLinks(
  location: string,
  options: WorkspaceOptions & Pick<CategoryEvaluationOptions, 'classes'> = {},
): Promise<CategoryEvaluation> {
  const settings = validated(categoryOptions, { ...options, ignoreLinks: true });
  return withServices(options, async (services) => {
    const { snapshot, concepts } = await loadLinked(location, options, services);
    const predictions = await new Categoriser(services).classes(snapshot, settings);
    const byId = new Map(predictions.map(({ id, category }) => [id, category]));
    const outcomes = concepts.flatMap(({ id, category }) => {
      const predicted = byId.get(id);
      return predicted ? { gold: coarsened(category, settings.classes), predicted } : [];
    });
    return {
      source: 'links',
      input: 'label and definition',
      model: services.modelName,
      ...measureCategories(outcomes, settings.classes),
    };
  });
}

async function crossValidate(
  concepts: LabelledConcept[],
  count: number,
  settings: Settings,
  services: Services,
): Promise<Outcome[][]> {
  const folds = downsampledFolds(concepts, count, settings.classes, settings.seed);
  const encode = await cachedEncoding(services);
  const outcomes: Outcome[][] = [];
  for (const { train, test } of folds) {
    const weights = await trainCategories(train, encode);
    // The paper has a row for each name of a synset.
    const rows = test.flatMap((concept) =>
      [concept.label, ...concept.synonyms].map((label) => ({ ...concept, label })),
    );
    outcomes.push(await outcomesOf(rows, settings, async (terms) => classify(weights, await Inputs.of(terms, encode))));
  }
  return outcomes;
}

async function outcomesOf(
  concepts: LabelledConcept[],
  { classes, labelOnly, definitionOnly }: Settings,
  believe: (terms: Term[]) => Promise<Belief[]>,
): Promise<Outcome[]> {
  const terms = concepts.map(({ label, definition }) => ({
    label: definitionOnly ? undefined : label,
    definition: labelOnly ? undefined : definition,
  }));
  const beliefs = await believe(terms);
  return concepts.map(({ category }, position) => ({
    gold: coarsened(category, classes),
    predicted: categorisation(beliefs[position], classes).category,
  }));
}
