import { countWith, type Postings, rowSums, rowsWith } from './postings.js';

export interface Segment extends Postings {
  /** One over the length of each row's TF-IDF vector. */
  scales: Float32Array;
}

/** An unknown key weighs as one that occurs once, as the keys of a class that is hidden for training do. */
const weightOf = (count: number, rowCount: number) => Math.log(1 + rowCount / Math.max(count, 1));

/**
 * TF-IDF search over classes. The first segment is the ontology as loaded; a second holds what has been added since,
 * so that an edit costs only its own size.
 */
export class TermIndex {
  private readonly rowCount: number;
  private readonly sums: Float32Array[];

  constructor(readonly segments: Segment[] = []) {
    this.rowCount = segments.reduce((count, { owners }) => count + owners.length, 0);
    this.sums = segments.map(({ owners }) => new Float32Array(owners.length));
  }

  with(postings: Postings): TermIndex {
    const rowCount = this.rowCount + postings.owners.length;
    const squares = rowSums(postings, (key, count) => weightOf(this.count(key) + count, rowCount) ** 2);
    return new TermIndex([...this.segments, { ...postings, scales: squares.map((sum) => 1 / Math.sqrt(sum || 1)) }]);
  }

  count(key: number): number {
    let count = 0;
    for (const segment of this.segments) count += countWith(segment, key);
    return count;
  }

  weight(key: number): number {
    return weightOf(this.count(key), this.rowCount);
  }

  get highestWeight(): number {
    return Math.log(2 + this.rowCount);
  }

  /** The classes that hold a key, thinned evenly to about `limit`. */
  holders(key: number, limit = Infinity): number[] {
    const step = Math.max(1, this.count(key) / limit);
    const holders: number[] = [];
    for (const segment of this.segments) {
      const rows = rowsWith(segment, key);
      for (let position = 0; position < rows.length; position += step)
        holders.push(segment.owners[rows[Math.floor(position)]]);
    }
    return holders;
  }

  /** Raises each class's entry to the cosine of its closest row with the query. */
  raise(similarities: Float32Array, query: number[]): void {
    const keys = [...new Set(query)];
    const weights = keys.map((key) => this.weight(key) ** 2);
    const scale = 1 / Math.sqrt(weights.reduce((sum, weight) => sum + weight, 0) || 1);
    this.segments.forEach((segment, number) => {
      const sums = this.sums[number];
      const lists = keys.map((key) => rowsWith(segment, key));
      lists.forEach((rows, position) => add(sums, rows, weights[position] * scale));
      const isSparse = 2 * lists.reduce((count, rows) => count + rows.length, 0) < sums.length;
      if (isSparse) for (const rows of lists) collect(sums, segment, similarities, rows);
      else collect(sums, segment, similarities);
    });
  }
}

function add(sums: Float32Array, rows: Int32Array, weight: number): void {
  for (let position = 0; position < rows.length; position++) sums[rows[position]] += weight;
}

/** Empties the sums of some rows, or else of all, into their classes. */
function collect(sums: Float32Array, { owners, scales }: Segment, similarities: Float32Array, rows?: Int32Array): void {
  const count = (rows ?? sums).length;
  for (let position = 0; position < count; position++) {
    const row = rows ? rows[position] : position;
    const cosine = sums[row] * scales[row];
    sums[row] = 0;
    if (cosine > similarities[owners[row]]) similarities[owners[row]] = cosine;
  }
}
