import { startServer, Workspace } from 'ontograft';
import { operations } from '#src/protocol/operations';
import { jsonLines, serve } from './support/cli.js';
import { folderWith, turtleFile } from './support/files.js';
import { openMirror } from './support/workspaces.js';

const PETS = `:Animal rdfs:label "animal" . :Cat rdfs:label "cat" ; rdfs:subClassOf :Animal .
  :Dog rdfs:label "dog" ; rdfs:subClassOf :Animal .`;

let workspace, server;
beforeAll(async () => {
  workspace = await Workspace.open(turtleFile(PETS), { model: 'none', cacheFolder: folderWith() });
  server = await startServer([workspace], { port: 0 });
});
afterAll(async () => {
  await server.close();
  workspace.close();
});

const post = (path, body, accept = '*/*') =>
  fetch(`${server.url}/api/${path}`, { method: 'POST', body, headers: { accept } });
const rowsOf = async (response) => jsonLines(await response.text());

test('an operation answers as the library does', async () => {
  const request = { label: 'wild cat', top: 2, wait: true };
  expect(await (await post('place', JSON.stringify(request))).json()).toEqual(await workspace.place(request));
});

test('every operation is served, and is in the OpenAPI document', async () => {
  const { openapi, paths, externalDocs } = await (await fetch(`${server.url}/openapi.json`)).json();
  expect(openapi).toBe('3.1.0');
  for (const [name, { summary }] of Object.entries(operations)) {
    expect(paths[`/api/${name}`].post.summary).toBe(summary);
    expect((await (await post(name, '{"ontology":1}')).json()).code).toBe('bad-request');
  }
  expect(paths['/api/place'].post.requestBody.content['application/json'].schema.required).toEqual(['label']);
  expect(await (await fetch(server.url + externalDocs.url)).text()).toContain('## Operations');
});

test.each([
  ['place', '{"label":" "}', '*/*', 400, 'bad-request'],
  ['place', '{', '*/*', 400, undefined],
  ['place', '{"label":"cat"}', 'image/png', 406, 'not-acceptable'],
  ['place', '{}', 'text/turtle', 400, 'bad-request'],
  ['edges', '{"ontology":"other"}', 'application/jsonl', 404, 'not-found'],
  ['change/apply', '{"classes":[{"label":"x","parents":["cat"],"children":["animal"]}]}', '*/*', 422, 'change-refused'],
  ['explode', '{}', '*/*', 404, 'not-found'],
  ['place/batch?top=many', '{"label":"cat"}', '*/*', 400, 'bad-request'],
  ['place/batch?ontology=other', '{"label":"cat"}', '*/*', 404, 'not-found'],
  ['place/batch', '', '*/*', 400, 'bad-request'],
])('%s with %s, accepting %s, is a problem with status %d', async (path, body, accept, status, code) => {
  const response = await post(path, body, accept);
  const problem = await response.json();
  expect(response.headers.get('content-type')).toBe('application/problem+json');
  expect([response.status, problem.status, problem.code]).toEqual([status, status, code]);
});

test('GET does not run an operation', async () => {
  const { status, headers } = await fetch(`${server.url}/api/change/undo`);
  expect([status, headers.get('allow')]).toEqual([405, 'POST']);
});

test('a batch gives a line for each row, in order', async () => {
  const body = [
    '{"id":1,"label":"wild cat"}',
    'oops',
    '{"id":3}',
    '{"id":4,"label":"x","hide":"emu"}',
    '{"label":"toy dog"}',
  ];
  expect(await rowsOf(await post('place/batch?top=1&wait=true', body.join('\n')))).toEqual([
    await workspace.place({ id: 1, label: 'wild cat', top: 1 }),
    { row: 2, error: expect.stringContaining('not JSON') },
    { id: 3, row: 3, error: 'It has no label.' },
    { id: 4, row: 4, error: expect.stringContaining('emu') },
    await workspace.place({ label: 'toy dog', top: 1 }),
  ]);
});

test.each([0, 200, 450])('%d edges are streamed as one JSON array', async (count) => {
  const mirror = openMirror('many');
  const other = await startServer([mirror], { port: 0 });
  try {
    const classes = Array.from({ length: count }, (_, number) => `Declaration(Class(<http://x/C${number}>))`);
    await mirror.editor.open([`Ontology(${classes.join(' ')})`]);
    const edges = await (await fetch(`${other.url}/api/edges`, { method: 'POST' })).json();
    expect(edges).toHaveLength(count);
    expect(edges).toEqual([...mirror.edges()]);
  } finally {
    await other.close();
  }
});

test('edges come as JSON Lines, and a placement as Turtle, to a client that asks', async () => {
  expect(await rowsOf(await post('edges', undefined, 'application/x-ndjson'))).toEqual([...workspace.edges()]);
  const response = await post('place', '{"label":"wild cat"}', 'text/turtle');
  expect(response.headers.get('content-type')).toContain('text/turtle');
  expect(await response.text()).toContain('"wild cat"');
});

test('the command logs a JSON line for a request, without its token, query string or body', async () => {
  const command = await serve([turtleFile(PETS), '--model', 'none'], { ONTOGRAFT_TOKEN: 'private-token' });
  const request = {
    method: 'POST',
    headers: { authorization: 'Bearer private-token' },
    body: '{"label":"private cat"}',
  };
  await fetch(`${command.url}/api/place?private-query`, request).finally(command.stop);
  const records = command.log.match(/^\{.*/gm).map((line) => JSON.parse(line));
  expect(records).toContainEqual(expect.objectContaining({ level: 'info', path: '/api/place', status: 200 }));
  expect(command.log).not.toMatch(/private[- ]/);
});
