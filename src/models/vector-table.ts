import { VectorIndex } from './vector-index.js';
import { countOf, vectorAt, type Vectors } from './vectors.js';

/** A vector for each class. Rows that come later have a segment of their own, so the earlier ones are not indexed again. */
export class VectorTable {
  constructor(private readonly segments: { vectors: Vectors; index: VectorIndex }[] = []) {}

  async with(vectors: Vectors): Promise<VectorTable> {
    return new VectorTable([...this.segments, { vectors, index: await VectorIndex.build(vectors) }]);
  }

  /** How many rows the first segment has. */
  get firstRows(): number {
    return countOf(this.segments[0].vectors);
  }

  async cosines(vector: Int8Array): Promise<Float32Array> {
    const parts = await Promise.all(this.segments.map(({ index }) => index.cosines(vector)));
    if (parts.length === 1) return parts[0];
    const cosines = new Float32Array(parts.reduce((count, part) => count + part.length, 0));
    parts.reduce((start, part) => (cosines.set(part, start), start + part.length), 0);
    return cosines;
  }

  row(number: number): Int8Array {
    for (const { vectors } of this.segments) {
      if (number < countOf(vectors)) return vectorAt(vectors, number);
      number -= countOf(vectors);
    }
    throw new RangeError('No such row.');
  }
}
