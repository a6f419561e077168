import type { Iri } from '../owl/expressions.js';
import type { RdfDocument } from '../syntax/read.js';
import type { Source } from '../syntax/source.js';
import type { Essentials } from './essentials.js';

/** What loading and deriving need of a store, on this thread or on another. */
export interface Store {
  /** Present if it keeps no more than deriving needs. */
  readonly essentials?: Essentials;
  /** A graph that is undefined is the default graph. */
  load(document: RdfDocument, graph: Iri | undefined, source: Source): void | Promise<void>;
  update(update: string): void | Promise<void>;
  graphs(): Iri[] | Promise<Iri[]>;
  /** Answers a SELECT query over the union of all graphs. */
  table(query: string): string | Promise<string>;
  /** Present if the store is only there to derive facts. It is called as soon as the last answer is in. */
  close?(): void;
}
