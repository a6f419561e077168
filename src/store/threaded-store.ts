import type { Iri } from '../owl/expressions.js';
import { convey } from '../runtime/conveyor.js';
import { Remote } from '../runtime/remote.js';
import type { RdfDocument } from '../syntax/read.js';
import type { Source } from '../syntax/source.js';
import type { Essentials } from './essentials.js';
import type { Store } from './store.js';
import type { ThreadService } from './store-worker.js';

/** A store on another core. It takes in triples while the file is read, and answers while earlier answers are. */
export class ThreadedStore implements Store {
  private readonly thread = Remote.thread<ThreadService>('store-worker');

  constructor(readonly essentials?: Essentials) {}

  load(document: RdfDocument, graph: Iri | undefined, { url }: Source): Promise<void> {
    const batch = { mediaType: document.mediaType, base: url, graph };
    return convey(document.chunks(this.essentials), (port, sent) => this.thread.call('load', port, sent, batch));
  }

  readonly update = (update: string) => this.thread.call('update', update);
  readonly graphs = () => this.thread.call('graphs');
  readonly table = (query: string) => this.thread.call('table', query);

  /** Only ending its thread frees a store's memory. */
  readonly close = this.thread.close;
}
