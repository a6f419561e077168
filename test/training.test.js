import { chmodSync, copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { evaluate, train } from 'ontograft';
import { Encoder } from '#src/models/encoder';
import { markers, PAIR } from '#src/models/markers';
import { loadVocabulary } from '#src/models/tokens';
import { sigmoid } from '#src/placement/learning/probability';
import { regress } from '#src/placement/learning/regression';
import { edgeInput, mentionInput } from '#src/placement/paper/inputs';
import { asChild, asPair, asParent } from '#src/placement/tuned/inputs';
import { Random } from '#src/runtime/random';
import { categoryInput } from '#src/toplevel/tuned-classifier';
import { runCourse } from '#src/training/course';
import { readCorpus } from '#src/training/mentions';
import { bestMix } from '#src/training/mixing';
import { Workshop } from '#src/training/workshop';
import { ontograft } from './support/cli.js';
import { EXAMPLE, fileWith, folderWith, turtleFile } from './support/files.js';
import { snapshotOf } from './support/snapshots.js';
import { tinyModelFiles } from './support/tiny-model.js';
import { open } from './support/workspaces.js';

const label = 'baritone saxophone';

describe('model format 1', () => {
  const mix = { parents: [0.2, -0.5, 1, 1, 1, 0.5, 0.3], children: [-0.2, -0.7, 0.9, 1.3, 0.6, -1.5] };
  function trainedFolder(changes, networks = ['encoder', 'subsumption', 'subsumption-cross']) {
    const manifest = { format: 1, recipe: 'ranker', base: 'tiny', seconds: 1, networks, mix, ...changes };
    const files = networks.flatMap((role) =>
      Object.entries(tinyModelFiles()).map(([name, bytes]) => [`${role}/${name}`, bytes]),
    );
    return folderWith({ ...Object.fromEntries(files), 'ontograft-model.json': JSON.stringify(manifest) });
  }
  const place = async (model, options) => (await open(EXAMPLE, { model })).place({ label, ...options });

  test('fixes what the networks read', async () => {
    const [cat, pet] = [{ label: 'cat', definition: 'A\nfeline.' }, { label: 'pet' }];
    const snapshot = await snapshotOf(':Cat rdfs:subClassOf :Pet .');
    expect([
      mentionInput({ label: 'cat', context: { left: 'my ', right: ' purrs' } }),
      mentionInput(cat),
      edgeInput(snapshot, { parent: snapshot.classNumber('http://x/Pet'), child: -1 }).toLowerCase(),
      asChild(cat),
      asParent(pet),
      asPair(cat, pet),
      categoryInput(cat),
    ]).toEqual([
      'my\uFDD0cat\uFDD1purrs',
      '\uFDD0cat\uFDD1A feline.',
      'pet\uFDD2\uFDD4\uFDD3',
      '\uFDD3cat: A feline.',
      '\uFDD2pet',
      'cat: A feline.\uFDEFpet',
      'cat\uFDEFA feline.',
    ]);
    expect(asParent({ label: `a${markers.child}b${PAIR}c` })).toBe('\uFDD2a b c');
  });

  test('a mix of zeros changes nothing, and its first weight shifts the log-odds', async () => {
    const plain = await place(folderWith(tinyModelFiles()));
    const withBias = (bias) =>
      trainedFolder({ mix: { parents: [bias, 0, 0, 0, 0, 0, 0], children: [0, 0, 0, 0, 0, 0] } });
    const odds = ({ parents: [{ score }] }) => Math.log(score / (1 - score));
    expect((await place(withBias(0))).edges).toEqual(
      plain.edges.map((edge) => ({ ...edge, score: expect.closeTo(edge.score) })),
    );
    const shifted = await place(withBias(1));
    expect(odds(shifted)).toBeCloseTo(odds(plain) + 1);
    expect(shifted.parents[0].reasons).toContain('the model that was trained on this ontology favours it');
  });

  test('a class that is added after training can be a parent', async () => {
    const file = join(folderWith(), 'instruments.ttl');
    copyFileSync(EXAMPLE, file);
    const model = trainedFolder();
    const workspace = await open(file, { model });
    await workspace.prepare();
    expect(workspace.status().model).toBe(model);
    await workspace.apply({ classes: [{ label: 'glass saxophone', parents: ['saxophone'] }] });
    const { parents } = await workspace.place({ label: 'small glass saxophone' });
    expect(parents.find((parent) => parent.label === 'glass saxophone').score).toBeGreaterThan(0);
  });

  test.each([
    [{ format: 2 }, /later release/],
    [{ mix: { parents: [1], children: [] } }, /ontograft-model.json cannot be read/],
    [{ networks: ['encoder', 'subsumption'] }, /needs a cross-encoder/],
  ])('refuses a manifest with %j', (changes, message) =>
    expect(place(trainedFolder(changes))).rejects.toThrow(message),
  );

  test('names a network that is lost', () => {
    const model = trainedFolder({ networks: ['encoder', 'subsumption', 'subsumption-cross'] }, ['encoder']);
    return expect(place(model)).rejects.toThrow(/has lost its folder "subsumption/);
  });

  test.each(['bi-encoder', 'cross-encoder'])('%s says how to get its model', (method) =>
    expect(place(trainedFolder(), { method })).rejects.toThrow(/--recipe paper/),
  );

  test('is not evaluated on the classes that it was trained on, nor trained again', async () => {
    await expect(evaluate(EXAMPLE, { model: trainedFolder() })).rejects.toThrow(/--cases or --new/);
    await expect(train(EXAMPLE, { model: trainedFolder() })).rejects.toThrow(/trained already/);
  });
});

test('a long pair is cut to fit, and keeps some of each text', async () => {
  const { tokenise } = await loadVocabulary(folderWith(tinyModelFiles()));
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 1, max: 300 }), (first, second) => {
      const whole = tokenise(`oboe${PAIR}horn`).ids.length - 2 + first + second;
      const { ids, types } = tokenise('oboe '.repeat(first) + PAIR + 'horn '.repeat(second));
      expect([ids.length, types.length]).toEqual([Math.min(whole, 128), ids.length]);
      const count = (word) => ids.filter((id) => id === tokenise(word).ids[1]).length;
      expect(count('oboe')).toBeGreaterThanOrEqual(Math.min(first, 60));
      expect(count('horn')).toBeGreaterThanOrEqual(Math.min(second, 60));
    }),
  );
});

