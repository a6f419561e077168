import type { Axiom } from '../owl/axioms.js';
import type { Iri } from '../owl/expressions.js';
import type { Span } from '../syntax/owl-document.js';

/**
 * What is to be written into a file.
 *
 * Axioms to add are declarations of classes, annotation assertions, and subclass or equivalence axioms whose first
 * class is named. In a SKOS thesaurus they are class, annotation and object property assertions instead.
 */
export interface AxiomChange {
  add: Axiom[];
  /** Subclass and equivalence axioms, or SKOS links. Each goes wherever it is stated, with any annotations on it. */
  remove: Axiom[];
}

/** Replaces a span of the text. An insertion has an empty span. */
export interface Splice extends Span {
  text: string;
}

export interface Patch {
  /** They do not overlap. Insertions at one offset apply in the order given. */
  splices: Splice[];
  /** Spans, in order, that can each be cut out and leave a valid file. A large file is checked without the untouched. */
  blocks: Span[];
}

export interface PatchContext {
  base: Iri;
  /** For the comments that editors write. It knows the new classes, and those that the change mentions. */
  label(iri: Iri): string | undefined;
  /** Whether the file's encoding lacks some characters, so that XML needs character references. */
  asciiOnly: boolean;
}

/** Throws an `OntograftError` with the code `unwritable` if the syntax, or this file, cannot take the change. */
export type Patcher = (text: string, change: AxiomChange, context: PatchContext) => Patch;
