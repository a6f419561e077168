/** Learns, on classes that the networks never saw, how far to trust each of them. */
import { NULL } from '../hierarchy/edges.js';
import type { Mix, Role } from '../models/manifest.js';
import { logit } from '../placement/learning/probability.js';
import { type Observation, regress } from '../placement/learning/regression.js';
import { type Branch, edgesOf, type Scored } from '../placement/ranker/branches.js';
import { meanOf, sumOf } from '../placement/signals/measures.js';
import type { BranchFeatures } from '../placement/tuned/evidence.js';
import { mixed } from '../placement/tuned/mix.js';
import type { MixReport } from '../protocol/training.js';
import { bestFirst } from '../runtime/collections.js';

const FOLDS = 5;
/** Each choice is slower than the one before, and must lower the loss by this share. */
const LEAST_GAIN = 0.005;
/** A quarter of an ontology's classes have children, but only about 7% of the terms that the fit sets gained do. */
const INNER_WEIGHT = 0.25;

/** A held-out class as the ranker and the networks judged it, with its true place. */
export interface Trial {
  /** Trials of one class have the same. */
  group: number;
  branches: Branch[];
  features: BranchFeatures[];
  parents: number[];
  children: number[];
}

/** Which networks a mix trusts, and so how many of the features it takes. */
export interface Choice {
  name: string;
  networks: Role[];
  parents: number;
  children: number;
}

const weightOf = ({ children }: Trial) => (children.length > 0 ? INNER_WEIGHT : 1);

function fitMix(trials: Trial[], choice: Choice): Mix {
  const ofParents: Observation[] = [];
  const ofChildren: Observation[] = [];
  for (const trial of trials) {
    const observed = ({ candidate, score }: Scored<number>, features: number[], right: number[]) => ({
      prior: logit(score),
      features,
      isRight: right.includes(candidate),
      weight: weightOf(trial),
    });
    trial.branches.forEach((branch, rank) => {
      const { parent, children } = trial.features[rank];
      ofParents.push(observed(branch, parent, trial.parents));
      if (!trial.parents.includes(branch.candidate)) return;
      ofChildren.push(...branch.children.map((child, row) => observed(child, children[row], trial.children)));
    });
  }
  return { parents: regress(ofParents, choice.parents), children: regress(ofChildren, choice.children) };
}

/** Takes the choice whose parents have the lowest log loss under cross-validation, which is steadier than edge@1. */
export function bestMix(trials: Trial[], choices: Choice[]): { choice: Choice; mix: Mix; reports: MixReport[] } {
  const results = choices.map((choice, position) => {
    const mixes = Array.from({ length: FOLDS }, (_, fold) =>
      fitMix(
        trials.filter(({ group }) => group % FOLDS !== fold),
        choice,
      ),
    );
    const judged = trials.map((trial) => ({
      ...trial,
      branches: mixed(trial.branches, trial.features, mixes[trial.group % FOLDS]),
    }));
    return {
      choice,
      score: -sumOf(judged, logLoss) * (1 + position * LEAST_GAIN),
      edgeAt1: meanOf(judged, hasRightEdgeFirst),
    };
  });
  const [{ choice }] = bestFirst(results);
  const reports = results.map((result) => ({
    name: result.choice.name,
    edgeAt1: result.edgeAt1,
    chosen: result.choice === choice,
  }));
  return { choice, mix: fitMix(trials, choice), reports };
}

function logLoss(trial: Trial): number {
  const loss = ({ candidate, score }: Branch) =>
    -Math.log((trial.parents.includes(candidate) ? score : 1 - score) + 1e-9);
  return weightOf(trial) * sumOf(trial.branches, loss);
}

function hasRightEdgeFirst({ branches, parents, children }: Trial): boolean {
  const [first] = bestFirst(edgesOf(branches));
  if (!first || !parents.includes(first.parent)) return false;
  return first.child === NULL ? children.length === 0 : children.includes(first.child);
}
