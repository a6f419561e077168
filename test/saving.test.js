import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { applyPatch } from 'diff';
import { startServer } from 'ontograft';
import { Client } from 'ontograft/client';
import { Random } from '#src/runtime/random';
import { BIN, ontograft } from './support/cli.js';
import { DOCUMENTS } from './support/documents.js';
import { EXAMPLE, fileWith, folderWith } from './support/files.js';
import { AWKWARD_TEXTS, PATCHABLE } from './support/patchable.js';
import { open } from './support/workspaces.js';

const example = () => fileWith('instruments.ttl', readFileSync(EXAMPLE));
const leaf = (label, parent = 'X:1') => ({ classes: [{ label, parents: [parent] }] });

function stateOf(workspace) {
  const edges = [...workspace.edges()];
  const ids = [...new Set(edges.map(({ parent }) => parent.id))].filter((id) => id.startsWith('http')).sort();
  const described = ids.map((id) => workspace.verbalise(id));
  return {
    edges: edges.map((edge) => JSON.stringify(edge)).sort(),
    classes: described.map(({ synonyms, axioms, ...rest }) => [
      rest,
      synonyms.toSorted(),
      axioms.map(({ functional }) => functional),
    ]),
  };
}

function randomChange(workspace, random, step, withRestrictions) {
  const ids = stateOf(workspace).classes.map(([{ id }]) => id);
  const text = (role) => `${random.pick(AWKWARD_TEXTS)} ${role} ${step}`;
  if (random.chance(0.2)) return { synonyms: [{ class: random.pick(ids), synonym: text('synonym') }] };
  const { parent, child } = random.pick([...workspace.edges()].filter((edge) => ids.includes(edge.parent.id)));
  const first = {
    label: text('label'),
    definition: text('definition'),
    synonyms: [text('name')],
    parents: [parent.id],
    children: child ? [child.id] : [],
    restrictions: withRestrictions && random.chance(0.4) ? [`R:1 some ${random.pick(ids)}`] : [],
  };
  return { classes: [first, ...(random.chance(0.3) ? [{ label: text('second'), parents: [first.label] }] : [])] };
}

const FORMS = {
  'as written': (text) => text,
  'with CRLF and a byte-order mark': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
};
const cases = Object.entries(PATCHABLE).flatMap(([syntax, text]) =>
  Object.entries(FORMS).map(([form, save]) => [syntax, form, save(text)]),
);
cases.push(['Turtle', 'in UTF-16', Buffer.from(`\uFEFF${PATCHABLE.Turtle}`, 'utf16le')]);
cases.push([
  'RDF/XML',
  'in Latin-1',
  Buffer.from(PATCHABLE['RDF/XML'].replace('?>', ' encoding="ISO-8859-1"?>'), 'latin1'),
]);

test.each(cases)(
  'random edits of %s %s give the state of a fresh load, and undo restores the bytes',
  async (syntax, form, content) => {
    const file = fileWith('x.owl', content);
    const workspace = await open(file);
    const random = new Random(syntax.length + form.length);
    const history = [];
    for (let step = 0; step < 10; step++) {
      history.push([readFileSync(file), stateOf(workspace)]);
      const { diff } = await workspace.apply(randomChange(workspace, random, step, syntax !== 'SKOS'));
      if (form === 'as written')
        expect(applyPatch(history.at(-1)[0].toString(), diff)).toBe(readFileSync(file, 'utf8'));
    }
    expect(stateOf(workspace)).toEqual(stateOf(await open(file)));
    if (form.includes('CRLF')) expect(readFileSync(file, 'utf8')).not.toMatch(/[^\r]\n/);
    for (const [bytes, state] of history.reverse()) {
      await workspace.undo();
      expect([readFileSync(file).equals(bytes), stateOf(workspace)]).toEqual([true, state]);
    }
  },
);

test.each([
  ['x.ttl.gz', gzipSync(DOCUMENTS.Turtle)],
  ['x.owl', DOCUMENTS['N-Triples']],
  ['x.owl', DOCUMENTS.TriG],
  ['x.json', DOCUMENTS['OBO Graphs']],
])('%s in a release format is never written, but can be exported from', async (name, content) => {
  const file = fileWith(name, content);
  const workspace = await open(file);
  await expect(workspace.apply(leaf('new'))).rejects.toMatchObject({
    code: 'unwritable',
    message: expect.stringContaining('--export'),
  });
  expect(readFileSync(file).equals(Buffer.from(content))).toBe(true);
  expect((await workspace.export({ ...leaf('new'), format: 'sparql' })).text).toContain('INSERT');
});

test('a batch is all or nothing', async () => {
  const file = fileWith('x.obo', PATCHABLE.OBO);
  const classes = [...leaf('good').classes, ...leaf('bad', 'X:9').classes];
  await expect((await open(file)).apply({ classes })).rejects.toThrow('X:9');
  expect(readFileSync(file, 'utf8')).toBe(PATCHABLE.OBO);
});

test('a save keeps the mode, follows a link, and leaves nothing behind', async () => {
  const file = fileWith('x.obo', PATCHABLE.OBO);
  const link = join(folderWith(), 'link.obo');
  chmodSync(file, 0o664);
  symlinkSync(file, link);
  await (await open(link)).apply(leaf('new'));
  expect([statSync(file).mode & 0o777, lstatSync(link).isSymbolicLink(), readdirSync(dirname(file))]).toEqual([
    0o664,
    true,
    ['x.obo'],
  ]);
  expect(readFileSync(file, 'utf8')).toContain('name: new');
});

