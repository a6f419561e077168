import { writeAxiom } from '../owl/axiom-triples.js';
import { owl, TripleWriter, TYPE } from '../owl/triple-writer.js';
import type { OwlDocument } from './owl-document.js';
import type { Sieve } from './sieve.js';

const CHUNK_CHARACTERS = 2 ** 18;
/** The types of class expressions, which say nothing that their other triples do not. */
const IDLE_TYPES = [owl('Class'), owl('Restriction')];

/** An OWL document as N-Triples, in pieces, so that neither all its axioms nor all its triples are held at once. */
export function* toNTriples(
  { iri, versionIri, imports, annotations, statements }: OwlDocument,
  sieve?: Sieve,
): Generator<string> {
  let chunk = '';
  const writer = new TripleWriter((subject, predicate, object) => {
    if (sieve && predicate === TYPE && subject.startsWith('_:') && IDLE_TYPES.includes(object)) return;
    chunk += `${subject} ${predicate} ${object} .\n`;
  });

  const ontology = iri ? writer.node(iri) : writer.describe(undefined);
  writer.triple(ontology, TYPE, owl('Ontology'));
  if (versionIri) writer.triple(ontology, owl('versionIRI'), writer.node(versionIri));
  for (const imported of imports) writer.triple(ontology, owl('imports'), writer.node(imported));
  writer.annotate(ontology, annotations);

  for (const { axiom } of statements) {
    const kept = sieve ? sieve.sift(axiom) : axiom;
    if (kept) writeAxiom(writer, kept);
    if (chunk.length < CHUNK_CHARACTERS) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}
