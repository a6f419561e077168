/** The program in `trainer/`, which takes gradient steps and exports. */
import { spawn } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { createInterface } from 'node:readline';
import type { Tokens } from '../models/tokens.js';
import { messageOf, OntograftError } from '../runtime/errors.js';
import { packagePath } from '../runtime/package.js';
import { Remote } from '../runtime/remote.js';

/** `margin` is the paper's triplet loss. With `choice` a row's scores compete, and with `each` they do not. */
export type Loss = 'margin' | 'choice' | 'each';

export type Trainer = Remote<{
  /** Gives the kind of device. */
  start(threads: number, seed: number): string;
  /** Gives the size of the vocabulary. */
  write_tokenizer(base: string, markers: string[], folder: string): number;
  load_encoders(base: string, vocabulary: number, loss: Loss, towers: number, outputs: number): void;
  load_chat(base: string): void;
  /** Gives the loss. */
  step(batch: object, rate: number): number;
  save(path: string): void;
  restore(path: string): void;
  /** Takes a checkpoint's weights alone. */
  adopt(path: string): void;
  export(folders: string[]): void;
  outputs(tower: number, sequences: Tokens[]): number[][];
}>;

/** Python's own words for a model that cannot be had seldom name it. */
export async function loadingBase<Result>(base: string, loading: Promise<Result>): Promise<Result> {
  try {
    return await loading;
  } catch (cause) {
    throw new OntograftError('training-failed', `${base} does not load. ${messageOf(cause)}`, { cause });
  }
}

const LOG_CHARACTERS = 2_000;
const REPLY_OPENING = '{"id":';
const ENVIRONMENT = {
  PYTHONUTF8: '1',
  HF_HUB_DISABLE_PROGRESS_BARS: '1',
  HF_HUB_DISABLE_TELEMETRY: '1',
  // glibc would hand each step's large tensors back to the kernel, and fault them in again.
  MALLOC_MMAP_THRESHOLD_: String(2 ** 30),
  MALLOC_TRIM_THRESHOLD_: String(2 ** 32),
};

export function startTrainer(python: string, closing: AbortSignal): Trainer {
  const child = spawn(python, [packagePath('trainer')], { env: { ...ENVIRONMENT, ...process.env } });
  const events = new EventEmitter();
  const fail = (problem: string) => events.emit('error', new OntograftError('training-failed', problem));
  let log = '';
  function addToLog(text: string): void {
    log = (log + text).slice(-LOG_CHARACTERS);
  }
  child.stderr.setEncoding('utf8').on('data', addToLog);
  createInterface(child.stdout).on('line', (line) => {
    // A wrapper round the interpreter, or a library as it is imported, may print before the trainer takes the channel.
    if (line.startsWith(REPLY_OPENING)) events.emit('message', JSON.parse(line));
    else addToLog(`${line}\n`);
  });
  child.on('error', (error) => fail(`${python} does not run: ${error.message}`));
  child.on('close', (code, signal) => fail(`The trainer ended with ${signal ?? `status ${code}`}.\n${log}`.trim()));
  // A write fails only if the trainer has ended, which is reported above.
  child.stdin.on('error', () => undefined);
  const send = (call: object) => child.stdin.write(`${JSON.stringify(call)}\n`);
  return new Remote({ events, send, setBusy: () => undefined, end: () => child.kill() }, closing);
}
