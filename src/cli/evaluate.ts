import { Command, Option } from 'commander';
import { DUPLICATE_THRESHOLD, type DuplicateMetrics, WANTED_PRECISION } from '../evaluate/duplicates.js';
import { type AtK, DEFAULT_KS, RESTRICTION_K } from '../evaluate/metrics.js';
import { evaluationOptions } from '../evaluate/options.js';
import { OntograftError } from '../runtime/errors.js';
import {
  type CategoryEvaluationOptions,
  evaluateCategories,
  evaluateCategoriesFromLinks,
} from '../workspace/category-evaluation.js';
import { evaluate, type Evaluation, type EvaluationOptions } from '../workspace/evaluation.js';
import { evaluationTable, figure } from './categorise-formats.js';
import { classesOption } from './categorise-options.js';
import {
  addLanguageModelOptions,
  addModelOptions,
  addOntologyOptions,
  addParameters,
  formatOption,
  onTerminal,
} from './options.js';
import { endProgress, printLines, table } from './terminal.js';

interface Flags extends EvaluationOptions, CategoryEvaluationOptions {
  categories?: string;
  categoriesFromLinks?: boolean;
  old?: string;
  format: 'table' | 'json';
}

const PLACEMENT_FLAGS = ['old', ...Object.keys(evaluationOptions.omit({ labelOnly: true, seed: true }).shape)];
const SET_FLAGS = ['labelOnly', 'definitionOnly', 'folds'];

const { shape } = evaluationOptions;
const numbers = (list: string, earlier: number[] = []) => [...earlier, ...list.split(',').map(Number)];

export const evaluateCommand = new Command('evaluate')
  .description('Measure how well a method places terms in an ontology, or how well categories are told')
  .argument('[ontology]', 'the file; without --cases or --new, some of its classes are hidden and placed again')
  .option('--cases <file>', shape.cases.description)
  .option('--old <file>', 'the ontology to place in, when comparing versions')
  .option('--new <file>', shape.new.description)
  .option('--k <list>', `${shape.k.description} (default: ${DEFAULT_KS.join(',')})`, numbers)
  .addOption(formatOption('table', 'json'))
  .action(run);
addParameters(evaluateCommand, evaluationOptions.omit({ cases: true, new: true, k: true }).shape);
evaluateCommand
  .optionsGroup("DOLCE's categories:")
  .addOption(
    new Option('--categories <file>', 'measure the category model on labelled JSON Lines').conflicts(PLACEMENT_FLAGS),
  )
  .addOption(
    new Option(
      '--categories-from-links',
      "measure it against the ontology's links to DOLCE or BFO, which are hidden",
    ).conflicts([...PLACEMENT_FLAGS, ...SET_FLAGS, 'categories']),
  )
  .addOption(classesOption())
  .addOption(new Option('--definition-only', 'give the model no labels').conflicts('labelOnly'))
  .option('--folds <n>', 'cross-validate with downsampling, in place of the shipped model', Number);
addOntologyOptions(addLanguageModelOptions(addModelOptions(evaluateCommand)));

async function run(ontology: string | undefined, flags: Flags): Promise<void> {
  if (flags.categories !== undefined || flags.categoriesFromLinks) return runCategories(ontology, flags);
  if ((flags.classes ?? flags.folds ?? flags.definitionOnly) !== undefined) {
    throw new OntograftError('bad-request', '--classes, --folds and --definition-only are for --categories.');
  }
  const location = ontology ?? flags.old;
  if (location === undefined || (flags.old !== undefined && (ontology !== undefined || flags.new === undefined))) {
    throw new OntograftError('bad-request', 'Give either an ontology, or --old with --new.');
  }
  const evaluation = await evaluate(location, { ...flags, ...onTerminal }).finally(endProgress);
  await printLines(flags.format === 'json' ? [JSON.stringify(evaluation, null, 2)] : summary(evaluation));
}

async function runCategories(ontology: string | undefined, flags: Flags): Promise<void> {
  const location = flags.categories ?? ontology;
  if (location === undefined || (flags.categories !== undefined && ontology !== undefined)) {
    throw new OntograftError('bad-request', 'Give either --categories, or an ontology with --categories-from-links.');
  }
  const measure = flags.categoriesFromLinks ? evaluateCategoriesFromLinks : evaluateCategories;
  const evaluation = await measure(location, { ...flags, ...onTerminal }).finally(endProgress);
  await printLines(flags.format === 'json' ? [JSON.stringify(evaluation, null, 2)] : evaluationTable(evaluation));
}

function summary(evaluation: Evaluation): string[] {
  const { source, method, model, labelOnly, restrictions, calibration, auroc, duplicates, unselected } = evaluation;
  const setting = [`source: ${source}`, `method: ${method}`, model && `model: ${model}`, labelOnly && 'label only'];
  const others = [
    [`restriction@${RESTRICTION_K}`, figure(restrictions.any[RESTRICTION_K]), `${restrictions.cases} cases`],
    ['calibration error', figure(calibration), 'of the first parent'],
    ['AUROC', figure(auroc), 'of the first parent'],
    ...(unselected === undefined ? [] : [['earlier ranking kept', String(unselected), 'cases']]),
    ...(duplicates ? duplicateRows(duplicates) : []),
  ];
  return [setting.filter(Boolean).join(', '), '', ...table(rateRows(evaluation)), '', ...table(others)];
}

function rateRows({ all, leaf, inner }: Evaluation): string[][] {
  const groups = [all, leaf, inner];
  const rows = (name: string, columns: AtK[]) =>
    Object.keys(columns[0]).map((k) => [`${name}@${k}`, ...columns.map((column) => figure(column[Number(k)]))]);
  const measures = { InR_any: 'anyEdge', InR_all: 'allEdges', parent: 'parent' } as const;
  return [
    ['', 'all', 'leaf', 'inner'],
    ['cases', ...groups.map(({ cases }) => String(cases))],
    ...Object.entries(measures).flatMap(([name, key]) =>
      rows(
        name,
        groups.map((group) => group[key]),
      ),
    ),
  ];
}

function duplicateRows({ synonyms, newTerms, precision, recall, best }: DuplicateMetrics): string[][] {
  const atThreshold = `at score ${DUPLICATE_THRESHOLD}`;
  const where = best ? `from score ${figure(best.threshold)}` : 'which no score reaches';
  return [
    ['duplicate precision', figure(precision), `${atThreshold}; ${synonyms} synonyms, ${newTerms} new terms`],
    ['duplicate recall', figure(recall), atThreshold],
    ['best duplicate recall', figure(best?.recall ?? 0), `at precision ${WANTED_PRECISION} or more, ${where}`],
  ];
}
