/** Enough for three terms at once. */
const MOST_SPARE = 27;

/** Lends arrays with a zero for each class. Making nine afresh for each term has V8 collect the whole heap, over and over. */
export class ScorePool {
  private readonly spare: Float32Array[] = [];

  constructor(private readonly classCount: number) {}

  readonly take = (): Float32Array => this.spare.pop()?.fill(0) ?? new Float32Array(this.classCount);

  /** An array that is not given back is only garbage. */
  giveBack(scores: Float32Array): void {
    if (this.spare.length < MOST_SPARE) this.spare.push(scores);
  }
}
