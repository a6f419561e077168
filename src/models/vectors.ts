/** Vectors side by side, a byte a component. Only their directions count, so they need no scale. */
export interface Vectors {
  dimensions: number;
  values: Int8Array;
}

export function countOf({ values, dimensions }: Vectors): number {
  return values.length / dimensions;
}

export function vectorAt({ values, dimensions }: Vectors, row: number): Int8Array {
  return values.subarray(row * dimensions, (row + 1) * dimensions);
}

/** Rounds a vector to whole numbers, with its largest component at `limit` or `-limit`. */
export function quantise(vector: ArrayLike<number>, limit = 127): Int8Array {
  let largest = Number.MIN_VALUE;
  for (let axis = 0; axis < vector.length; axis++) largest = Math.max(largest, Math.abs(vector[axis]));
  const rounded = new Int8Array(vector.length);
  for (let axis = 0; axis < vector.length; axis++) rounded[axis] = Math.round((vector[axis] / largest) * limit);
  return rounded;
}

export function dot(first: Int8Array, second: Int8Array): number {
  let sum = 0;
  for (let axis = 0; axis < first.length; axis++) sum = (sum + first[axis] * second[axis]) | 0;
  return sum;
}

/** The factor that makes a vector's length one. */
export function inverseLength(vector: Int8Array): number {
  return 1 / (Math.sqrt(dot(vector, vector)) || 1);
}

export function joinVectors(rows: Int8Array[], dimensions: number): Vectors {
  const vectors = { dimensions, values: new Int8Array(rows.length * dimensions) };
  rows.forEach((row, position) => vectorAt(vectors, position).set(row));
  return vectors;
}

/** A vector with its inverse length, for one that is compared more than once. */
export interface Direction {
  vector: Int8Array;
  scale: number;
}

export const directionOf = (vector: Int8Array): Direction => ({ vector, scale: inverseLength(vector) });

export function cosineBetween(first: Direction, second: Direction): number {
  return dot(first.vector, second.vector) * first.scale * second.scale;
}

export function cosine(first: Int8Array, second: Int8Array): number {
  return cosineBetween(directionOf(first), directionOf(second));
}

/** The first rows, and the rest. */
export function split({ dimensions, values }: Vectors, count: number): [Vectors, Vectors] {
  return [
    { dimensions, values: values.subarray(0, count * dimensions) },
    { dimensions, values: values.subarray(count * dimensions) },
  ];
}
