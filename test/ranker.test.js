import { readFileSync } from 'node:fs';
import { Workspace } from 'ontograft';
import { packagePath } from '#src/runtime/package';
import { readTerms } from '#src/syntax/terms/read';
import { EXAMPLE, folderWith, some, turtleFile } from './support/files.js';
import { open } from './support/workspaces.js';

let workspace;
beforeAll(async () => (workspace = await Workspace.open(EXAMPLE, { model: 'none' })));
afterAll(() => workspace.close());

const labels = (list, count) => list.slice(0, count).map(({ label }) => label);
const place = (request) => workspace.place(request);

const placeIn = async (turtle, request) => (await open(turtleFile(turtle))).place(request);

test('a label alone finds its parent, with reasons', async () => {
  const { edges, parents, complete, method, usedEncoder } = await place({ label: 'baritone saxophone' });
  expect({ complete, method, usedEncoder }).toEqual({ complete: true, method: 'learned', usedEncoder: false });
  expect(edges[0]).toMatchObject({ parent: { label: 'saxophone' }, child: null });
  expect(parents[0].score).toBeGreaterThan(0.5);
  expect(parents[0].reasons.join()).toMatch(/name|closest/);
});

test('a definition places a term whose label says nothing, and is given as the reason', async () => {
  const definition = 'A bowed string instrument with two strings, from China.';
  for (const text of [definition, `An erhu is a kind of ${definition.slice(2)}`]) {
    const { parents } = await place({ label: 'erhu', definition: text });
    expect(parents[0].label).toBe('bowed string instrument');
    expect(parents[0].reasons).toContain('the definition begins “bowed string instrument”');
  }
});

test('weak evidence is called weak', async () => {
  const { parents } = await place({ label: 'zzyzx' });
  expect(parents[0].score).toBeLessThan(1 / 3);
  expect(parents[0].reasons).toContain('weak evidence');
});

test.each([
  ['a synonym', { synonyms: ['sopranino saxophone'] }, 'saxophone'],
  ['a proposed parent', { parent: 'drum' }, 'drum'],
  ['a misspelt proposed parent', { parent: 'brass instrumnet' }, 'brass instrument'],
  [
    'an abbreviation in the context',
    { context: { left: 'She plays the zany zulu yellow trombone (', right: ') at night.' }, label: 'ZZYT' },
    'trombone',
  ],
  ['a definition in the context', { context: { left: 'The ', right: ' is a flute of bamboo. It is old.' } }, 'flute'],
])('%s is evidence', async (_, evidence, parent) => {
  expect(labels((await place({ label: 'zzyzx', ...evidence })).parents, 1)).toEqual([parent]);
});

test('a term can have several parents', async () => {
  const { parents } = await place({ label: 'electric cello', definition: 'A cello that is an electric instrument.' });
  expect(labels(parents, 2).sort()).toEqual(['cello', 'electric instrument']);
});

test('existing classes move under a more general term', async () => {
  const definition = 'A reed instrument that is sounded by a double reed.';
  const { children, edges } = await place({ label: 'double-reed instrument', definition });
  expect(labels(children, 6)).toEqual(expect.arrayContaining(['oboe', 'bassoon']));
  expect(children.find(({ label }) => label === 'oboe').reasons).toContain(
    'its definition says “double”, as the label does',
  );
  expect(edges.some(({ parent, child }) => parent.label === 'reed instrument' && child)).toBe(true);
});

test('a restriction can be one that the ontology does not have yet', async () => {
  const organs = ['lung', 'liver', 'heart', 'skin', 'bone', 'brain', 'spleen'];
  const turtle = organs
    .map((organ) => `:${organ} rdfs:subClassOf :organ .`)
    .concat(
      organs.slice(1).map((organ) => `:${organ}_cyst rdfs:subClassOf :cyst, ${some(':locatedIn', `:${organ}`)} .`),
    );
  const { restrictions } = await placeIn(turtle.join('\n'), { label: 'lung cyst' });
  expect(restrictions[0]).toMatchObject({
    id: 'ObjectSomeValuesFrom(<http://x/locatedIn> <http://x/lung>)',
    label: 'something that is located in some lung',
  });
});

