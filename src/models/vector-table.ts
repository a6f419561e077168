import { VectorIndex } from './vector-index.js';
import { countOf, vectorAt, type Vectors } from './vectors.js';

/** A vector for each class. Rows that come later have a segment of their own, so the earlier ones are not indexed again. */
export class VectorTable {
  constructor(private readonly segments: { vectors: Vectors; index: VectorIndex }[] = []) {}

  async with(vectors: Vectors): Promise<VectorTable> {
    return new VectorTable([...this.segments, { vectors, index: await VectorIndex.build(vectors) }]);
  }

  get count(): number {
    return this.segments.reduce((sum, { vectors }) => sum + countOf(vectors), 0);
  }

  /** How many rows the first segment has. */
  get firstRows(): number {
    return countOf(this.segments[0].vectors);
  }

  async cosines(vector: Int8Array): Promise<Float32Array> {
    const cosines = new Float32Array(this.count);
    await this.writeCosines([vector], [cosines]);
    return cosines;
  }

  async writeCosines(queries: Int8Array[], targets: Float32Array[]): Promise<void> {
    let start = 0;
    for (const { vectors, index } of this.segments) {
      (await index.cosinesOfEach(queries)).forEach((cosines, query) => targets[query].set(cosines, start));
      start += countOf(vectors);
    }
  }

  row(number: number): Int8Array {
    for (const { vectors } of this.segments) {
      if (number < countOf(vectors)) return vectorAt(vectors, number);
      number -= countOf(vectors);
    }
    throw new RangeError('No such row.');
  }
}
