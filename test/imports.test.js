import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fileWith, folderWith, PREFIXES } from './support/files.js';
import { load } from './support/snapshots.js';
import { open } from './support/workspaces.js';

const ontology = (
  name,
  ...imports
) => `${PREFIXES}:${name} a owl:Ontology ${imports.map((iri) => `; owl:imports <${iri}>`).join('')} .
  :Class_${name} a owl:Class ; rdfs:label "${name}" .`;
const catalog = (entries) => `<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">${entries}</catalog>`;

async function filesOfClasses(files, options) {
  const { facts } = await load(join(folderWith(files), 'edit.ttl'), options);
  return Object.fromEntries(
    facts.classes.map(({ label, document }) => [label, basename(facts.documents[document].location)]),
  );
}

test('the catalog comes before the files beside the ontology, and cycles are fine', async () => {
  const files = await filesOfClasses({
    'edit.ttl': `${ontology('a', 'http://x/b')} :Class_b a owl:Class .`,
    'catalog-v001.xml': catalog('<group xml:base="my imports/"><uri name="http://x/b" uri="right.owl"/></group>'),
    'my imports/right.owl': ontology('b', 'http://x/a', 'http://x/c'),
    'b.ttl': ontology('b'),
    'any name.ofn': 'Ontology(<http://x/c> Import(<http://x/b>) Declaration(Class(<http://x/c1>)))',
  });
  expect(files).toEqual({ a: 'edit.ttl', b: 'right.owl', c1: 'any name.ofn' });
});

test('a file with the name that the IRI ends in will do', async () => {
  expect(
    await filesOfClasses({ 'edit.ttl': ontology('a', 'http://y/2020/b.owl'), 'b.owl': ontology('b') }),
  ).toHaveProperty('b');
});

test('each ontology is a named graph', async () => {
  const { store } = await load(
    join(folderWith({ 'edit.ttl': ontology('a', 'http://x/b'), 'b.ttl': ontology('b') }), 'edit.ttl'),
  );
  expect(store.graphs().sort()).toEqual(['http://x/a', 'http://x/b']);
});

test('a broken import is an error, never a smaller ontology', async () => {
  const files = { 'edit.ttl': ontology('a', 'http://x/b'), 'b.ttl': `${ontology('b')} :x :y` };
  await expect(filesOfClasses(files)).rejects.toThrow(/b\.ttl:\d+/);
});

test('a missing import is a warning that names it, until the file appears', async () => {
  const folder = folderWith({ 'edit.ttl': ontology('a', 'http://x/b') });
  const status = async () => (await open(join(folder, 'edit.ttl'))).status();
  expect(await status()).toMatchObject({ classes: 1, warnings: [expect.stringContaining('<http://x/b>')] });
  writeFileSync(join(folder, 'other.ttl'), ontology('b'));
  expect(await status()).toMatchObject({ classes: 2, warnings: [] });
});

describe('the network', () => {
  let base, requests;
  const pages = {
    '/b': () => ontology('b'),
    '/root': () => ontology('a', `${base}/b`, pathToFileURL(fileWith('private.ttl', ontology('private')))),
    '/context': () => JSON.stringify({ '@context': { Class: 'http://www.w3.org/2002/07/owl#Class' } }),
  };
  const server = createServer((request, response) => {
    requests++;
    response.end(pages[request.url]());
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    base = `http://127.0.0.1:${server.address().port}`;
  });
  beforeEach(() => (requests = 0));
  afterAll(() => server.close().closeAllConnections());

  test('gives imports only on request', async () => {
    const files = { 'edit.ttl': ontology('a', `${base}/b`) };
    expect(await filesOfClasses(files)).toEqual({ a: 'edit.ttl' });
    expect(requests).toBe(0);
    expect(await filesOfClasses(files, { fetchImports: true })).toEqual({ a: 'edit.ttl', b: 'b' });
  });

  test('gives a JSON-LD context only on request', async () => {
    const file = fileWith(
      'a.jsonld',
      JSON.stringify({ '@context': `${base}/context`, '@id': 'http://x/A', '@type': 'Class' }),
    );
    await expect(load(file)).rejects.toThrow('--fetch-imports');
    expect(requests).toBe(0);
    expect((await load(file, { fetchImports: true })).facts.classes).toHaveLength(1);
  });

  test('gives an ontology by URL with its imports, but never a local file for it', async () => {
    expect((await load(`${base}/root`)).facts.classes.map(({ label }) => label)).toEqual(['a', 'b']);
  });
});