test.each([
  ['Violin', 'violin'],
  ['fiddle', 'violin'],
  ['snare-drums', 'snare drum'],
])('"%s" is a duplicate of %s', async (label, original) => {
  const [first] = (await place({ label })).duplicates;
  expect(first.label).toBe(original);
  expect(first.score).toBeGreaterThan(0.5);
});

test('an obsolete duplicate comes with its replacement, and is used nowhere else', async () => {
  const { duplicates, ...rest } = await place({ label: 'hautboy', top: 200 });
  expect(duplicates.find(({ replacedBy }) => replacedBy)).toMatchObject({
    label: 'obsolete hautboy',
    replacedBy: [{ label: 'oboe' }],
  });
  expect(JSON.stringify(rest)).not.toContain('obsolete');
});

test('a class that is placed again finds its parent, and nothing that would make a cycle', async () => {
  const { parents, children, duplicates } = await place({
    label: 'wind instrument',
    hide: 'wind instrument',
    top: 200,
  });
  expect(labels(parents, 3)).toContain('musical instrument');
  expect(labels(parents).filter((label) => /^(wind|woodwind|brass) instrument|oboe/.test(label))).toEqual([]);
  expect(labels(children)).not.toContain('musical instrument');
  expect(labels(duplicates)).not.toContain('wind instrument');
});

test('every list is best first, and holds probabilities', async () => {
  const file = packagePath('ontologies', 'new-instruments.csv');
  for (const { request } of await readTerms(readFileSync(file), file)) {
    const { edges, parents, children, restrictions, duplicates } = await place({ ...request, complexEdges: true });
    for (const list of [edges, parents, children, restrictions, duplicates]) {
      const scores = list.map(({ score }) => score);
      expect(scores).toEqual(scores.filter((score) => score >= 0 && score <= 1).toSorted((a, b) => b - a));
    }
    expect(edges.some(({ parent }) => parent.id.startsWith('ObjectSome'))).toBe(true);
  }
});

test('together, a term goes under another of the batch, and never in a circle', async () => {
  const terms = [
    { label: 'bass crumhorn', definition: 'A crumhorn of low pitch.' },
    { label: 'crumhorn', definition: 'A reed instrument with a curved end.' },
  ];
  const [bass, crumhorn] = await workspace.placeTogether({ terms });
  expect(bass.parents[0]).toMatchObject({ id: 'urn:ontograft:new:crumhorn', label: 'crumhorn' });
  expect(crumhorn.parents[0].label).toBe('reed instrument');
  expect(labels(crumhorn.parents)).not.toContain('bass crumhorn');
  expect(labels((await place(terms[0])).parents)).not.toContain('crumhorn');
});

test('adaptation is seeded, and cached', async () => {
  const cacheFolder = folderWith();
  const run = async () => {
    const tasks = new Set();
    const fresh = await open(EXAMPLE, { cacheFolder, onProgress: ({ task }) => tasks.add(task) });
    return [await fresh.place({ label: 'bass trombone' }), [...tasks]];
  };
  const expected = await place({ label: 'bass trombone' });
  expect(await run()).toEqual([expected, ['adapt']]);
  expect(await run()).toEqual([expected, []]);
});

test.each([
  ['one class', ':Cat a owl:Class .', 'wild cat'],
  ['no words', ':X_001 rdfs:subClassOf :X_002 .', '???'],
  ['Chinese labels', ':A rdfs:label "细胞" . :B rdfs:label "神经细胞" ; rdfs:subClassOf :A .', '肌肉细胞'],
])('an ontology with %s gets an answer', async (_, turtle, label) => {
  const { parents } = await placeIn(turtle, { label });
  expect(parents[0].score).toBeGreaterThan(0);
});
