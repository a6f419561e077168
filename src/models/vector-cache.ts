import type { Progress } from '../protocol/ontology.js';
import type { Cache } from '../runtime/cache.js';
import { unique } from '../runtime/collections.js';
import { digest } from '../runtime/digest.js';
import type { Encoder } from './encoder.js';
import { joinVectors, vectorAt, type Vectors } from './vectors.js';

/** One cache entry: texts with their vectors. */
interface Pack {
  texts: string[];
  vectors: Vectors;
}

/** An edited ontology finds most of its vectors in the packs that were used last. */
const PACKS_TO_SEARCH = 8;
/** About 15 ms of work, which is how long a user's request may wait. */
const BATCH_CHARACTERS = 1_200;
const BATCHES_IN_FLIGHT = 48;
const CHECKPOINT_MILLISECONDS = 30_000;

/** The vectors of a few texts, ahead of bulk work and past the cache. */
export async function encodeNow(encoder: Encoder, texts: string[]): Promise<Vectors> {
  return joinVectors(await encoder.encode(texts), encoder.dimensions);
}

/** The vectors of many texts. Only those that the cache does not hold are encoded. */
export async function encodeCached(
  encoder: Encoder,
  cache: Cache,
  texts: string[],
  onProgress?: (progress: Progress) => void,
): Promise<Vectors> {
  const kind = `vectors-${encoder.fingerprint.slice(0, 16)}`;
  const key = digest(texts.join('\0'));
  const own = await cache.get<Pack>(kind, key);
  if (own?.texts.length === texts.length) return own.vectors;

  const known = new Map<string, Int8Array>();
  const missing = new Set(texts);
  for (const other of unique([key, ...(await cache.keys(kind)).slice(0, PACKS_TO_SEARCH)])) {
    const pack = missing.size > 0 && (await cache.peek<Pack>(kind, other));
    if (!pack) continue;
    pack.texts.forEach((text, row) => missing.delete(text) && known.set(text, vectorAt(pack.vectors, row)));
  }

  const packOf = (packed: string[]): Pack => ({
    texts: packed,
    vectors: joinVectors(
      packed.map((text) => known.get(text)!),
      encoder.dimensions,
    ),
  });
  const batches = inBatches(missing);
  let done = 0;
  let savedAt = Date.now();
  async function work(): Promise<void> {
    for (const batch of batches) {
      const vectors = await encoder.encode(batch, 'bulk');
      batch.forEach((text, row) => known.set(text, vectors[row]));
      done += batch.length;
      onProgress?.({ task: 'embed', done, total: missing.size });
      if (Date.now() - savedAt > CHECKPOINT_MILLISECONDS && done < missing.size) {
        savedAt = Date.now();
        await cache.set(kind, key, packOf([...known.keys()]));
      }
    }
  }
  await Promise.all(Array.from({ length: BATCHES_IN_FLIGHT }, work));

  const pack = packOf(texts);
  await cache.set(kind, key, pack);
  return pack.vectors;
}

function* inBatches(texts: Iterable<string>): Generator<string[]> {
  let batch: string[] = [];
  let characters = 0;
  for (const text of texts) {
    batch.push(text);
    characters += text.length + 20;
    if (characters < BATCH_CHARACTERS) continue;
    yield batch;
    batch = [];
    characters = 0;
  }
  if (batch.length > 0) yield batch;
}
