// Fifty WebSocket clients place, cancel and drop, and every answer is checked.   node bench/soak.js [SECONDS]
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Client } from 'ontograft/client';
import { serve } from '../test/support/cli.js';
import { EXAMPLE } from '../test/support/files.js';

const CLIENTS = 50;
const MEAN_PAUSE_MILLISECONDS = 3_000;
const CALL_MILLISECONDS = 30_000;
const MEMORY_SAMPLES = 10;
const CANCELLED = -32800;
const LABELS = ['bass', 'electric', 'piccolo', 'baroque', 'toy'].flatMap((kind) =>
  ['trombone', 'cello', 'flute', 'drum', 'guitar', 'organ'].map((instrument) => `${kind} ${instrument}`),
);

const seconds = Number(process.argv[2] ?? 600);
if (!(seconds > 0)) throw new Error('Usage: node bench/soak.js [SECONDS]');

const counts = { right: 0, cancelled: 0, dropped: 0, wrong: 0, crossed: 0, failed: 0 };
const latencies = [];
const expected = new Map();
let nextId = 1;

async function learnAnswers(url) {
  const client = await Client.connect(url);
  for (const label of LABELS) expected.set(label, await client.call('place', { label, wait: true }));
  client.close();
}

/** Places one term, and counts how that ended. The fate is `answer`, `cancel` or `drop`. */
async function place(client, fate) {
  const id = nextId++;
  const label = LABELS[Math.floor(Math.random() * LABELS.length)];
  const isOwn = (placement) => placement.id === id && placement.label === label;
  const signal = AbortSignal.timeout(fate === 'cancel' ? Math.floor(Math.random() * 10) : CALL_MILLISECONDS);
  const onUpdate = (_, update) => {
    if (!isOwn(update)) counts.crossed++;
  };
  const start = performance.now();
  try {
    const placement = await client.call('place', { id, label }, { signal, onUpdate });
    latencies.push(performance.now() - start);
    if (!isOwn(placement)) counts.crossed++;
    else if (isDeepStrictEqual(placement, { ...expected.get(label), id })) counts.right++;
    else counts.wrong++;
  } catch (error) {
    if (fate === 'cancel' && error.code === CANCELLED) counts.cancelled++;
    else if (fate === 'drop' && error.message.includes('closed')) counts.dropped++;
    else counts.failed++;
  }
}

async function runClient(url, end) {
  let client = await Client.connect(url);
  for (;;) {
    await delay(Math.random() * 2 * MEAN_PAUSE_MILLISECONDS);
    if (Date.now() >= end) return client.close();
    const chance = Math.random();
    if (chance < 0.85) {
      await Promise.all([place(client, 'answer'), place(client, chance < 0.4 ? 'cancel' : 'answer')]);
      continue;
    }
    const placing = Promise.all([place(client, 'drop'), place(client, 'drop')]);
    // Cuts the connection with no closing handshake, as a crash would.
    client.socket.terminate();
    await placing;
    client = await Client.connect(url);
  }
}

async function sampleMemory(pid) {
  const megabytes = [];
  while (megabytes.length < MEMORY_SAMPLES) {
    await delay((seconds * 1000) / MEMORY_SAMPLES);
    megabytes.push(Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024));
  }
  return megabytes;
}

function report(megabytes) {
  latencies.sort((first, second) => first - second);
  const percentile = (share) => latencies[Math.floor(share * latencies.length)]?.toFixed(0);
  console.log(`${CLIENTS} clients for ${seconds} s:`, counts);
  console.log(`latency: median ${percentile(0.5)} ms, 99th percentile ${percentile(0.99)} ms`);
  console.log(`server's resident memory, MB: ${megabytes.join(' ')}`);
  if (counts.right === 0 || counts.wrong + counts.crossed + counts.failed > 0) process.exitCode = 1;
}

const folder = mkdtempSync(join(tmpdir(), 'ontograft-bench-'));
const file = join(folder, 'instruments.ttl');
copyFileSync(EXAMPLE, file);
const env = { ONTOGRAFT_CACHE: join(folder, 'cache'), ONTOGRAFT_TOKEN: undefined };
const server = await serve([file, '--model', 'none', '--log-level', 'warn'], env);
try {
  await learnAnswers(server.url);
  const end = Date.now() + seconds * 1000;
  const clients = Array.from({ length: CLIENTS }, () => runClient(server.url, end));
  const [megabytes] = await Promise.all([sampleMemory(server.pid), ...clients]);
  report(megabytes);
} finally {
  await server.stop();
  console.error(server.log);
  rmSync(folder, { recursive: true });
}
