/** Results go to standard output; progress and warnings to standard error. */
import { once } from 'node:events';
import { Presets, SingleBar } from 'cli-progress';
import type { Progress } from '../protocol/ontology.js';

const TASKS: Record<Progress['task'], string> = {
  download: 'Downloading the model',
  embed: 'Embedding',
  place: 'Placing',
  adapt: 'Adapting to the ontology',
  train: 'Training',
};
const WRITE_CHARACTERS = 2 ** 16;

/** Control characters in an ontology's text would otherwise be commands to the terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, ' ');
}

export function report(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

let bar: SingleBar | undefined;

export function showProgress({ task, done, total }: Progress): void {
  if (!bar) {
    const format = `${TASKS[task]} {bar} {percentage}%`;
    bar = new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 15_000, linewrap: true }, Presets.shades_classic);
    bar.start(total, done);
  }
  bar.update(done);
  if (done >= total) endProgress();
}

export function endProgress(): void {
  bar?.stop();
  bar = undefined;
}

export async function printLines(lines: Iterable<string>): Promise<void> {
  let pending = '';
  const flush = async () => {
    if (!process.stdout.write(pending)) await once(process.stdout, 'drain');
    pending = '';
  };
  for (const line of lines) {
    pending += `${line}\n`;
    if (pending.length > WRITE_CHARACTERS) await flush();
  }
  await flush();
}

/** Lines with the cells padded into columns. */
export function table(rows: string[][], indent = ''): string[] {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  const padded = (cell: string, column: number) => cell.padEnd(Math.min(widths[column], 60));
  return rows.map((row) => printable(indent + row.map(padded).join('  ').trimEnd()));
}
