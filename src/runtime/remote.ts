/**
 * Typed calls into a worker thread or a child process.
 *
 * Whatever uses ONNX Runtime goes in a process: ending a thread in the middle of a run aborts the whole program.
 */
import { fork } from 'node:child_process';
import type { EventEmitter } from 'node:events';
import { MessagePort, parentPort, Worker } from 'node:worker_threads';
import { type ErrorCode, messageOf, OntograftError } from './errors.js';
import { packagePath } from './package.js';

type Service = Record<string, (...parameters: never[]) => unknown>;

interface Call {
  id: number;
  method: string;
  parameters: unknown[];
}

interface Reply {
  id: number;
  result?: unknown;
  failure?: { code?: ErrorCode; message: string; stack?: string };
}

export interface Channel {
  events: EventEmitter;
  send(call: Call): void;
  /** An idle remote does not keep the program running. */
  setBusy(busy: boolean): void;
  end(): void;
}

const HEAP_MEGABYTES = 8192;

/** A program is a module whose name ends in `-worker` or `-process`, as build.js has bundled it. */
const pathOf = (program: string) => packagePath('dist/programs/entries', `${program}.js`);

export class Remote<Methods extends Service> {
  private readonly pending = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  private nextId = 0;
  private endedBy?: Error;

  constructor(
    private readonly channel: Channel,
    private readonly signal?: AbortSignal,
  ) {
    channel.events.on('message', (reply: Reply) => this.settle(reply));
    channel.events.on('error', (error: Error) => this.end(error));
    channel.events.on('exit', () => this.end(new Error('A background job ended unexpectedly.')));
    channel.setBusy(false);
    signal?.addEventListener('abort', this.close);
    if (signal?.aborted) this.close();
  }

  static thread<Methods extends Service>(program: string, signal?: AbortSignal): Remote<Methods> {
    const resourceLimits = { maxOldGenerationSizeMb: HEAP_MEGABYTES, maxYoungGenerationSizeMb: 96 };
    const worker = new Worker(pathOf(program), { execArgv: [], resourceLimits });
    return new Remote(
      {
        events: worker,
        send: (call) =>
          worker.postMessage(
            call,
            call.parameters.filter((one) => one instanceof MessagePort),
          ),
        setBusy: (busy) => worker[busy ? 'ref' : 'unref'](),
        end: () => void worker.terminate(),
      },
      signal,
    );
  }

  static process<Methods extends Service>(program: string, signal?: AbortSignal): Remote<Methods> {
    const child = fork(pathOf(program), {
      execArgv: [`--max-old-space-size=${HEAP_MEGABYTES}`],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    return new Remote(
      {
        events: child,
        send: (call) => child.send(call),
        setBusy: (busy) => [child, child.channel].forEach((handle) => handle?.[busy ? 'ref' : 'unref']()),
        end: () => child.kill(),
      },
      signal,
    );
  }

  call<Method extends keyof Methods & string>(
    method: Method,
    ...parameters: Parameters<Methods[Method]>
  ): Promise<Awaited<ReturnType<Methods[Method]>>> {
    if (this.endedBy) return Promise.reject(this.endedBy);
    return new Promise((resolve, reject) => {
      const id = this.nextId++;
      this.pending.set(id, { resolve, reject });
      this.channel.setBusy(true);
      this.channel.send({ id, method, parameters });
    });
  }

  readonly close = (): void => this.end(new OntograftError('cancelled', 'The workspace was closed.'));

  private settle({ id, result, failure }: Reply): void {
    const caller = this.pending.get(id);
    this.pending.delete(id);
    if (this.pending.size === 0) this.channel.setBusy(false);
    if (!failure) caller?.resolve(result);
    else if (failure.code) caller?.reject(new OntograftError(failure.code, failure.message));
    else caller?.reject(Object.assign(new Error(failure.message), { stack: failure.stack }));
  }

  private end(reason: Error): void {
    if (this.endedBy) return;
    this.endedBy = reason;
    this.signal?.removeEventListener('abort', this.close);
    this.channel.end();
    for (const caller of this.pending.values()) caller.reject(reason);
    this.pending.clear();
  }
}

/** Answers a `Remote` from inside its thread or process. */
export function serve(service: Service): void {
  async function answer({ id, method, parameters }: Call): Promise<void> {
    const reply: Reply = { id };
    try {
      reply.result = await service[method](...(parameters as never[]));
    } catch (error) {
      const code = error instanceof OntograftError ? error.code : undefined;
      reply.failure = { code, message: messageOf(error), stack: (error as Partial<Error>).stack };
    }
    if (parentPort) parentPort.postMessage(reply);
    else process.send?.(reply, (error: Error | null) => error && process.exit());
  }
  const listener = (call: Call) => void answer(call);
  if (parentPort) parentPort.on('message', listener);
  else process.on('message', listener);
}
