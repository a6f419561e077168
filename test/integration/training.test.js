import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { evaluate, evaluateCategories, startServer, Workspace } from 'ontograft';
import { Client } from 'ontograft/client';
import { packagePath } from '#src/runtime/package';
import { pythonWithRequirements } from '#src/training/python';
import { BIN, jsonLines, ontograft } from '../support/cli.js';
import { data, EXAMPLE, fileWith, folderWith } from '../support/files.js';
import { freePort, start } from '../support/servers.js';

const LONG = 600_000;
const label = 'baritone saxophone';
const newFolder = () => join(folderWith(), 'model');
const labels = (list) => list.map((one) => one.label);

/** These are bounded by epochs, not by the clock, so that they do the same on any machine. */
async function train(...args) {
  const { status, stdout, stderr } = await ontograft(['train', ...args, '--format', 'json']);
  expect([status, status && stderr]).toEqual([0, 0]);
  return { ...JSON.parse(stdout), stderr };
}

test(
  'the default recipe goes on after a kill, and its folder serves',
  async () => {
    const output = newFolder();
    const args = [EXAMPLE, '--epochs', '1', '--output', output];
    const killed = spawn(process.execPath, [BIN, 'train', ...args], { stdio: 'ignore' });
    const exited = once(killed, 'exit');
    const journal = `${output}.partial/journal.json`;
    const hasCheckpoint = () => existsSync(journal) && JSON.parse(readFileSync(journal, 'utf8')).courses.length > 0;
    while (!hasCheckpoint() && killed.exitCode === null) await sleep(50);
    killed.kill('SIGKILL');
    await exited;
    expect(existsSync(output)).toBe(false);

    const { courses, mixes, stderr } = await train(...args);
    expect(stderr).toContain(`Going on from step ${courses[0].steps}`);
    expect(courses.map(({ epochs }) => epochs)).toEqual([1, 1]);
    expect(mixes.filter(({ chosen }) => chosen)).toHaveLength(1);
    const manifest = JSON.parse(readFileSync(join(output, 'ontograft-model.json'), 'utf8'));
    expect(readdirSync(output).sort()).toEqual([...manifest.networks, 'ontograft-model.json'].sort());
    expect(readdirSync(join(output, '..'))).toEqual(['model']);

    // The folder holds all that it needs.
    const env = { ONTOGRAFT_MODELS: folderWith() };
    const placed = await ontograft(['place', EXAMPLE, label, '--model', output, '--format', 'jsonl'], { env });
    expect(jsonLines(placed.stdout)[0].parents[0].label).toBe('saxophone');
    expect(readdirSync(env.ONTOGRAFT_MODELS)).toEqual([]);
  },
  LONG,
);

test(
  "the paper's pipeline learns from the ontology and a corpus, and streams its search before its selection",
  async () => {
    const mention = { label: 'sax', context: { left: 'She played the ', right: ' all night.' } };
    const rows = [
      { ...mention, class: 'saxophone' },
      { ...mention, class: 'no such class' },
    ];
    const mentions = fileWith('mentions.jsonl', rows.map((row) => JSON.stringify(row)).join('\n'));
    const flags = ['--recipe', 'paper', '--mentions', mentions, '--epochs', '0.7', '--output', newFolder()];
    const { output, courses, stderr } = await train(EXAMPLE, ...flags);
    expect(stderr).toMatch(/1 of the 2 mentions/);
    expect(courses[1].lastLoss).toBeLessThan(courses[1].firstLoss);

    const workspace = await Workspace.open(EXAMPLE, { model: output });
    const server = await startServer([workspace], { port: 0 });
    try {
      const client = await Client.connect(server.url);
      const stages = [];
      const onUpdate = (stage, { method, edges }) => stages.push({ stage, method, edges });
      const selected = await client.call(
        'place',
        { label, method: 'cross-encoder', candidates: 10, wait: true },
        { onUpdate },
      );
      expect(stages).toMatchObject([
        { stage: 'lexical', method: 'index' },
        { stage: 'search', method: 'bi-encoder' },
      ]);
      expect(selected).toMatchObject({ method: 'cross-encoder', complete: true });
      const ends = ({ edges }) => edges.map(({ parent, child }) => `${parent.id} ${child?.id}`);
      expect(ends(selected)).not.toEqual(ends(stages[1]));
      expect(ends(selected).sort()).toEqual(ends(stages[1]).sort());
      const searched = await workspace.place({ label, method: 'bi-encoder', hide: 'bass saxophone' });
      expect(labels(searched.parents)).toContain('saxophone');
      expect(JSON.stringify(searched)).not.toContain('bass saxophone');
    } finally {
      await server.close();
      workspace.close();
    }
  },
  LONG,
);

