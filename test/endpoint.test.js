import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { inspect } from 'node:util';
import { Store } from 'oxigraph';
import { isEndpoint } from '#src/workspace/endpoint-origin';
import { and, PREFIXES, some, turtleFile } from './support/files.js';
import { open } from './support/workspaces.js';

const NUMBERS = Array.from({ length: 30 }, (_, position) => position + 2);
const ONTOLOGY = `
  :C1 a owl:Class ; rdfs:label "organ" ; oboInOwl:hasDbXref "cross-reference" .
  ${NUMBERS.map((n) => `:C${n} a owl:Class ; rdfs:label "organ ${n}" ; rdfs:subClassOf :C1 .`).join('\n')}
  :C2 owl:equivalentClass ${and(':C3', some(':partOf', ':undeclared'))} .
  :undeclared rdfs:label "body" .
  :patient a :C2 ; rdfs:label "instance data" .`;
const CHANGE = { classes: [{ label: 'gland', parents: ['organ'] }] };
const SECRET = 'very-secret-value';

const servers = [];
afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

/** An endpoint that caps its rows without a word. `intercept` answers in its place by returning a reply. */
async function mock({ maxRows = Infinity, intercept = () => undefined, turtle = ONTOLOGY } = {}) {
  const store = new Store();
  store.load(PREFIXES + turtle, { format: 'text/turtle' });
  const sent = [];
  function answer({ query, update }) {
    if (update) return { body: store.update(update) };
    const document = JSON.parse(store.query(query, { results_format: 'json' }));
    document.results.bindings = document.results.bindings.slice(0, maxRows);
    return { body: JSON.stringify(document) };
  }
  const server = createServer(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    const { status = 200, headers, body } = (await intercept({ ...form, ...request.headers })) ?? answer(form);
    sent.push(body);
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  servers.push(server);
  return { url: `http://127.0.0.1:${server.address().port}/sparql`, store, sent };
}

const failure = (code, message) => ({ code, message: expect.stringMatching(message) });

test.each([
  ['http://x/sparql', {}, true],
  ['http://x/data/query?key=1', {}, true],
  ['http://x/data', { graph: 'http://x/g' }, true],
  ['http://x/data', { endpoint: true }, true],
  ['http://x/ontology.owl?from=/sparql', {}, false],
  ['folder/sparql', {}, false],
])('%s with %j is an endpoint: %s', (location, options, expected) => {
  expect(isEndpoint(location, options)).toBe(expected);
});

describe('copying', () => {
  test('batches are split until they fit under a cap, and instance data is never read', async () => {
    const { url, sent } = await mock({ maxRows: 20 });
    expect([...(await open(url)).edges()]).toEqual([...(await open(turtleFile(ONTOLOGY))).edges()]);
    expect(sent.join()).not.toContain('instance data');
  });

  test.each([
    ['a class that does not fit under the cap', { maxRows: 8 }, /cut short the triples of <http:..x.C2>/],
    ['a count that is never reached', { maxRows: 0 }, /cut short/],
    ['a partial result', { intercept: () => ({ headers: { 'x-sql-state': 'S1TAT' } }) }, /only part/],
    ['a broken-off result', { intercept: () => ({ body: '{"results": {"bindings": [' }) }, /complete SPARQL/],
    ['an error', { intercept: () => ({ status: 500, body: 'Out of memory' }) }, /500. Out of memory/],
    ['silence', { intercept: () => new Promise(() => undefined) }, /within 2 s/],
  ])('%s is an error', async (_, behaviour, message) => {
    const { url } = await mock(behaviour);
    await expect(open(url, { storeSeconds: 2 })).rejects.toMatchObject(failure('store-failed', message));
  });
});

describe('credentials', () => {
  const md5 = (...parts) => createHash('md5').update(parts.join(':')).digest('hex');
  const demanding = (challenge, accepts) =>
    mock({
      intercept: ({ authorization = '' }) =>
        accepts(authorization) ? undefined : { status: 401, headers: { 'www-authenticate': challenge } },
    });

  test('Basic, from the URL, which the status leaves out', async () => {
    const { url } = await demanding('Basic realm="r"', (header) => header === `Basic ${btoa(`me:${SECRET}`)}`);
    const workspace = await open(`${url.replace('//', `//me:${SECRET}@`)}?key=${SECRET}`);
    expect(JSON.stringify(workspace.status())).not.toContain(SECRET);
    await expect(open(url, { user: 'me', password: 'wrong' })).rejects.toMatchObject(failure('store-failed', /401/));
  });

  test('Bearer', async () => {
    const { url } = await demanding('Bearer', (header) => header === `Bearer ${SECRET}`);
    expect((await open(url, { storeToken: SECRET })).find('organ')).toHaveLength(1);
  });

  test('Digest, which never sends the password', async () => {
    const schemes = new Set();
    const { url } = await demanding('Digest realm="r", nonce="n", qop="auth"', (header) => {
      schemes.add(header.split(' ')[0]);
      const field = (name) => new RegExp(`\\b${name}="?(\\w+)`).exec(header)?.[1];
      const parts = [md5('me', 'r', SECRET), 'n', field('nc'), field('cnonce'), 'auth', md5('POST', '/sparql')];
      return field('response') === md5(...parts);
    });
    await open(url, { user: 'me', password: SECRET });
    expect([...schemes]).toEqual(['', 'Digest']);
  });

  test('an error that repeats a secret does not show it', async () => {
    const { url } = await mock({ intercept: ({ authorization }) => ({ status: 403, body: authorization }) });
    const error = await open(url, { storeToken: SECRET }).catch((thrown) => thrown);
    expect(error.message).toContain('Bearer ***');
    expect(inspect(error)).not.toContain(SECRET);
  });

  test('a redirect is not followed', async () => {
    const other = await mock();
    const { url } = await mock({ intercept: () => ({ status: 307, headers: { location: other.url } }) });
    await expect(open(url, { storeToken: SECRET })).rejects.toMatchObject(failure('store-failed', /Redirects/));
    expect(other.sent).toEqual([]);
  });
});

describe('saving', () => {
  const claim = (expiry) => `INSERT DATA { <urn:ontograft:lock> <urn:ontograft:claim> "${expiry} other" }`;

  test('an update that the store drops is an error', async () => {
    const { url } = await mock({ intercept: ({ update }) => (update?.includes('gland') ? {} : undefined) });
    const workspace = await open(url);
    await expect(workspace.apply(CHANGE)).rejects.toMatchObject(failure('store-failed', /does not show all/));
    expect(workspace.find('gland')).toEqual([]);
  });

  test('an IRI that instance data uses is not given to a class', async () => {
    const { url } = await mock({ turtle: `${ONTOLOGY} :C32 a :C2 .` });
    const workspace = await open(url);
    await expect(workspace.apply(CHANGE)).rejects.toMatchObject(failure('stale-change', /C32> is already in use/));
    await workspace.refresh();
    await workspace.apply(CHANGE);
    expect(workspace.find('gland')[0].id).toBe('http://x/C33');
  });

  test("a dead server's claim lapses, and is cleared", async () => {
    const { url, store } = await mock();
    store.update(claim('2001-01-01T00:00:00Z'));
    await (await open(url)).apply(CHANGE);
    expect(store.query('ASK { <urn:ontograft:lock> ?predicate ?object }')).toBe(false);
  });

  test('a change inside a restriction makes the copy stale', async () => {
    const { url, store } = await mock();
    const workspace = await open(url);
    const filler = (iri) => `?node <http://www.w3.org/2002/07/owl#someValuesFrom> ${iri}`;
    store.update(`DELETE { ${filler('?old')} } INSERT { ${filler('<http://x/C9>')} } WHERE { ${filler('?old')} }`);
    expect((await workspace.refresh()).cause).toBe('reload');
    expect((await workspace.refresh()).cause).toBe('none');
  });
});
