import { OntograftError } from './errors.js';

/** Background work that starts when it is first needed, and whose result can be looked at without waiting. */
export class Task<Value> {
  /** Set once the work has succeeded. */
  value?: Value;
  /** Whether the work has succeeded or failed. */
  settled = false;
  private promise?: Promise<Value>;

  constructor(private readonly work: () => Promise<Value>) {}

  result(): Promise<Value> {
    this.promise ??= this.work()
      .then((value) => (this.value = value))
      .finally(() => (this.settled = true));
    return this.promise;
  }

  /** A failure is kept for whoever asks for the result. */
  start(): void {
    this.result().catch(() => undefined);
  }
}

export function throwIfCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new OntograftError('cancelled', 'The request was cancelled.');
}

/** Stops waiting when the signal fires. The work itself goes on, for whoever else needs it. */
export async function unlessCancelled<Value>(work: Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
  throwIfCancelled(signal);
  await new Promise<void>((resolve) => {
    const stopWaiting = () => {
      signal?.removeEventListener('abort', stopWaiting);
      resolve();
    };
    signal?.addEventListener('abort', stopWaiting);
    work.then(stopWaiting, stopWaiting);
  });
  throwIfCancelled(signal);
  return work;
}

/** Runs pieces of work one at a time, in the order in which they come. */
export class Turns {
  /** Those that have not finished. */
  waiting = 0;
  private last: Promise<unknown> = Promise.resolve();

  take<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    this.waiting++;
    const result = this.last.then(work).finally(() => this.waiting--);
    this.last = result.catch(() => undefined);
    return result;
  }
}

/** Gives the results in order, while the work on as many as `ahead` later items is under way. */
export async function* overlapping<Item, Result>(
  items: Iterable<Item>,
  ahead: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const started: Promise<Result>[] = [];
  for (const item of items) {
    const result = work(item);
    // A failure is thrown in its turn.
    result.catch(() => undefined);
    if (started.push(result) > ahead) yield await started.shift()!;
  }
  for (const result of started) yield await result;
}