test('regression finds what the prior lacks', () => {
  const random = new Random(1);
  const observations = Array.from({ length: 5_000 }, () => {
    const [prior, useful, noise] = [1, 2, 3].map(() => 4 * random.next() - 2);
    return { prior, features: [useful, noise], isRight: random.chance(sigmoid(prior + 1.5 * useful)), weight: 1 };
  });
  expect(regress(observations, 2)).toEqual([expect.closeTo(1.5, 0.7), expect.closeTo(0, 0.7)]);
  expect(regress([], 2)).toEqual([0, 0]);
});

test.each([
  ['tuned', (candidate, right) => Number(candidate === right), 1],
  ['default', () => 0, 0.5],
])('cross-validation chooses the %s ranker', (name, feature, edgeAt1) => {
  const trials = Array.from({ length: 50 }, (_, group) => ({
    group,
    parents: [group % 2],
    children: [],
    branches: [0, 1].map((candidate) => ({ candidate, score: 0.5, children: [] })),
    features: [0, 1].map((candidate) => ({ parent: [feature(candidate, group % 2)], children: [] })),
  }));
  const choices = ['default', 'tuned'].map((one, parents) => ({ name: one, parents, children: 0 }));
  expect(bestMix(trials, choices).reports.filter(({ chosen }) => chosen)).toEqual([{ name, edgeAt1, chosen: true }]);
});

describe('a course', () => {
  /** Each step takes a second of the workshop's clock. */
  async function run({
    until,
    epochs,
    failAt,
    folder = folderWith(),
    state = { steps: 0, seconds: 0, startedAt: 0, lastLoss: 0 },
  }) {
    const steps = [];
    let recorded = { ...state };
    const workshop = {
      seconds: state.seconds,
      course: () => state,
      checkpoint: () => join(folder, 'checkpoint'),
      record: () => (recorded = { ...state }),
    };
    function call(method, batch, rate) {
      if (method === 'save') writeFileSync(batch, '');
      if (method !== 'step') return undefined;
      if (workshop.seconds++ === failAt) throw new Error('killed');
      return steps.push({ batch, rate });
    }
    const job = { seed: 1, workshop, trainer: { call }, resources: { onProgress() {} }, onStep() {} };
    const examples = [...Array(10).keys()];
    await runCourse(job, { examples, batchSize: 3, batchOf: (batch) => batch, rate: 1, epochs, until }).catch(() => {});
    return { steps, folder, state: recorded };
  }

  test('shows each example once an epoch', async () => {
    const { steps } = await run({ until: 1_000, epochs: 2 });
    expect(steps.flatMap(({ batch }) => batch).sort()).toEqual([...Array(10).keys()].flatMap((one) => [one, one]));
  });

  test('ends with its time, at a rate that has risen and fallen', async () => {
    const rates = (await run({ until: 100, epochs: 1_000 })).steps.map(({ rate }) => rate);
    expect(rates).toHaveLength(100);
    expect([rates[0], rates[5], rates[99]]).toEqual([expect.closeTo(0.1), 1, expect.closeTo(0.01)]);
  });

  test('goes on from its last checkpoint as if nothing had happened', async () => {
    const course = { until: 100, epochs: 1_000 };
    const { folder, state } = await run({ ...course, failAt: 70 });
    expect((await run({ ...course, folder, state })).steps).toEqual((await run(course)).steps.slice(60));
  });
});

