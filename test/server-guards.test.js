import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { jest } from '@jest/globals';
import WebSocket from 'ws';
import { startServer, Workspace } from 'ontograft';
import { Client } from 'ontograft/client';
import { Access } from '#src/server/access';
import { unlessCancelled } from '#src/runtime/task';
import { folderWith, turtleFile } from './support/files.js';
import { until } from './support/waiting.js';

const PAGE = 'https://elsewhere.example';
const term = { label: 'wild cat' };

let workspace, server;
beforeAll(async () => {
  const file = turtleFile(':Animal rdfs:label "animal" . :Cat rdfs:label "cat" ; rdfs:subClassOf :Animal .');
  workspace = await Workspace.open(file, { model: 'none', cacheFolder: folderWith() });
});
afterEach(async () => {
  await server?.close();
  jest.restoreAllMocks();
});
afterAll(() => workspace.close());

async function serve(options = {}) {
  server = await startServer([workspace], { port: 0, ...options, limits: { shutdownSeconds: 0.2, ...options.limits } });
}

/** Unlike fetch, this sends any header as given. */
async function send(method, path, headers = {}, body = undefined) {
  const [response] = await once(request(server.url + path, { method, headers, agent: false }).end(body), 'response');
  return response;
}
const statusOf = async (...parts) => (await send(...parts)).resume().statusCode;

