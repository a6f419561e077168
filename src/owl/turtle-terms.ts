/** Terms as N-Triples, Turtle and SPARQL all write them. */
import type { Iri, Literal } from './expressions.js';

// eslint-disable-next-line no-control-regex -- the characters that IRIREF forbids
const NOT_IN_IRI = /[\x00-\x20<>"{}|^`\\]/g;

/** Percent-encodes the characters that no IRI may hold, as a browser would. */
export function escapeIri(iri: string): Iri {
  return iri.replace(NOT_IN_IRI, encodeURIComponent);
}

export function iriTerm(iri: Iri): string {
  return `<${escapeIri(iri)}>`;
}

export function literalTerm({ value, language, datatype }: Literal): string {
  // Every escape that JSON writes means the same in Turtle.
  const quoted = JSON.stringify(value);
  if (language) return `${quoted}@${language}`;
  return datatype ? `${quoted}^^${iriTerm(datatype)}` : quoted;
}
