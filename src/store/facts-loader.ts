import { resolve } from 'node:path';
import { deserialize } from 'node:v8';
import type { Facts } from '../owl/facts.js';
import type { Cache } from '../runtime/cache.js';
import { digest } from '../runtime/digest.js';
import { codeDigest } from '../runtime/package.js';
import { Remote } from '../runtime/remote.js';
import { areUnchanged, type Inputs } from '../syntax/inputs.js';
import type { Contents } from './contents.js';
import type { LoadOptions, StoreService } from './facts-worker.js';

export interface Loaded {
  facts: Facts;
  inputs: Inputs;
}

/** Just the options that decide the facts: they go to another thread, and into cache keys. */
export function loadOptionsOf(options: LoadOptions): LoadOptions {
  const { language, labelProperties, synonymProperties, definitionProperties, fetchImports, queries } = options;
  return {
    language,
    labelProperties,
    synonymProperties,
    definitionProperties,
    fetchImports,
    queries: queries && resolve(queries),
  };
}

/** The facts of an ontology: from the cache while its files are unchanged, else from a store in a worker. */
export async function loadFacts(location: string, options: LoadOptions, cache: Cache): Promise<Loaded> {
  // A bundle names what it imports by digests, so its entry stands for all of it.
  const code = codeDigest('dist/programs/entries', 'queries');
  const key = digest(code, location, JSON.stringify(loadOptionsOf(options)));
  const cached = await cache.get<Loaded>('facts', key);
  if (cached && (await areUnchanged(cached.inputs))) return cached;

  const bytes = await derive({ kind: 'file', location, options: loadOptionsOf(options) }, options);
  await cache.setSerialised('facts', key, bytes);
  return deserialize(bytes) as Loaded;
}

export async function deriveFrom(contents: Contents, options: LoadOptions, signal?: AbortSignal): Promise<Facts> {
  return (deserialize(await derive(contents, options, signal)) as Loaded).facts;
}

async function derive(contents: Contents, options: LoadOptions, signal?: AbortSignal): Promise<Uint8Array> {
  const store = Remote.thread<StoreService>('facts-worker', signal);
  return store.call('derive', contents, loadOptionsOf(options)).finally(store.close);
}
