import { elementTypes, writeModel } from './onnx-graph.js';
import { createSession, type InferenceSession, onnxRuntime } from './runtime.js';
import { countOf, inverseLength, joinVectors, quantise, vectorAt, type Vectors } from './vectors.js';

/** Queries have seven bits: with eight, processors without VNNI overflow their 16-bit partial sums. */
const QUERY_ZERO = 64;

/** Exact cosine search as one integer matrix product. At 350,000 rows that takes milliseconds. */
export class VectorIndex {
  private constructor(private readonly session: InferenceSession | undefined) {}

  static async build(vectors: Vectors): Promise<VectorIndex> {
    const count = countOf(vectors);
    if (count === 0) return new VectorIndex(undefined);
    const scales = Float32Array.from({ length: count }, (_, row) => inverseLength(vectorAt(vectors, row)));
    const model = writeModel({
      inputs: { query: 'uint8', queryScale: 'float32' },
      outputs: { cosines: 'float32' },
      // As constants, the rows are packed for the processor once, and not on each run.
      constants: {
        rows: { type: 'int8', shape: [count, vectors.dimensions], data: vectors.values },
        scales: { type: 'float32', shape: [count], data: scales },
        zero: { type: 'uint8', shape: [], data: Uint8Array.of(QUERY_ZERO) },
      },
      nodes: [
        { operator: 'Transpose', inputs: ['rows'], output: 'columns' },
        { operator: 'MatMulInteger', inputs: ['query', 'columns', 'zero'], output: 'products' },
        { operator: 'Cast', inputs: ['products'], output: 'reals', attributes: { to: elementTypes.float32 } },
        { operator: 'Mul', inputs: ['reals', 'scales'], output: 'projections' },
        { operator: 'Mul', inputs: ['projections', 'queryScale'], output: 'cosines' },
      ],
    });
    return new VectorIndex(await createSession(model));
  }

  /** The cosine of a vector with every row. */
  async cosines(vector: ArrayLike<number>): Promise<Float32Array> {
    return (await this.cosinesOfEach([vector]))[0];
  }

  /** Several take hardly longer than one, since the time goes into reading the rows. */
  async cosinesOfEach(vectors: ArrayLike<number>[]): Promise<Float32Array[]> {
    if (!this.session) return vectors.map(() => new Float32Array());
    const { Tensor } = onnxRuntime();
    const queries = vectors.map((vector) => quantise(vector, QUERY_ZERO - 1));
    const { values, dimensions } = joinVectors(queries, vectors[0].length);
    const shifted = new Uint8Array(values).map((value) => value + QUERY_ZERO);
    const { cosines } = await this.session.run({
      query: new Tensor('uint8', shifted, [queries.length, dimensions]),
      queryScale: new Tensor('float32', Float32Array.from(queries, inverseLength), [queries.length, 1]),
    });
    const count = cosines.dims[1];
    return queries.map((_, row) => (cosines.data as Float32Array).subarray(row * count, (row + 1) * count));
  }
}
