/** Oxigraph's parsers, with errors that name the file and the line. */
import { namedNode, parse, type Quad } from 'oxigraph';
import type { Iri } from '../owl/expressions.js';
import { OWL, RDF } from '../owl/vocabulary.js';
import { messageOf, OntograftError } from '../runtime/errors.js';
import { Fault } from '../syntax/fault.js';
import { located } from '../syntax/location.js';
import type { RdfDocument } from '../syntax/read.js';
import type { Source } from '../syntax/source.js';

/** An ontology's header comes first, or nearly so. */
const HEADER_TRIPLES = 500;

export function parserOptions(mediaType: string, base: Iri) {
  // Editors save IRIs that are not strictly valid, such as those with two "#".
  return { format: mediaType, base_iri: base, lenient: true };
}

function parseLazily(texts: Iterable<string>, document: RdfDocument, base: Iri): IterableIterator<Quad> {
  return parse(texts, parserOptions(document.mediaType, base)) as unknown as IterableIterator<Quad>;
}

/** Only a strictly valid IRI can name a graph, or stand in a query. */
export function isValidIri(iri: string): boolean {
  try {
    return namedNode(iri).value === iri;
  } catch {
    return false;
  }
}

/** The ontology's IRI and version IRI, as far as the document has them. Errors are left for the load to report. */
export function ontologyIris(document: RdfDocument, base: Iri): Iri[] {
  let { iri, versionIri } = document.header ?? {};
  let remaining = HEADER_TRIPLES;
  try {
    for (const { subject, predicate, object } of document.header
      ? []
      : parseLazily(document.chunks(), document, base)) {
      const isOntology = predicate.value === `${RDF}type` && object.value === `${OWL}Ontology`;
      if (isOntology && subject.termType === 'NamedNode') iri ??= subject.value;
      if (predicate.value === `${OWL}versionIRI`) versionIri ??= object.value;
      if (--remaining === 0) break;
    }
  } catch {
    // What came before the error still says which ontology this is.
  }
  return iri ? [iri, versionIri ?? iri] : [];
}

/** Turns whatever a load threw into an error for the user. */
export function explained(error: unknown, source: Source, document?: RdfDocument): unknown {
  if (error instanceof Fault) return located(error, source);
  if (error instanceof OntograftError || !document || error instanceof TypeError) return error;
  const message = messageOf(error);
  if (message === 'unreachable') {
    const reason = 'does not fit in the store, which holds 4 GB: about 7 million triples';
    return new OntograftError('limit-exceeded', `${source.location} ${reason}.`, { cause: error });
  }
  if (document.pieces) return located(new Fault(message, failingOffset(document, source.url)), source);
  const [, line = '1', cause = message] = /^Parser error (?:at|between) line (\d+)[^:]*: ([^]*)/.exec(message) ?? [];
  return new OntograftError('syntax-error', `${source.location}:${line}: ${cause}`, { cause: error });
}

/** Oxigraph asks for a piece only when it has parsed the one before, so the last piece given is the one at fault. */
function failingOffset(document: RdfDocument, base: Iri): number {
  let offset = 0;
  function* texts() {
    for (const piece of document.pieces?.() ?? []) {
      offset = piece.offset;
      yield piece.text;
    }
  }
  try {
    const quads = parseLazily(texts(), document, base);
    while (!quads.next().done);
  } catch {
    return offset;
  }
  return 0;
}
