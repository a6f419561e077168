import { type Perceptron, scoreRows } from '../../models/perceptron.js';
import { bestFirst, unique } from '../../runtime/collections.js';

/** One kind of evidence about the candidates for a term. */
export interface Signal<Candidate> {
  name: string;
  /** Signals that say much the same have a family, which gives one reason between them. */
  family?: string;
  /** The same number of values for every candidate and every term, each roughly between 0 and 1. */
  features(candidate: Candidate): (number | boolean)[];
  /** What this signal has to say for a candidate, if anything. */
  reason?(candidate: Candidate): string | undefined;
}

const MAX_REASONS = 3;

/** Candidates with a row of features each. Training and serving both build their rows here. */
export class FeatureTable<Candidate> {
  readonly rows: Float32Array;
  /** The first column of each signal, and lastly the width. */
  readonly columns: number[] = [0];

  constructor(
    readonly candidates: Candidate[],
    readonly signals: Signal<Candidate>[],
  ) {
    for (const signal of signals) {
      this.columns.push(this.width + (candidates.length > 0 ? signal.features(candidates[0]).length : 0));
    }
    const { width } = this;
    this.rows = new Float32Array(candidates.length * width);
    signals.forEach((signal, number) => {
      candidates.forEach((candidate, row) => {
        const values = signal.features(candidate);
        const start = row * width + this.columns[number];
        for (let column = 0; column < values.length; column++) this.rows[start + column] = +values[column];
      });
    });
  }

  get width(): number {
    return this.columns[this.columns.length - 1];
  }

  private row(candidate: Candidate): Float32Array {
    const position = this.candidates.indexOf(candidate);
    return this.rows.subarray(position * this.width, (position + 1) * this.width);
  }

  /**
   * A reason from each family of signals that did much for a candidate. What signals did is measured by
   * how far the score falls when their features are set to the mean of all candidates.
   */
  async reasons(network: Perceptron, candidate: Candidate): Promise<string[]> {
    const familyOf = ({ family, name }: Signal<Candidate>) => family ?? name;
    const speakers = this.signals.flatMap((signal) => {
      const reason = signal.reason?.(candidate);
      return reason ? [{ signal, reason }] : [];
    });
    const families = unique(speakers.map(({ signal }) => familyOf(signal)));
    const effects = await this.effects(network, candidate, [
      ...families.map((family) => this.signals.filter((signal) => familyOf(signal) === family)),
      ...speakers.map(({ signal }) => [signal]),
    ]);

    const voices = bestFirst(
      speakers.map((speaker, position) => ({ ...speaker, score: effects[families.length + position] })),
    );
    const ranked = bestFirst(families.map((family, position) => ({ family, score: effects[position] })));
    return ranked
      .filter(({ score }) => score >= 0 && score >= ranked[0].score / 10)
      .slice(0, MAX_REASONS)
      .map(({ family }) => voices.find(({ signal }) => familyOf(signal) === family)!.reason);
  }

  private async effects(network: Perceptron, candidate: Candidate, groups: Signal<Candidate>[][]): Promise<number[]> {
    const { width, columns } = this;
    const row = this.row(candidate);
    const variants = new Float32Array((groups.length + 1) * width);
    [[], ...groups].forEach((group, position) => {
      variants.set(row, position * width);
      for (const number of group.map((signal) => this.signals.indexOf(signal))) {
        variants.set(this.meanRow().subarray(columns[number], columns[number + 1]), position * width + columns[number]);
      }
    });
    const [whole, ...without] = await scoreRows(network, variants);
    return without.map((score) => whole - score);
  }

  private mean?: Float32Array;

  private meanRow(): Float32Array {
    if (this.mean) return this.mean;
    const { rows, width, candidates } = this;
    this.mean = new Float32Array(width);
    // A lone candidate is compared with having no evidence at all.
    for (let start = 0; candidates.length > 1 && start < rows.length; start += width) {
      for (let column = 0; column < width; column++) this.mean[column] += rows[start + column] / candidates.length;
    }
    return this.mean;
  }
}
