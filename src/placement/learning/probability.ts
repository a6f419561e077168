export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** The inverse of `sigmoid`, kept finite. */
export const logit = (probability: number): number => Math.log((probability + 1e-12) / (1 - probability + 1e-12));

export function softmax(logits: Float32Array): Float32Array {
  const highest = logits.reduce((best, logit) => Math.max(best, logit), -Infinity);
  const powers = logits.map((logit) => Math.exp(logit - highest));
  const total = powers.reduce((sum, power) => sum + power, 0);
  return powers.map((power) => power / total);
}

/** The logarithm of a probability, scaled and bounded for use as a feature. */
export const logFeature = (probability: number): number => Math.log(probability + 1e-5) / 5;
