import type { Iri } from '../owl/expressions.js';
import type { LoadOptions } from './facts-worker.js';

export interface EditorDocument {
  /** In functional syntax. */
  text: string;
  /** For each axiom that has been edited since, whether it is now present. */
  edits: Map<string, boolean>;
}

/** What a store is filled from. A store that has to be stopped is filled from it again. */
export type Contents =
  | { kind: 'file'; location: string; options: LoadOptions }
  /** N-Quads, with SPARQL Updates to run after it. `name` stands for the file in messages. */
  | { kind: 'quads'; name: string; quads: string; graph?: Iri; updates?: string[] }
  | { kind: 'editor'; name: string; documents: EditorDocument[] };
