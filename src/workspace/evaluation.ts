import type { z } from 'zod';
import { duplicateCases, type DuplicateMetrics, measureDuplicates } from '../evaluate/duplicates.js';
import { measure, type Metrics, RESTRICTION_K } from '../evaluate/metrics.js';
import { evaluationOptions } from '../evaluate/options.js';
import { canBeSuggested, type UnknownGold, unknownGold } from '../evaluate/unknown-gold.js';
import type { Snapshot } from '../hierarchy/snapshot.js';
import { Placer } from '../placement/placer.js';
import { validated } from '../protocol/operations.js';
import {
  type MethodName,
  type Placement,
  type PlacementOptions,
  placementOptions,
  type PlacementRequest,
} from '../protocol/placement.js';
import { OntograftError } from '../runtime/errors.js';
import { overlapping } from '../runtime/task.js';
import { loadTrial, type Trial } from './case-sources.js';
import { loadSnapshot, withServices } from './one-off.js';
import type { WorkspaceOptions } from './options.js';
import { termsAhead } from './rows.js';
import type { Services } from './services.js';

export type EvaluationOptions = WorkspaceOptions & z.input<typeof evaluationOptions>;

export interface Evaluation extends Metrics {
  source: Trial['source'];
  /** How many cases kept the earlier ranking, because the language model's choice could not be used. */
  unselected?: number;
  method: MethodName;
  model: string | null;
  labelOnly: boolean;
  unknownGold: UnknownGold;
  duplicates?: DuplicateMetrics;
}

/** Measures a method on an ontology: on the classes that `new` adds, on `cases`, or else on hidden classes. */
export async function evaluate(location: string, options: EvaluationOptions = {}): Promise<Evaluation> {
  const settings = validated(evaluationOptions, options);
  const { k, method, candidates, labelOnly, seed } = settings;
  return withServices(options, async (services) => {
    const trial = await loadTrial(location, settings, {
      open: (file) => loadSnapshot(file, options, services),
      warn: (message) => services.warn(message),
    });
    const { source, snapshot, cases } = trial;
    if (source === 'hidden classes') await refuseTrainedModel(services);
    const unknown = checkGold(trial, location, services);
    const detection = settings.duplicates ? duplicateCases(snapshot, cases, seed) : undefined;

    const top = Math.max(...k, RESTRICTION_K);
    const placing = validated(placementOptions, { top, method, candidates, complexEdges: source === 'paper' });
    const requests = cases.map(({ request }) => (labelOnly ? { label: request.label, hide: request.hide } : request));
    const placements = await placeAll(snapshot, requests, placing, services);
    const evaluation: Evaluation = {
      source,
      method,
      ...(method === 'llm' && { unselected: placements.filter(({ notice }) => notice).length }),
      model: services.modelName,
      labelOnly,
      ...measure(cases, placements, k),
      unknownGold: unknown,
    };
    if (!detection) return evaluation;

    const labels = detection.cases.map(({ label }) => ({ label }));
    const answers = await placeAll(detection.snapshot, labels, placing, services);
    return { ...evaluation, duplicates: measureDuplicates(detection.cases, answers) };
  });
}

/** Such a model has learnt the very classes that would be hidden. */
async function refuseTrainedModel(services: Services): Promise<void> {
  const recipe = (await services.trained.result())?.manifest.recipe;
  if (recipe !== 'ranker' && recipe !== 'paper') return;
  throw new OntograftError(
    'bad-request',
    'A trained model has seen the classes of its ontology. Give --cases or --new.',
  );
}

/** Warns of gold that the ontology lacks, and refuses cases that were made for another ontology altogether. */
function checkGold({ snapshot, cases }: Trial, location: string, services: Services): UnknownGold {
  const unknown = unknownGold(snapshot, cases);
  if (unknown.cases === 0) return unknown;
  const examples = unknown.classes.slice(0, 3).join(', ');
  const fitsSomewhere = cases.some(({ gold }) => gold.parents.some((iri) => canBeSuggested(snapshot, iri)));
  if (unknown.cases === cases.length && !fitsSomewhere) {
    const message = `No gold parent is in ${location}. It lacks ${examples}. Give the ontology that the cases are for.`;
    throw new OntograftError('not-found', message);
  }
  services.warn(
    `In ${unknown.cases} of ${cases.length} cases the gold names classes that are absent, obsolete or merged, ` +
      `such as ${examples}. No suggestion can match those, which lowers the figures.`,
  );
  return unknown;
}

async function placeAll(
  snapshot: Snapshot,
  requests: PlacementRequest[],
  options: PlacementOptions,
  services: Services,
): Promise<Placement[]> {
  const placer = new Placer(snapshot, services);
  const placements: Placement[] = [];
  const place = (request: PlacementRequest) => placer.place(request, { ...options, wait: true });
  for await (const placement of overlapping(requests, termsAhead(options.method), place)) {
    services.onProgress({ task: 'place', done: placements.push(placement), total: requests.length });
  }
  return placements;
}
