import type { Concept } from './placement.js';

export interface CatalogueEdge {
  parent: Concept;
  /** Null for a leaf edge. */
  child: Concept | null;
  hops: 1 | 2;
}

export interface ClassDescription extends Concept {
  synonyms: string[];
  definition?: string;
  obsolete: boolean;
  /** The file that describes the class. */
  file: string;
  axioms: { english: string; manchester: string; functional: string }[];
}

export interface Progress {
  task: 'download' | 'embed' | 'adapt' | 'place' | 'train';
  done: number;
  total: number;
}

export interface Revision {
  revision: number;
  /** What made it. A refresh that found no change gives `none`. */
  cause: 'change' | 'undo' | 'reload' | 'update' | 'none';
}

export interface Status {
  ontology: string;
  /** A `mirror` is a copy of a client's data, which is kept in memory only. */
  source: 'file' | 'endpoint' | 'mirror';
  files: string[];
  revision: number;
  canUndo: boolean;
  classes: number;
  restrictions: number;
  /** Subclass, equivalence and disjoint-union axioms that only a reasoner could use. */
  axiomsWithoutEdge: number;
  /** The sentence encoder in use, or null while there is none. */
  model: string | null;
  /** Whether the default method has all that it needs. */
  complete: boolean;
  /** The background task under way. */
  progress?: Progress;
  warnings: string[];
}
