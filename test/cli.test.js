import { parse } from 'oxigraph';
import { jsonLines, ontograft, serve } from './support/cli.js';
import { EXAMPLE, fileWith, turtleFile } from './support/files.js';

const place = (...args) => ontograft(['place', EXAMPLE, '--model', 'none', ...args]);

test('place prints a table', async () => {
  const { status, stdout } = await place('baritone saxophone');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^ +\d\.\d\d {2}saxophone → \(leaf\)$/m);
});

test('place takes JSON Lines, and keeps ids and order', async () => {
  const input = fileWith('terms.jsonl', '{"id":"b","label":"bass trombone"}\n{"id":"a","label":"electric cello"}\n');
  const { stdout } = await place('--input', input, '--format', 'jsonl', '--top', '3');
  expect(jsonLines(stdout).map(({ id, complete, edges }) => [id, complete, edges.length])).toEqual([
    ['b', true, 3],
    ['a', true, 3],
  ]);
});

test('a label that is a formula stays text in a spreadsheet', async () => {
  const { stdout } = await place('=cello()', '--format', 'tsv');
  expect(stdout.split('\n')[1].split('\t')[1]).toBe("'=cello()");
});

test('with no model to be had, place still works and says so', async () => {
  const env = { ONTOGRAFT_MODELS: fileWith('not-a-folder', '') };
  const { status, stdout, stderr } = await ontograft(['place', EXAMPLE, 'bass trombone'], { env });
  expect(status).toBe(0);
  expect(stderr).toContain('without a sentence encoder');
  expect(stdout).toContain('trombone → (leaf)');
});

test.each([
  [['place', EXAMPLE], 'either a label or --input'],
  [['place', EXAMPLE, 'x', '--top', 'many'], 'top'],
  [['place', EXAMPLE, 'x', '--model', 'none', '--method', 'embedding'], 'needs a model'],
  [['place', EXAMPLE, 'x', '--model', '/no/such/folder'], 'neither a folder nor a hub name'],
  [['edges', 'absent.ttl'], 'absent.ttl'],
])('%j fails with a message', async (args, message) => {
  expect(await ontograft(args)).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
});

test('edges come in each format', async () => {
  const [jsonl, tsv, turtle] = await Promise.all(
    ['jsonl', 'tsv', 'turtle'].map((format) => ontograft(['edges', EXAMPLE, '--format', format])),
  );
  const edges = jsonLines(jsonl.stdout);
  expect(edges).toContainEqual({ parent: { id: expect.any(String), label: 'viola' }, child: null, hops: 1 });
  expect(tsv.stdout.trimEnd().split('\n')).toHaveLength(edges.length + 1);
  const triples = parse(turtle.stdout, { format: 'text/turtle' });
  expect(triples.filter(({ predicate }) => predicate.value.endsWith('Hop'))).toHaveLength(edges.length);
  expect(jsonl.stderr).toContain('no reasoner');
});

test('verbalise shows both renderings, and no control characters', async () => {
  const { stdout } = await ontograft([
    'verbalise',
    turtleFile(':Cat rdfs:subClassOf :B . :B rdfs:label "pet\\u001B[2J" .'),
    'cat',
  ]);
  expect(stdout).toContain("  Every cat is a pet [2J.\n    cat SubClassOf 'pet [2J'");
});

test('serve answers /health, and stops on a signal', async () => {
  const server = await serve(['--model', 'none']);
  const health = await fetch(`${server.url}/health`).then((response) => response.json());
  expect([await server.stop(), health.ontologies[0].ontology]).toEqual([0, 'instruments']);
});
