import type { Axiom } from '../owl/axioms.js';
import type { Iri } from '../owl/expressions.js';

/**
 * Says what a load can do without. A reader leaves out as much of that as it cheaply can, and with it the types of
 * blank nodes and the annotations on annotations.
 */
export interface Sieve {
  keeps(property: Iri): boolean;
  /** What is to be kept of an axiom. */
  sift(axiom: Axiom): Axiom | undefined;
}