test('neither a save nor an undo overwrites what someone else wrote', async () => {
  const file = fileWith('x.obo', PATCHABLE.OBO);
  const workspace = await open(file);
  await workspace.apply(leaf('first'));
  appendFileSync(file, '! a note\n');
  await expect(workspace.apply(leaf('second'))).rejects.toMatchObject({ code: 'file-changed' });
  await expect(workspace.undo()).rejects.toMatchObject({ code: 'file-changed' });
  await workspace.refresh();
  await workspace.apply(leaf('second'));
  expect(readFileSync(file, 'utf8')).toMatch(/first[^]*second[^]*a note/);
});

test('of writers that race, each is saved or is told that it was not', async () => {
  const file = fileWith('x.obo', PATCHABLE.OBO);
  const writers = await Promise.all([1, 2, 3, 4].map(() => open(file)));
  const outcomes = await Promise.allSettled(writers.map((writer, number) => writer.apply(leaf(`writer ${number}`))));
  const saved = outcomes.flatMap(({ status }, number) => (status === 'fulfilled' ? `writer ${number}` : []));
  expect(readFileSync(file, 'utf8').match(/writer \d/g)).toEqual(saved);
  expect(outcomes.filter(({ reason }) => reason?.code === 'file-changed')).toHaveLength(3);
});

test.each([1, 2, 3, 4, 5, 6])('a kill at step %d of a save leaves the old file or the new one', async (step) => {
  const file = example();
  const before = readFileSync(file, 'utf8');
  const after = applyPatch(before, (await (await open(file)).preview(leaf('kazoo horn', 'drum'))).diff);
  const child = spawn(process.execPath, [BIN, 'add', file, '--label', 'kazoo horn', '--parent', 'drum', '--write']);
  let seen = 0;
  const watcher = watch(dirname(file), () => ++seen === step && child.kill('SIGKILL'));
  await once(child, 'exit');
  watcher.close();
  expect([before, after]).toContain(readFileSync(file, 'utf8'));
});

test('a change from an older revision is applied only if it still comes to the same', async () => {
  const workspace = await open(fileWith('x.obo', PATCHABLE.OBO));
  const between = (label) => ({ revision: 1, classes: [{ label, parents: ['X:1'], children: ['X:2'] }] });
  await workspace.apply(between('first'));
  await expect(workspace.apply(between('second'))).rejects.toMatchObject({
    code: 'stale-change',
    message: expect.stringMatching(/no longer remove .* SubClassOf 'X 1'/),
  });
  await expect(workspace.apply({ ...leaf('first'), revision: 1 })).rejects.toMatchObject({ code: 'stale-change' });
  expect((await workspace.apply({ ...leaf('third'), revision: 1 })).revision).toBe(3);
});

test('a server uses a new class at once, tells its clients, and reloads what someone else wrote', async () => {
  const file = example();
  const server = await startServer([await open(file)], { port: 0 });
  const client = await Client.connect(server.url);
  const nextRevision = () => new Promise((resolve) => client.on('revision', resolve));
  const firstParent = async () => (await client.call('place', { label: 'bass crumhorn', wait: true })).parents[0].label;
  try {
    const [announced] = await Promise.all([
      nextRevision(),
      client.call('change/apply', leaf('crumhorn', 'reed instrument')),
    ]);
    expect(announced).toEqual({ ontology: 'instruments', revision: 2, cause: 'change' });
    expect(await firstParent()).toBe('crumhorn');
    const withCrumhorn = readFileSync(file);
    await client.call('change/undo', {});
    expect(await firstParent()).not.toBe('crumhorn');

    writeFileSync(file, withCrumhorn);
    expect(await nextRevision()).toMatchObject({ revision: 4, cause: 'reload' });
    expect(await firstParent()).toBe('crumhorn');
  } finally {
    await server.close();
  }
});

describe('ontograft add', () => {
  test('prints the diff and touches nothing, until it is told to write', async () => {
    const file = example();
    const before = readFileSync(file, 'utf8');
    const args = [
      'add',
      file,
      '--label',
      'double-reed instrument',
      '--parent',
      'reed instrument',
      '--child',
      'oboe',
      '--child',
      'bassoon',
    ];
    const { stdout, stderr } = await ontograft(args);
    expect(readFileSync(file, 'utf8')).toBe(before);
    expect(stderr).toContain("removed: oboe SubClassOf 'reed instrument'");
    await ontograft([...args, '--write']);
    expect(readFileSync(file, 'utf8')).toBe(applyPatch(before, stdout));
  });

  test('takes the table that place printed', async () => {
    const file = example();
    const terms =
      'label,definition\nbass crumhorn,A crumhorn of low pitch.\ncrumhorn,A reed instrument with a curved end.\n';
    const table = await ontograft(['place', file, '--model', 'none', '--together', '--format', 'tsv', '--input', '-'], {
      input: terms,
    });
    expect((await ontograft(['add', file, '--input', '-', '--write'], { input: table.stdout })).status).toBe(0);
    expect((await open(file)).verbalise('bass crumhorn')).toMatchObject({
      definition: 'A crumhorn of low pitch.',
      axioms: [{ english: 'Every bass crumhorn is a crumhorn.' }],
    });
  });
});
