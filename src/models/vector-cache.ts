import type { Progress } from '../protocol/ontology.js';
import type { Cache } from '../runtime/cache.js';
import { unique } from '../runtime/collections.js';
import { digestOfEach } from '../runtime/digest.js';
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
  const key = digestOfEach(texts, (text) => text);
  const own = await cache.get<Pack>(kind, key);
  if (own?.texts.length === texts.length) return own.vectors;

  const draft = new Draft(texts, encoder.dimensions);
  for (const other of unique([key, ...(await cache.keys(kind)).slice(0, PACKS_TO_SEARCH)])) {
    const pack = draft.missing.size > 0 && (await cache.peek<Pack>(kind, other));
    if (pack) draft.takeFrom(pack);
  }
  const total = draft.missing.size;
  const batches = inBatches([...draft.missing]);
  const startedAt = Date.now();
  let saveAt = startedAt + CHECKPOINT_MILLISECONDS;
  async function work(): Promise<void> {
    for (const batch of batches) {
      const vectors = await encoder.encode(batch, 'bulk');
      batch.forEach((text, row) => draft.put(text, vectors[row]));
      onProgress?.({ task: 'embed', done: total - draft.missing.size, total });
      if (Date.now() < saveAt || draft.missing.size === 0) continue;
      // Each checkpoint holds all so far, so they must become rarer.
      saveAt = Date.now() + Math.max(CHECKPOINT_MILLISECONDS, (Date.now() - startedAt) / 2);
      await cache.set(kind, key, draft.soFar());
    }
  }
  await Promise.all(Array.from({ length: BATCHES_IN_FLIGHT }, work));

  const vectors = draft.finish();
  await cache.set(kind, key, { texts, vectors } satisfies Pack);
  return vectors;
}

/** The vectors of a list of texts, which may repeat, while they come in. */
class Draft {
  readonly missing: Set<string>;
  private readonly rows = new Map<string, number>();
  private readonly vectors: Vectors;

  constructor(
    private readonly texts: string[],
    dimensions: number,
  ) {
    texts.forEach((text, row) => this.rows.set(text, row));
    this.missing = new Set(texts);
    this.vectors = { dimensions, values: new Int8Array(texts.length * dimensions) };
  }

  put(text: string, vector: Int8Array): void {
    this.missing.delete(text);
    this.vectorOf(text).set(vector);
  }

  takeFrom({ texts, vectors }: Pack): void {
    texts.forEach((text, row) => this.missing.has(text) && this.put(text, vectorAt(vectors, row)));
  }

  soFar(): Pack {
    const texts = [...this.rows.keys()].filter((text) => !this.missing.has(text));
    return {
      texts,
      vectors: joinVectors(
        texts.map((text) => this.vectorOf(text)),
        this.vectors.dimensions,
      ),
    };
  }

  finish(): Vectors {
    this.texts.forEach((text, row) => vectorAt(this.vectors, row).set(this.vectorOf(text)));
    return this.vectors;
  }

  private vectorOf(text: string): Int8Array {
    return vectorAt(this.vectors, this.rows.get(text)!);
  }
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
