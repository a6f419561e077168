import { availableParallelism } from 'node:os';
import { unique } from '../runtime/collections.js';
import { messageOf, OntograftError } from '../runtime/errors.js';
import { Remote } from '../runtime/remote.js';
import type { EncoderService } from './encoder-process.js';
import { type DownloadOptions, modelFolder } from './hub.js';
import { type Pooling, poolingOf } from './model-folder.js';

export const DEFAULT_MODEL = 'Xenova/all-MiniLM-L6-v2';

const MAX_PROCESSES = Math.min(availableParallelism(), 4);
/** Another process takes a moment to start, which only a longer queue repays. */
const BACKLOG_FOR_ANOTHER_PROCESS = 32;

/** Placing a term and categorising it ask for the same texts, and the terms of a list share their head nouns. */
const RECENT_TEXTS = 256;

type Process = Remote<EncoderService>;

type Priority = 'urgent' | 'bulk';
type Job = (process: Process) => Promise<void>;

const startProcess = (): Process => Remote.process('encoder-process');

/** A sentence encoder on a pool of processes. The same text always gives the same vector. */
export class Encoder {
  private readonly urgent: Job[] = [];
  private readonly bulk: Job[] = [];
  private readonly recent = new Map<string, Promise<Int8Array>>();
  private readonly idle: Process[];
  private readonly processes: Process[];

  private constructor(
    readonly name: string,
    readonly folder: string,
    /** A digest of all that decides the vectors. */
    readonly fingerprint: string,
    readonly dimensions: number,
    first: Process,
    private readonly loadInto: (process: Process) => Promise<unknown>,
  ) {
    this.processes = [first];
    this.idle = [first];
  }

  static async load(model: string, options: DownloadOptions & { pooling?: Pooling } = {}): Promise<Encoder> {
    const folder = await modelFolder(model, options);
    const first = startProcess();
    try {
      const pooling = options.pooling ?? (await poolingOf(folder));
      const loadInto = (process: Process) => process.call('load', folder, pooling);
      const { fingerprint, dimensions } = await loadInto(first);
      return new Encoder(model, folder, fingerprint, dimensions, first, loadInto);
    } catch (cause) {
      first.close();
      if (cause instanceof OntograftError) throw cause;
      throw new OntograftError('model-unavailable', `The model in ${folder} does not load: ${messageOf(cause)}`, {
        cause,
      });
    }
  }

  /** A user's texts go ahead of bulk work, which should come in small batches so as not to hold them up. */
  encode(texts: string[], priority: Priority = 'urgent'): Promise<Int8Array[]> {
    const encode = (some: string[]) => this.enqueue(priority, (process) => process.call('encode', some));
    if (priority === 'bulk' || texts.length > RECENT_TEXTS) return encode(texts);

    const missing = unique(texts).filter((text) => !this.recent.has(text));
    const vectors = missing.length > 0 ? encode(missing) : undefined;
    missing.forEach((text, row) =>
      this.recent.set(
        text,
        vectors!.then((all) => all[row]),
      ),
    );
    vectors?.catch(() => this.recent.clear());
    const results = texts.map((text) => this.recent.get(text)!);
    for (const oldest of this.recent.keys()) {
      if (this.recent.size <= RECENT_TEXTS) break;
      this.recent.delete(oldest);
    }
    return Promise.all(results);
  }

  /** What the network gives, unrounded: logits, if it has a head. */
  outputs(texts: string[], priority: Priority = 'urgent'): Promise<Float32Array[]> {
    return this.enqueue(priority, (process) => process.call('outputs', texts));
  }

  close(): void {
    for (const process of this.processes) process.close();
  }

  private enqueue<Result>(priority: Priority, work: (process: Process) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this[priority].push((process) => work(process).then(resolve, reject));
      this.dispatch();
    });
  }

  private dispatch(): void {
    const backlog = this.urgent.length + this.bulk.length;
    if (backlog >= BACKLOG_FOR_ANOTHER_PROCESS && this.processes.length < MAX_PROCESSES) {
      const process = startProcess();
      this.processes.push(process);
      // If it cannot start, the others do its share.
      this.loadInto(process).then(
        () => this.release(process),
        () => process.close(),
      );
    }
    const process = backlog > 0 && this.idle.pop();
    if (!process) return;
    const job = (this.urgent.shift() ?? this.bulk.shift())!;
    void job(process).finally(() => this.release(process));
  }

  private release(process: Process): void {
    this.idle.push(process);
    this.dispatch();
  }
}