test(
  'a fine-tuned network tells categories, and computes in ONNX what it did in PyTorch',
  async () => {
    const some = (part, every) => {
      const rows = gunzipSync(readFileSync(data('toplevel', `${part}.jsonl.gz`)))
        .toString()
        .trim()
        .split('\n');
      return fileWith('set.jsonl', rows.filter((_, row) => row % every === 0).join('\n'));
    };
    const { output, courses } = await train(
      some('train', 20),
      '--recipe',
      'categories',
      '--epochs',
      '1',
      '--output',
      newFolder(),
    );
    // The float export is held to a thousandth by the command itself. This is the eight-bit one.
    expect(courses[0].exportError).toBeLessThan(0.15);
    const tuned = await evaluateCategories(some('dev', 20), { model: output });
    expect(tuned.model).toBe(output);
    // The commonest category alone gives 0.41.
    expect(tuned.microF1).toBeGreaterThan(0.55);
    expect(tuned.microF1).not.toBe((await evaluateCategories(some('dev', 20))).microF1);
  },
  LONG,
);

test(
  'a chat model is tuned with LoRA, served by llama.cpp, and asked to select',
  async () => {
    const flags = ['--recipe', 'llm', '--model', 'none', '--epochs', '0.1', '--output', newFolder()];
    const { output, courses } = await train(EXAMPLE, ...flags);
    expect(courses[0].lastLoss).toBeLessThan(courses[0].firstLoss);
    expect(readdirSync(join(output, 'adapter'))).toContain('adapter_model.safetensors');
    expect(JSON.parse(readFileSync(join(output, 'chat/config.json'), 'utf8')).dtype).toBe('bfloat16');

    const port = await freePort();
    const llmUrl = `http://127.0.0.1:${port}/v1`;
    const args = ['--model', 'chat.gguf', '--host', '127.0.0.1', '--port', String(port), '--ctx-size', '4096'];
    const stop = await start(process.env.LLAMA_SERVER ?? 'llama-server', args, output, `${llmUrl}/models`);
    try {
      // A fault in the file's weights or vocabulary would garble this.
      const messages = [{ role: 'user', content: 'What is the capital of France?' }];
      const body = JSON.stringify({ messages, temperature: 0, max_tokens: 30 });
      expect(await (await fetch(`${llmUrl}/chat/completions`, { method: 'POST', body })).text()).toContain('Paris');

      const options = { model: 'none', method: 'llm', llmUrl, llmExplain: true, llmSeconds: 300, sample: 6, k: [1] };
      const { all, unselected } = await evaluate(EXAMPLE, options);
      expect(unselected).toBeLessThan(all.cases);
    } finally {
      await stop();
    }
  },
  LONG,
);

test(
  'a chat model learns in float32 on a CPU that would emulate bfloat16',
  async () => {
    const script = `
import chat, torch
chat.DEVICE, chat.has_fast_bfloat16 = torch.device("cpu"), lambda: False
print(*{weight.dtype for weight in chat.Chat("HuggingFaceTB/SmolLM2-135M-Instruct").parameters()})`;
    const python = await pythonWithRequirements(console.error);
    const options = { cwd: packagePath('trainer'), encoding: 'utf8', stdio: 'pipe' };
    expect(execFileSync(python, ['-c', script], options)).toBe('torch.float32\n');
  },
  LONG,
);

test(
  'a base that does not exist is named, and leaves nothing behind',
  async () => {
    const output = newFolder();
    const base = folderWith();
    const { status, stderr } = await ontograft([
      'train',
      EXAMPLE,
      '--recipe',
      'paper',
      '--base',
      base,
      '--output',
      output,
    ]);
    expect([status, stderr]).toEqual([1, expect.stringContaining(`error (training-failed): ${base} does not load`)]);
    expect(readdirSync(join(output, '..'))).toEqual([]);
  },
  LONG,
);
