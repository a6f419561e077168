/** Adds the tuned networks' evidence to the ranker's log-odds. */
import type { Mix } from '../../models/manifest.js';
import { bestFirst } from '../../runtime/collections.js';
import { logit, sigmoid } from '../learning/probability.js';
import { weightedSum } from '../learning/regression.js';
import type { Branch, Scored } from '../ranker/branches.js';
import type { BranchFeatures } from './evidence.js';

/** A rise in log-odds that is worth a reason. */
const NOTABLE = 0.5;

export function mixed(branches: Branch[], features: BranchFeatures[], mix: Mix): Branch[] {
  return bestFirst(
    branches.map((branch, rank) => ({
      ...shifted(branch, weightedSum(mix.parents, features[rank].parent)),
      children: branch.children.map((child, row) =>
        shifted(child, weightedSum(mix.children, features[rank].children[row])),
      ),
    })),
  );
}

function shifted(scored: Scored<number>, shift: number): Scored<number> {
  const own = shift > NOTABLE ? ['the model that was trained on this ontology favours it'] : [];
  return {
    candidate: scored.candidate,
    score: sigmoid(logit(scored.score) + shift),
    reasons: async () => [...(await scored.reasons()), ...own],
  };
}
