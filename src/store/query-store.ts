import { OntograftError } from '../runtime/errors.js';
import { limits } from '../runtime/limits.js';
import { Remote } from '../runtime/remote.js';
import { throwIfCancelled, Turns } from '../runtime/task.js';
import type { Contents } from './contents.js';
import type { QueryService } from './query-worker.js';

/** Errors of a request that leave a store, which was only read, as it was. */
const HARMLESS = ['bad-request', 'not-acceptable'];

/** Stopping a query loses the store, so one that is cancelled is first given a moment to end by itself. */
const GRACE_MILLISECONDS = 500;

/** A loaded store. It lasts until a request has to be stopped, or the ontology changes in a way that it cannot follow. */
export interface Session {
  worker: Remote<QueryService>;
  /** The revision whose derived edges it holds. */
  edgesOf?: number;
  /** Runs what a user asked for, within the time limit. */
  timed<Result>(work: Promise<Result>): Promise<Result>;
}

/** The whole ontology in a worker, which is filled when it is first needed. Requests take turns. */
export class QueryStore {
  private session?: Session;
  private readonly turns = new Turns();
  private abandon?: (reason: Error) => void;

  constructor(
    private readonly contents: () => Contents,
    private readonly closing: AbortSignal,
    private readonly seconds: number = limits.querySeconds,
  ) {}

  /** If a request that `writes` fails, the store is dropped, and so comes back as it was before. */
  async use<Result>(
    work: (session: Session) => Promise<Result>,
    options: { signal?: AbortSignal; writes?: boolean } = {},
  ): Promise<Result> {
    if (this.turns.waiting >= limits.waitingQueries) {
      throw new OntograftError('busy', `${limits.waitingQueries} queries are waiting already. Try again later.`);
    }
    const { signal, writes } = options;
    return this.turns.take(async () => {
      throwIfCancelled(signal);
      let grace: NodeJS.Timeout | undefined;
      const cancelled = new OntograftError('cancelled', 'The request was cancelled.');
      const cancel = () => (grace = setTimeout(() => this.abandon?.(cancelled), GRACE_MILLISECONDS));
      try {
        const session = (this.session ??= await this.open());
        throwIfCancelled(signal);
        signal?.addEventListener('abort', cancel);
        return await work(session);
      } catch (error) {
        const isIntact =
          error instanceof OntograftError && (this.session === undefined || (!writes && HARMLESS.includes(error.code)));
        if (!isIntact) this.drop();
        throw error;
      } finally {
        clearTimeout(grace);
        signal?.removeEventListener('abort', cancel);
      }
    });
  }

  /**
   * Call this before the ontology is changed, and call what it returns afterwards. A store that was
   * filled before the change then runs the update. Any other may have seen either state, and is dropped.
   */
  follow(): (update?: () => string) => void {
    const before = this.session;
    return (update) => {
      const catchUp = async () => {
        if (!update || !before || this.session !== before) return this.drop();
        await before.worker.call('update', update());
      };
      void this.turns.take(() => catchUp().catch(() => this.drop()));
    };
  }

  private drop(): void {
    this.session?.worker.close();
    this.session = undefined;
  }

  private async open(): Promise<Session> {
    const worker = Remote.thread<QueryService>('query-worker', this.closing);
    await worker.call('fill', this.contents()).catch((error: unknown) => {
      worker.close();
      throw error;
    });
    return { worker, timed: (work) => this.timed(work) };
  }

  private timed<Result>(work: Promise<Result>): Promise<Result> {
    return new Promise<Result>((resolve, reject) => {
      const timeout = new OntograftError(
        'query-timeout',
        `The request ran for over ${this.seconds} s, and was stopped.`,
      );
      const timer = setTimeout(() => reject(timeout), this.seconds * 1000).unref();
      this.abandon = reject;
      work.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
