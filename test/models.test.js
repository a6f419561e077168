import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Encoder } from '#src/models/encoder';
import { modelFolder } from '#src/models/hub';
import { poolingOf } from '#src/models/model-folder';
import { encodeCached } from '#src/models/vector-cache';
import { VectorIndex } from '#src/models/vector-index';
import { dot, inverseLength, vectorAt } from '#src/models/vectors';
import { Cache } from '#src/runtime/cache';
import { folderWith } from './support/files.js';
import { tinyModelFiles } from './support/tiny-model.js';

let encoder;
beforeAll(async () => (encoder = await Encoder.load(folderWith(tinyModelFiles()))));
afterAll(() => encoder.close());

test('the index gives the cosine with every row', async () => {
  const vectors = await encodeCached(encoder, new Cache(), ['bass drum', 'snare drum', 'violin']);
  const [query] = await encoder.encode(['drum']);
  const cosines = await (await VectorIndex.build(vectors)).cosines(query);
  expect(cosines).toHaveLength(3);
  cosines.forEach((cosine, row) => {
    const vector = vectorAt(vectors, row);
    expect(cosine).toBeCloseTo(dot(vector, query) * inverseLength(vector) * inverseLength(query), 1);
  });
  expect(cosines[0]).toBeGreaterThan(cosines[2] + 0.3);
});

test('only texts that the cache lacks are encoded', async () => {
  const cache = new Cache({ folder: folderWith() });
  const totals = [];
  const encode = (texts) => encodeCached(encoder, cache, texts, ({ total }) => totals.push(total));
  const first = await encode(['oboe', 'harp', 'oboe']);
  await encode(['oboe', 'harp', 'oboe']);
  const edited = await encode(['flute', 'harp']);
  expect(totals).toEqual([2, 1]);
  expect(vectorAt(edited, 1)).toEqual(vectorAt(first, 1));
});

test('a text that was just encoded is not encoded again', async () => {
  const [[first, , repeated], [again]] = await Promise.all([
    encoder.encode(['viol', 'lute', 'viol']),
    encoder.encode(['viol']),
  ]);
  expect(repeated).toBe(first);
  expect(again).toBe(first);
  expect(first).toEqual((await encoder.encode(['viol'], 'bulk'))[0]);
});

test("a user's text overtakes bulk work", async () => {
  const order = [];
  const jobs = ['bulk', 'bulk', 'bulk', 'urgent'].map((priority) =>
    encoder.encode(['harp'], priority).then(() => order.push(priority)),
  );
  await Promise.all(jobs);
  expect(order.indexOf('urgent')).toBe(1);
});

test.each([
  [{}, 'mean'],
  [{ '1_Pooling/config.json': '{"pooling_mode_cls_token":true}' }, 'cls'],
  [{ 'config.json': '{"_name_or_path":"cambridgeltl/SapBERT-from-PubMedBERT-fulltext"}' }, 'cls'],
])('the pooling of %j is %s', async (files, pooling) => {
  expect(await poolingOf(folderWith(files))).toBe(pooling);
});

test('pooling decides the vectors', async () => {
  const first = await Encoder.load(encoder.name, { pooling: 'cls' });
  const [oboe, harp] = await first.encode(['oboe', 'harp']);
  first.close();
  expect(oboe).toEqual(harp);
  expect(first.fingerprint).not.toBe(encoder.fingerprint);
});

test('a folder without a working model is a clear error', async () => {
  await expect(Encoder.load(folderWith())).rejects.toThrow('holds no ONNX model');
  await expect(Encoder.load(folderWith({ ...tinyModelFiles(), 'onnx/model.onnx': 'junk' }))).rejects.toThrow(
    'does not load',
  );
});

describe('downloads', () => {
  const files = tinyModelFiles();
  let requests = 0;
  const hub = createServer((request, response) => {
    requests++;
    const [, model, path] = /^\/test\/(\w+)\/resolve\/main\/(.*)/.exec(request.url);
    const body = model !== 'absent' && files[path];
    if (!body) return response.writeHead(404).end();
    if (model === 'cut' && path.endsWith('.onnx')) {
      return response.writeHead(200, { 'content-length': body.length }).write('x', () => response.destroy());
    }
    response.writeHead(200, { 'content-length': Buffer.byteLength(body) }).end(body);
  });
  beforeAll(async () => {
    await once(hub.listen(0, '127.0.0.1'), 'listening');
    process.env.HF_ENDPOINT = `http://127.0.0.1:${hub.address().port}`;
  });
  beforeEach(() => (process.env.ONTOGRAFT_MODELS = folderWith()));
  afterAll(() => hub.close().closeAllConnections());

  test('happen once, and report progress', async () => {
    let last;
    const folder = await modelFolder('test/tiny', { onProgress: (progress) => (last = progress) });
    const size = files['onnx/model.onnx'].length;
    expect(last).toEqual({ task: 'download', done: size, total: size });
    requests = 0;
    expect(await modelFolder('test/tiny')).toBe(folder);
    expect(requests).toBe(0);
  });

  test.each(['cut', 'absent'])('of a model that is %s leave nothing behind', async (model) => {
    await expect(modelFolder(`test/${model}`)).rejects.toMatchObject({ code: 'model-unavailable' });
    expect(readdirSync(join(process.env.ONTOGRAFT_MODELS, 'test'))).toEqual([]);
  });
});
