/** The far side of a `ThreadedStore`. */
import type { MessagePort } from 'node:worker_threads';
import { conveyed } from '../runtime/conveyor.js';
import { serve } from '../runtime/remote.js';
import { type Batch, TripleStore } from './triple-store.js';

const store = new TripleStore();

const service = {
  load: (port: MessagePort, sent: Int32Array, batch: Batch) => store.loadChunks(conveyed<string>(port, sent), batch),
  update: (update: string) => store.update(update),
  graphs: () => store.graphs(),
  table: (query: string) => store.table(query),
};

export type ThreadService = typeof service;

serve(service);
