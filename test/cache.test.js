import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Cache } from '#src/runtime/cache';
import { digest } from '#src/runtime/digest';
import { BIN, ontograft } from './support/cli.js';
import { EXAMPLE, fileWith, folderWith, turtleFile } from './support/files.js';
import { tinyModelFiles } from './support/tiny-model.js';
import { until } from './support/waiting.js';
import { open } from './support/workspaces.js';

test('a damaged entry is a miss', async () => {
  const folder = folderWith();
  const cache = new Cache({ folder });
  await cache.set('kind', digest('a'), 'value');
  expect(await cache.get('kind', digest('a'))).toBe('value');
  truncateSync(join(folder, readdirSync(folder)[0]), 66);
  expect(await cache.get('kind', digest('a'))).toBeUndefined();
});

test('the entries used longest ago make room, and other files stay', async () => {
  const folder = folderWith({ 'notes.txt': 'x'.repeat(5_000) });
  const cache = new Cache({ folder, capacity: 2_500 });
  for (const key of ['a', 'b', 'a', 'c']) {
    if (!(await cache.get('kind', digest(key)))) await cache.set('kind', digest(key), 'x'.repeat(1_000));
    await sleep(20);
  }
  expect(await cache.keys('kind')).toEqual([digest('c'), digest('a')]);
  expect(readdirSync(folder)).toContain('notes.txt');
});

test('a cache that cannot be written is one warning', async () => {
  const warnings = [];
  const cache = new Cache({
    folder: join(fileWith('file', ''), 'cache'),
    onWarning: (message) => warnings.push(message),
  });
  await cache.set('kind', digest('a'), 1);
  await cache.set('kind', digest('b'), 1);
  expect(warnings).toEqual([expect.stringContaining('ONTOGRAFT_CACHE')]);
});

test('a changed file is read again', async () => {
  const file = turtleFile(':A a owl:Class .');
  const classCount = async () => (await open(file)).status().classes;
  expect([await classCount(), await classCount()]).toEqual([1, 1]);
  appendFileSync(file, ':B a owl:Class .');
  expect(await classCount()).toBe(2);
});

test('a kill, two processes at once and damage to every entry leave the answer as it is', async () => {
  const args = ['place', EXAMPLE, 'baritone saxophone', '--format', 'jsonl', '--model', folderWith(tinyModelFiles())];
  const env = { ONTOGRAFT_CACHE: folderWith() };
  const entries = () => readdirSync(env.ONTOGRAFT_CACHE).map((name) => join(env.ONTOGRAFT_CACHE, name));
  const answer = async () => (await ontograft(args, { env })).stdout;

  const killed = spawn(process.execPath, [BIN, ...args], { env: { ...process.env, ...env }, stdio: 'ignore' });
  const exited = once(killed, 'exit');
  await until(() => entries().length >= 3 || killed.exitCode !== null);
  killed.kill('SIGKILL');
  expect(await exited).toEqual([null, 'SIGKILL']);
  const together = await Promise.all([answer(), answer()]);

  for (const path of entries()) {
    const bytes = readFileSync(path);
    bytes[bytes.length >> 1] ^= 1;
    writeFileSync(path, bytes);
  }
  const rebuilt = await answer();
  expect(JSON.parse(rebuilt).parents[0].label).toBe('saxophone');
  expect(together).toEqual([rebuilt, rebuilt]);
});

test("after an edit to the file, the classes' vectors are made only for what changed", async () => {
  const file = fileWith('instruments.ttl', readFileSync(EXAMPLE));
  const options = { model: folderWith(tinyModelFiles()), cacheFolder: folderWith() };
  async function embedded() {
    const totals = [];
    const onProgress = ({ task, total }) => task === 'embed' && totals.push(total);
    await (await open(file, { ...options, onProgress })).prepare();
    return totals[0];
  }
  expect(await embedded()).toBeGreaterThan(200);
  writeFileSync(file, readFileSync(file, 'utf8').replace('"viola"@en', '"bratsche"@en'));
  // Its label, and its label with its definition.
  expect(await embedded()).toBe(2);
});
