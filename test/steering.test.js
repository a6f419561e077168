import { readFileSync } from 'node:fs';
import { Store } from 'oxigraph';
import { jsonLines, ontograft } from './support/cli.js';
import { EXAMPLE, fileWith, folderWith, PREFIXES, some, turtleFile } from './support/files.js';
import { open, openMirror } from './support/workspaces.js';

const SPARQL_PREFIXES = `${PREFIXES.replace(/@prefix (.*) \./g, 'PREFIX $1')}PREFIX og: <https://w3id.org/ontograft/vocabulary#>\n`;
const labels = (list) => list.map(({ label }) => label);
const ask = async (workspace, pattern) =>
  JSON.parse((await workspace.query({ query: `${SPARQL_PREFIXES}ASK { ${pattern} }` })).text).boolean;

test.each(['learned', 'index'])('a class or a query limits the candidates of the %s method', async (method) => {
  const workspace = await open(EXAMPLE);
  const parents = async (within) =>
    labels((await workspace.place({ label: 'bass saxophone drum', within, method })).parents);
  expect(await parents('saxophone')).toEqual(expect.arrayContaining(['saxophone']));
  expect((await parents('saxophone')).filter((label) => !label.includes('sax'))).toEqual([]);
  const drums = `${SPARQL_PREFIXES}SELECT ?c { ?c rdfs:label ?label FILTER (STR(?label) IN ("drum", "snare drum")) }`;
  expect((await parents(drums)).sort()).toEqual(['drum', 'snare drum']);
  await expect(parents('SELECT ?c { ?c ?c ?c }')).rejects.toMatchObject({ code: 'not-found' });
});

test('terms come from the store, and placements go out as RDF', async () => {
  const file = turtleFile(
    `:Dog rdfs:subClassOf :Animal, ${some(':eats', ':Meat')} . :wish :term "guide \\"dog\\"" ; :also "helper", "aide" .`,
  );
  const args = [
    'place',
    file,
    '--model',
    'none',
    '--terms-query',
    `${SPARQL_PREFIXES}SELECT * { ?id :term ?label ; :also ?synonym }`,
  ];
  const [{ id, parents }, ...others] = jsonLines((await ontograft([...args, '--format', 'jsonl'])).stdout);
  expect([id, others]).toEqual(['http://x/wish', []]);

  const store = new Store();
  store.load((await ontograft([...args, '--format', 'turtle'])).stdout, { format: 'text/turtle' });
  const [first] = store.query(
    `${SPARQL_PREFIXES}SELECT * { [] rdfs:label ?label ; og:parent [ og:rank 1 ; og:concept ?parent ; og:score ?score ] }`,
  );
  expect([first.get('label').value, first.get('parent').value]).toEqual(['guide "dog"', parents[0].id]);
  expect(Number(first.get('score').value)).toBeCloseTo(parents[0].score, 3);
});

test("a user's queries define the parents and the names", async () => {
  const file = turtleFile(`:Toe rdfs:subClassOf :Digit, ${some(':partOf', ':Foot')} ; :latin "digitus pedis" .`);
  const queries = folderWith({
    'parents.rq': `${SPARQL_PREFIXES}SELECT ?parent ?child { ?child rdfs:subClassOf [ owl:onProperty :partOf ; owl:someValuesFrom ?parent ] }`,
    'names.rq': `${SPARQL_PREFIXES}SELECT ?text ?entity (rdfs:label AS ?property) { ?entity :latin ?text }`,
  });
  const workspace = await open(file, { queries });
  const inner = [...workspace.edges()].filter(({ parent, child }) => child && parent.id.startsWith('http'));
  expect(inner.map(({ parent, child }) => [parent.label, child.label])).toEqual([['foot', 'digitus pedis']]);
  await expect(workspace.preview({ classes: [{ label: 'heel', parents: ['foot'] }] })).rejects.toThrow('parents.rq');
  await expect(open(file, { queries: folderWith({ 'parents.rq': 'SELECT ?child {}' }) })).rejects.toThrow(
    'must select ?parent',
  );
});

test('the store and the derived edges follow a change and its undo', async () => {
  const workspace = await open(fileWith('instruments.ttl', readFileSync(EXAMPLE)));
  const state = async () => [
    await ask(workspace, '?oboe rdfs:label "oboe"@en ; rdfs:subClassOf/rdfs:label "double reed instrument"@en'),
    await ask(workspace, '?oboe rdfs:label "oboe"@en ; rdfs:subClassOf/rdfs:label "reed instrument"@en'),
    await ask(workspace, '?reed rdfs:label "reed instrument"@en ; og:twoHop/rdfs:label "oboe"@en'),
  ];
  expect(await state()).toEqual([false, true, false]);
  await workspace.apply({
    classes: [{ label: 'double reed instrument', parents: ['reed instrument'], children: ['oboe'] }],
  });
  expect(await state()).toEqual([true, false, true]);
  await workspace.undo();
  expect(await state()).toEqual([false, true, false]);
});

test('a result of too many rows is an error, never a shorter result', async () => {
  const workspace = await open(EXAMPLE);
  const query = (tail) =>
    workspace.query({ query: `SELECT ?none { ?a ?b ?c . ?d ?e ?f } ${tail}`, solutionType: 'text/csv' });
  await expect(query('')).rejects.toThrow('1000000 rows');
  expect((await query('LIMIT 2')).text).toBe('none\r\n\r\n\r\n');
});

test('suggestions in a mirror follow its updates, whether they add or rename', async () => {
  const mirror = openMirror('pets');
  const firstParent = async (label) => (await mirror.place({ label })).parents[0]?.label;
  expect(await firstParent('wild cat')).toBeUndefined();
  await mirror.writeGraph(
    undefined,
    Buffer.from(`${PREFIXES}:Dog rdfs:subClassOf :Animal . :Pug rdfs:subClassOf :Dog .`),
    { replace: true },
  );
  expect(await firstParent('guide dog')).toBe('dog');
  await mirror.update(`${SPARQL_PREFIXES}INSERT DATA { :Cat rdfs:subClassOf :Animal }`);
  expect(await firstParent('wild cat')).toBe('cat');
  await mirror.update(`${SPARQL_PREFIXES}INSERT DATA { :Dog rdfs:label "hound" }`);
  expect(await firstParent('guide hound')).toBe('hound');
  await expect(mirror.update(`${SPARQL_PREFIXES}INSERT DATA { GRAPH og:edges { :a :b :c } }`)).rejects.toMatchObject({
    code: 'read-only',
  });
  await expect(mirror.apply({ classes: [{ label: 'pet', parents: ['animal'] }] })).rejects.toMatchObject({
    code: 'read-only',
  });
});
