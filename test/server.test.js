import { once } from 'node:events';
import WebSocket from 'ws';
import { startServer, Workspace } from 'ontograft';
import { Client } from 'ontograft/client';
import { EXAMPLE, folderWith } from './support/files.js';
import { tinyModelFiles } from './support/tiny-model.js';

let workspace, server, client;
beforeEach(async () => {
  workspace = await Workspace.open(EXAMPLE, { model: folderWith(tinyModelFiles()), cacheFolder: folderWith() });
  server = await startServer([workspace], { port: 0 });
  client = await Client.connect(server.url);
});
afterEach(async () => {
  await server.close();
  workspace.close();
});

const label = 'baritone saxophone';
const socketUrl = () => `${server.url.replace('http', 'ws')}/rpc`;

test('a complete server streams parents alone, and then the answer that it gives unstreamed', async () => {
  await workspace.prepare();
  const updates = [];
  const placement = await client.call('place', { label }, { onUpdate: (_, update) => updates.push(update) });
  expect(placement).toEqual(await workspace.place({ label }));
  expect(updates).toMatchObject([{ complete: false, children: [], restrictions: [], duplicates: [] }]);
  expect(updates[0].edges[0]).toMatchObject({ parent: { label: 'saxophone' }, child: null });
  expect(updates[0].parents[0].reasons).not.toEqual([]);
});

test('terms that are placed at once get the answers that they get alone', async () => {
  const labels = ['bass trombone', 'electric cello', 'toy piano', 'snare drum kit', 'alto flute', label];
  const alone = [];
  for (const one of labels) alone.push(await workspace.place({ label: one }));
  expect(await Promise.all(labels.map((one) => workspace.place({ label: one }, { onUpdate() {} })))).toEqual(alone);
});

test('edges that are too long for one message are refused, and the connection stays', async () => {
  const children = Array.from({ length: 3_000 }, (_, number) => `SubClassOf(<http://x/C${number}> <http://x/P>)`);
  const long = `AnnotationAssertion(<http://www.w3.org/2000/01/rdf-schema#label> <http://x/P> "${'p'.repeat(100_000)}")`;
  await client.call('ontology/open', { ontology: 'long', documents: [`Ontology(${long} ${children.join(' ')})`] });
  await expect(client.call('edges', { ontology: 'long' })).rejects.toThrow(/over HTTP/);
  expect(await client.call('edges', {})).toEqual([...workspace.edges()]);
});

test('a call that waits streams a lexical answer, reports progress, and ends as the library does', async () => {
  const stages = [];
  const tasks = new Set();
  client.on('progress', ({ task }) => tasks.add(task));
  const onUpdate = (stage, { complete, edges }) => stages.push([stage, complete, edges.length]);
  const placement = await client.call('place', { label, wait: true, top: 3 }, { onUpdate });
  expect(stages).toEqual([['lexical', false, 3]]);
  expect(tasks).toContain('embed');
  expect(placement.complete).toBe(true);
  expect(placement).toEqual(await workspace.place({ label, top: 3 }));
});

test('the server answers while it is still embedding', async () => {
  const placement = await client.call('place', { label });
  expect(placement.complete).toBe(false);
  expect(placement.parents.map((parent) => parent.label)).toContain('saxophone');
});

test('a call can be cancelled', async () => {
  const call = new AbortController();
  const placing = client.call('place', { label, wait: true }, { signal: call.signal, onUpdate: () => call.abort() });
  await expect(placing).rejects.toMatchObject({ code: -32800 });
  expect((await client.call('status', {})).classes).toBe(200);
});

test('concurrent calls get their own updates and answers', async () => {
  const labels = ['bass trombone', 'electric cello', 'piccolo trumpet'];
  const streams = labels.map(async (label) => {
    const seen = [];
    const placement = await client.call('place', { label }, { onUpdate: (_, update) => seen.push(update.label) });
    return [...seen, placement.label];
  });
  expect(await Promise.all(streams)).toEqual(labels.map((label) => [label, label]));
});

test.each([
  ['place', { label: ' ' }, -32602, 'label'],
  ['place', { label, top: 0 }, -32602, 'top'],
  ['place', { label, ontology: 'other' }, -32803, 'Open: instruments'],
  ['verbalise', { class: 'kazoo horn' }, -32803, 'kazoo horn'],
  ['explode', {}, -32601, 'not found'],
])('%s with %j is error %d', async (method, params, code, text) => {
  await expect(client.call(method, params)).rejects.toMatchObject({ code, message: expect.stringContaining(text) });
});

test.each([
  ['{', -32700],
  ['null', -32700],
  ['[]', -32600],
  ['[null]', -32600],
  ['{"id":1}', -32600],
])('the message %s is error %d', async (message, code) => {
  const socket = new WebSocket(socketUrl());
  await once(socket, 'open');
  socket.send(message);
  const [reply] = await once(socket, 'message');
  expect(JSON.parse(reply).error.code).toBe(code);
});

test('calls fail when the connection closes', async () => {
  const placing = client.call('place', { label, wait: true });
  client.close();
  await expect(placing).rejects.toThrow('closed');
  await expect(client.call('status', {})).rejects.toThrow('closed');
});
