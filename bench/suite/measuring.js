import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

/** Looking costs CPU time too, so a short process is looked at often, and a long one seldom. */
const SAMPLE_MILLISECONDS = { first: 50, most: 500 };

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentiles(times) {
  const sorted = times.toSorted((first, second) => first - second);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1];
  return { milliseconds: at(0.5), p95: at(0.95) };
}

async function residentMegabytes(root) {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const processes = stdout
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
  const tree = new Set([root]);
  for (const member of tree) for (const [pid, parent] of processes) if (parent === member) tree.add(pid);
  return processes.reduce((sum, [pid, , kilobytes]) => sum + (tree.has(pid) ? kilobytes / 1024 : 0), 0);
}

/** Starts a program. `peak()` gives the most memory that it and its children were seen to hold since the last call. */
export function watched(command, args, { env, ...options }) {
  const child = spawn(command, args, { env: { ...process.env, ...env }, ...options });
  let highest = 0;
  void (async () => {
    for (let pause = SAMPLE_MILLISECONDS.first; child.exitCode === null && child.signalCode === null; pause *= 1.2) {
      await sleep(Math.min(pause, SAMPLE_MILLISECONDS.most));
      highest = Math.max(highest, await residentMegabytes(child.pid));
    }
  })();
  async function peak() {
    const result = Math.max(highest, await residentMegabytes(child.pid));
    highest = 0;
    return result;
  }
  return { child, peak };
}

/** Runs a program to its end. Its output is discarded unless asked for. */
export async function wholeProcess(command, args, { env, keepOutput } = {}) {
  const start = performance.now();
  const { child, peak } = watched(command, args, { env, stdio: ['ignore', keepOutput ? 'pipe' : 'ignore', 'pipe'] });
  const [[status], errors, output] = await Promise.all([
    once(child, 'close'),
    text(child.stderr),
    child.stdout && text(child.stdout),
  ]);
  const milliseconds = performance.now() - start;
  if (status !== 0) throw new Error(`${command} ${args.join(' ').slice(-300)} failed.\n${errors.slice(-2_000)}`);
  return { milliseconds, megabytes: await peak(), output };
}
