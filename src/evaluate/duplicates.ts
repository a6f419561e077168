import { Snapshot } from '../hierarchy/snapshot.js';
import { hideSynonyms } from '../placement/ranker/hidden-synonyms.js';
import type { Ranking } from '../protocol/placement.js';
import { unique } from '../runtime/collections.js';
import { OntograftError } from '../runtime/errors.js';
import { Random } from '../runtime/random.js';
import type { Case } from './cases.js';
import { type OperatingPoint, operatingPoints } from './confidence.js';

export const DUPLICATE_THRESHOLD = 0.5;
export const WANTED_PRECISION = 0.9;

/** A label, and the IRIs of the classes that it names: none, for a new term. */
export interface DuplicateCase {
  label: string;
  classes: string[];
}

export interface DuplicateMetrics {
  synonyms: number;
  newTerms: number;
  /** At a score of 0.5. Null where nothing is flagged. */
  precision: number | null;
  /** At a score of 0.5. */
  recall: number;
  /** The best recall at a precision of 0.9 or more, and the score that gives it. Null where no score does. */
  best: { recall: number; threshold: number } | null;
}

/** As many hidden synonyms as new terms, and the ontology without those synonyms. */
export function duplicateCases(
  whole: Snapshot,
  placed: readonly Case[],
  seed: number,
): { snapshot: Snapshot; cases: DuplicateCase[] } {
  const labels = unique(placed.flatMap(({ request }) => (request.hide ? [] : request.label)));
  const { facts, hidden } = hideSynonyms(whole.facts, labels.length, seed);
  if (hidden.length === 0) {
    const lack = labels.length === 0 ? 'No case is a new term' : 'The ontology has no exact synonym to hide';
    throw new OntograftError('bad-request', `${lack}, so duplicate detection cannot be measured.`);
  }
  const synonyms = hidden.map(({ label, iri }) => {
    const node = whole.nodeOf[whole.classNumber(iri)!];
    const members = whole.members(node);
    return { label, classes: members.map((member) => whole.classes[member].iri) };
  });
  const newTerms = new Random(seed).shuffled(labels).slice(0, hidden.length);
  return { snapshot: new Snapshot(facts), cases: [...synonyms, ...newTerms.map((label) => ({ label, classes: [] }))] };
}

/** Judges the first duplicate of each ranking. The wrong class for a synonym is a false alarm too. */
export function measureDuplicates(
  cases: readonly DuplicateCase[],
  rankings: readonly Pick<Ranking, 'duplicates'>[],
): DuplicateMetrics {
  const alarms = cases.flatMap(({ classes }, position) =>
    rankings[position].duplicates.slice(0, 1).map(({ id, score }) => ({ score, right: classes.includes(id) })),
  );
  const synonyms = cases.filter(({ classes }) => classes.length > 0).length;
  const precisionAt = ({ right, wrong }: OperatingPoint) => right / (right + wrong);

  const points = operatingPoints(alarms);
  const fixed = points.filter(({ threshold }) => threshold >= DUPLICATE_THRESHOLD).at(-1);
  const precise = points.filter((point) => precisionAt(point) >= WANTED_PRECISION);
  const best = precise.find(({ right }) => right === precise.at(-1)!.right);
  return {
    synonyms,
    newTerms: cases.length - synonyms,
    precision: fixed ? precisionAt(fixed) : null,
    recall: fixed?.right ? fixed.right / synonyms : 0,
    best: best ? { recall: best.right / synonyms, threshold: best.threshold } : null,
  };
}