async function openSocket(options) {
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/rpc`, options);
  await once(socket, 'open');
  return socket;
}
const call = (id, method, params) => ({ jsonrpc: '2.0', id, method, params });
const rawConnection = () => connect(new URL(server.url).port, '127.0.0.1').on('error', () => {});

/** Makes placements last until they are cancelled, and gives their signals. */
function holdPlacements() {
  const signals = [];
  jest.spyOn(workspace, 'place').mockImplementation((_, { signal }) => {
    signals.push(signal);
    return unlessCancelled(new Promise(() => {}), signal);
  });
  return signals;
}

describe('who may call', () => {
  test.each([
    [{ host: '0.0.0.0' }, 'needs a token'],
    [{ host: '' }, 'needs a token'],
    [{ token: '' }, 'A token is'],
    [{ allowOrigin: ['*'] }, 'not an origin'],
  ])('%j is refused', (options, message) => {
    expect(() => new Access(options)).toThrow(message);
  });

  test.each([
    [{ host: 'rebound.example' }],
    [{ origin: PAGE }],
    [{ origin: 'null' }],
    [{ 'sec-fetch-site': 'same-site' }],
  ])('a request with %j is refused everywhere', async (headers) => {
    await serve();
    for (const path of ['/health', '/api/status', '/sparql']) expect(await statusOf('POST', path, headers)).toBe(403);
    await expect(openSocket({ headers })).rejects.toThrow('403');
  });

  test('another site may link to the front page, and to nothing else', async () => {
    await serve();
    const from = (destination) => ({ 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': destination });
    expect(await statusOf('GET', '/', from('document'))).not.toBe(403);
    expect(await statusOf('GET', '/', from('iframe'))).toBe(403);
    expect(await statusOf('GET', '/sparql', from('document'))).toBe(403);
  });

  test('the server is on loopback, answers its own pages, and forbids sniffing and framing', async () => {
    await serve();
    const { statusCode, headers } = await send('GET', '/health', { origin: server.url });
    expect([new URL(server.url).hostname, statusCode]).toEqual(['127.0.0.1', 200]);
    expect(headers['x-content-type-options']).toBe('nosniff');
    expect(headers['content-security-policy']).toBe("frame-ancestors 'none'");
    expect(headers['access-control-allow-origin']).toBeUndefined();
  });

  test('an allowed origin gets CORS, but still needs the token', async () => {
    await serve({ allowOrigin: [`${PAGE}/`], token: 'secret' });
    const { statusCode, headers } = await send('OPTIONS', '/sparql', { origin: PAGE });
    expect([statusCode, headers['access-control-allow-origin']]).toEqual([204, PAGE]);
    expect(await statusOf('POST', '/api/status', { origin: PAGE })).toBe(401);
    expect(await statusOf('OPTIONS', '/sparql', { origin: 'https://third.example' })).toBe(403);
  });

  test('a token is needed for all but a bare health check', async () => {
    const token = 'se:cret?>>~';
    await serve({ token });
    const attempt = (authorization) => statusOf('POST', '/api/status', { authorization });
    expect(await attempt(`Bearer ${token}`)).toBe(200);
    expect(await attempt(`Basic ${btoa(`anyone:${token}`)}`)).toBe(200);
    expect(await attempt('Bearer wrong')).toBe(401);
    expect(await statusOf('GET', '/sparql')).toBe(401);
    expect(await (await fetch(`${server.url}/health`)).json()).toEqual({ status: 'ok' });
    await expect(openSocket()).rejects.toThrow('401');
    await expect(Client.connect(server.url, { token: 'wrong' })).rejects.toThrow('token');
    const client = await Client.connect(server.url, { token });
    expect((await client.call('status', {})).ontology).toBe('ontology');
  });
});

describe('limits', () => {
  test('on bodies and batches of terms', async () => {
    await serve({ limits: { bodyBytes: 100, batchLines: 2 } });
    expect(await statusOf('POST', '/api/place', {}, JSON.stringify({ label: 'x'.repeat(100) }))).toBe(413);
    expect(await statusOf('POST', '/api/place/batch', {}, '{}\n'.repeat(2))).toBe(200);
    expect(await statusOf('POST', '/api/place/batch', {}, '{}\n'.repeat(3))).toBe(413);
  });

  test('on messages and batches of calls', async () => {
    await serve({ limits: { messageBytes: 1000, batchCalls: 1 } });
    const socket = await openSocket();
    const exchange = async (message) => {
      socket.send(JSON.stringify(message));
      return JSON.parse((await once(socket, 'message'))[0]);
    };
    expect(await exchange([call(1, 'status')])).toMatchObject([{ id: 1 }]);
    expect(await exchange([call(1, 'status'), call(2, 'status')])).toMatchObject({ error: { code: -32600 } });
    socket.send('x'.repeat(1001));
    expect((await once(socket, 'close'))[0]).toBe(1009);
  });

  test('on calls in flight, which a leaving client gives back', async () => {
    await serve({ limits: { callsPerSocket: 1, calls: 2 } });
    const signals = holdPlacements();
    const [first, second, third] = await Promise.all([1, 2, 3].map(() => Client.connect(server.url)));
    first.call('place', term).catch(() => {});
    await expect(first.call('status', {})).rejects.toMatchObject({ data: { code: 'busy' } });
    second.call('place', term).catch(() => {});
    await until(() => signals.length === 2);
    await expect(third.call('status', {})).rejects.toMatchObject({ data: { code: 'busy' } });
    expect([await statusOf('POST', '/api/status'), await statusOf('GET', '/health')]).toEqual([503, 200]);
    first.close();
    await until(() => signals[0].aborted);
    expect(await statusOf('POST', '/api/status')).toBe(200);
  });

  test('on connections', async () => {
    await serve({ limits: { connections: 1 } });
    await openSocket();
    await expect(openSocket()).rejects.toThrow();
  });

  test.each([
    ['headers', 'POST /api/status HTTP/1.1\r\n'],
    ['a body', 'POST /api/status HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n{'],
  ])('on the time to send %s', async (_, start) => {
    await serve({ limits: { headerSeconds: 0.1, requestSeconds: 0.2 } });
    const connection = rawConnection();
    connection.write(start);
    expect(String(await once(connection, 'data'))).toContain('408');
  });
});

describe('slow and vanished clients', () => {
  const large = { label: 'x'.repeat(2 ** 20) };

  test('one that ignores pings is dropped and its calls cancelled, while an idle one stays', async () => {
    await serve({ limits: { silenceSeconds: 0.3 } });
    const signals = holdPlacements();
    const idle = await openSocket();
    const vanished = await openSocket({ autoPong: false });
    vanished.send(JSON.stringify(call(1, 'place', term)));
    await until(() => signals[0]?.aborted);
    expect(idle.readyState).toBe(WebSocket.OPEN);
  });

  test('one that does not read its WebSocket is dropped', async () => {
    await serve({ limits: { unreadBytes: 1000, silenceSeconds: 600 } });
    const signals = holdPlacements();
    jest.spyOn(workspace, 'verbalise').mockReturnValue(large);
    const socket = await openSocket();
    socket.send(JSON.stringify(call(0, 'place', term)));
    await until(() => signals.length === 1);
    socket.pause();
    for (let id = 1; id < 50; id++) socket.send(JSON.stringify(call(id, 'verbalise', { class: 'cat' })));
    await until(() => signals[0].aborted);
    socket.terminate();
  });

  test('a batch goes no faster than it is read, and ends if it is not', async () => {
    await serve({ limits: { silenceSeconds: 0.3, calls: 1 } });
    const place = jest.spyOn(workspace, 'place').mockResolvedValue(large);
    const response = await send('POST', '/api/place/batch', {}, '{"label":"cat"}\n'.repeat(200));
    await until(async () => (await statusOf('POST', '/api/status')) === 200);
    expect(place.mock.calls.length).toBeLessThan(100);
    response.destroy();
  });

  test('leaving cancels an HTTP call', async () => {
    await serve();
    const signals = holdPlacements();
    const posting = request(`${server.url}/api/place`, { method: 'POST' }).on('error', () => {});
    posting.end(JSON.stringify(term));
    await until(() => signals.length === 1);
    posting.destroy();
    await until(() => signals[0].aborted);
  });

  test('a flood of placements starves neither health nor cancellation', async () => {
    await serve();
    const place = jest.spyOn(workspace, 'place');
    const client = await Client.connect(server.url);
    const controllers = Array.from({ length: 500 }, () => new AbortController());
    const placing = Promise.allSettled(controllers.map(({ signal }) => client.call('place', term, { signal })));
    expect(await statusOf('GET', '/health')).toBe(200);
    for (const controller of controllers) controller.abort();
    expect((await placing).at(-1).reason.code).toBe(-32800);
    expect(place.mock.calls.length).toBeLessThan(100);
  });
});

describe('stopping', () => {
  test('lets a save finish, refuses new calls, and closes sockets with 1001', async () => {
    await serve({ limits: { shutdownSeconds: 30 } });
    const apply = jest.spyOn(workspace, 'apply');
    const bystander = await openSocket();
    const client = await Client.connect(server.url);
    const classes = [{ label: 'lynx', iri: 'http://x/Lynx', parents: ['cat'] }];
    const saving = client.call('change/apply', { classes });
    await client.call('status', {});
    expect(apply).toHaveBeenCalled();
    const farewell = once(bystander, 'close');
    void server.close();
    await expect(client.call('status', {})).rejects.toThrow('stopping');
    expect((await saving).created).toHaveLength(1);
    expect((await farewell)[0]).toBe(1001);
  });

  test('does not wait for ever', async () => {
    await serve();
    const signals = holdPlacements();
    (await openSocket()).send(JSON.stringify(call(1, 'place', term)));
    await until(() => signals.length === 1);
    await server.close();
    await until(() => signals[0].aborted);
  });
});
