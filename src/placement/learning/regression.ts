/** Logistic regression that corrects given log-odds. With nothing to learn from, it leaves them as they are. */
import { sigmoid } from './probability.js';

export interface Observation {
  prior: number;
  features: number[];
  isRight: boolean;
  weight: number;
}

const SWEEPS = 60;
/** The precision of the Gaussian prior on each weight. */
const RIDGE = 2;

/** Features past the last weight do not count. */
export const weightedSum = (weights: readonly number[], features: readonly number[]): number =>
  weights.reduce((sum, weight, column) => sum + weight * features[column], 0);

/** Newton's method, on one weight at a time. */
export function regress(observations: Observation[], width: number): number[] {
  const weights = new Array<number>(width).fill(0);
  const logits = Float64Array.from(observations, ({ prior }) => prior);
  for (let sweep = 0; sweep < SWEEPS * width; sweep++) {
    const column = sweep % width;
    let slope = RIDGE * weights[column];
    let curvature = RIDGE;
    observations.forEach(({ features, isRight, weight }, row) => {
      const probability = sigmoid(logits[row]);
      slope += weight * features[column] * (probability - Number(isRight));
      curvature += weight * features[column] ** 2 * probability * (1 - probability);
    });
    const step = Math.max(-1, Math.min(1, -slope / curvature));
    weights[column] += step;
    observations.forEach(({ features }, row) => (logits[row] += step * features[column]));
  }
  return weights;
}