test('a corpus is read in our form and in that of the paper', async () => {
  const snapshot = await snapshotOf(':Cat rdfs:subClassOf :Pet ; rdfs:label "cat" .');
  const rows = [
    { label: 'puss', class: 'cat' },
    { mention: 'moggy', context_left: 'the ', context_right: ' sat', label_concept: 'http://x/Cat' },
    { mention: 'dog', context_left: '', context_right: '', label_concept: 'SCTID-less' },
  ];
  const read = (some, warn) =>
    readCorpus(fileWith('m.jsonl', some.map((row) => JSON.stringify(row)).join('\n')), snapshot, warn);
  const warnings = [];
  expect([...(await read(rows, (warning) => warnings.push(warning)))]).toEqual([
    ['http://x/Cat', [{ label: 'puss' }, { label: 'moggy', context: { left: 'the ', right: ' sat' } }]],
  ]);
  expect(warnings).toEqual([expect.stringMatching(/1 of the 3 mentions/)]);
  await expect(read(rows.slice(2))).rejects.toThrow(/Give the ontology/);
  await expect(read([{ label: 'puss' }])).rejects.toThrow(/row 1.*class/);
});

describe('the command', () => {
  const refusal = async (args, env) => (await ontograft(['train', ...args, '--model', 'none'], { env })).stderr;
  function standInForPython(script) {
    const path = fileWith('python.cjs', `#!/usr/bin/env node\n${script}`);
    chmodSync(path, 0o755);
    return { ONTOGRAFT_PYTHON: path };
  }

  test('overwrites nothing', async () => {
    const folder = folderWith({ 'model/notes.txt': 'mine', 'other.partial/notes.txt': 'mine' });
    expect(await refusal([EXAMPLE, '--output', join(folder, 'model')])).toMatch(/exists/);
    await expect(Workshop.open(join(folder, 'other'), 'key')).rejects.toThrow(/holds other work/);
    expect(readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('notes.txt'))).toHaveLength(2);
  });

  test('refuses an ontology that is too small', async () => {
    expect(await refusal([turtleFile(':A rdfs:subClassOf :B .')])).toMatch(/has 1 classes.*takes 20/);
  });

  test('names a Python that does not run, and leaves nothing behind', async () => {
    const folder = folderWith();
    const env = { ONTOGRAFT_PYTHON: join(folder, 'python') };
    expect(await refusal([EXAMPLE, '--output', join(folder, 'model')], env)).toMatch(
      /training-failed.*python does not run/,
    );
    expect(readdirSync(folder)).toEqual([]);
  });

  test.each([
    ['a flag', 'tiny', ['--pooling', 'cls']],
    ["its folder's name", 'sapbert', []],
  ])('keeps what the encoder needs, with the pooling from %s', async (_, name, flags) => {
    const files = Object.entries({ ...tinyModelFiles(), 'model.safetensors': 'large', 'notes.txt': 'mine' });
    const folder = folderWith(Object.fromEntries(files.map(([file, bytes]) => [join(name, file), bytes])));
    const [model, output] = [join(folder, name), join(folder, 'trained')];
    const env = standInForPython(`require('node:readline')
      .createInterface(process.stdin)
      .on('line', (line) => console.log(JSON.stringify({ id: JSON.parse(line).id, result: 'cpu' })));`);
    const settings = ['--recipe', 'llm', '--minutes', '0', '--model', model, '--output', output, ...flags];
    expect(await ontograft(['train', EXAMPLE, ...settings], { env })).toMatchObject({ status: 0 });

    const copy = join(output, 'encoder');
    expect(readdirSync(copy).sort()).toEqual(['1_Pooling', 'onnx', 'tokenizer.json']);
    const encoders = [await Encoder.load(copy), await Encoder.load(model, { pooling: 'cls' })];
    encoders.forEach((encoder) => encoder.close());
    expect(encoders[0].fingerprint).toBe(encoders[1].fingerprint);
  });

  test('quotes what the interpreter printed in place of a reply', async () => {
    const env = standInForPython('console.log("No such environment."); process.exitCode = 3;');
    expect(await refusal([EXAMPLE, '--output', join(folderWith(), 'model')], env)).toMatch(
      /training-failed.*ended with status 3\.\s+No such environment\./,
    );
  });
});
