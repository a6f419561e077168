import type { Iri } from '../owl/expressions.js';
import { limits } from '../runtime/limits.js';
import { detectSyntax, type Syntax, xmlRoot } from './detect.js';
import { Fault } from './fault.js';
import { readFunctional } from './functional.js';
import { type Retrieve, withContextsInline } from './json-ld.js';
import { readManchester } from './manchester/read.js';
import { toNTriples } from './n-triples.js';
import { readObo } from './obo/read.js';
import { readOboGraphs } from './obographs/read.js';
import type { OwlReader, ReadContext } from './owl-document.js';
import { readOwlXml } from './owl-xml.js';
import { type Piece, plainRdfXml, rdfXmlPieces } from './rdf-xml.js';
import type { Sieve } from './sieve.js';
import { checkSize, type Source } from './source.js';
import { decodeText, textChunks } from './text.js';
import { TurtleOutline } from './turtle-outline.js';

/** A file in any syntax, as RDF that the store can load. Reading it can throw a `Fault`. */
export interface RdfDocument {
  syntax: Syntax;
  mediaType: string;
  prefixes: Record<string, Iri>;
  /** The ontology's IRI and version IRI, where the syntax has a header. Then `chunks` can be read only once. */
  header?: { iri?: Iri; versionIri?: Iri };
  chunks(sieve?: Sieve): Iterable<string>;
  /** The same text in small pieces, to find the place of an error that Oxigraph reports without one. */
  pieces?(): Iterable<Piece>;
}

const OWL_READERS = {
  functional: readFunctional,
  manchester: readManchester,
  obo: readObo,
  'obo-graphs': readOboGraphs,
  'owl-xml': readOwlXml,
} satisfies Partial<Record<Syntax, OwlReader>>;

export async function readDocument(
  source: Source,
  warn: ReadContext['warn'] = () => undefined,
  retrieve: Retrieve = () => Promise.resolve(undefined),
): Promise<RdfDocument> {
  const syntax = detectSyntax(source);
  const chunks = () => textChunks(source.bytes, source.location);
  if (syntax === 'n-quads') return { syntax, mediaType: 'application/n-quads', prefixes: {}, chunks };
  if (syntax === 'turtle') {
    const prefixes = turtlePrefixes(chunks(), source.url);
    return { syntax, mediaType: 'application/trig', prefixes, chunks: () => withUnixLineEnds(chunks()) };
  }
  if (syntax === 'rdf-xml') return rdfXmlDocument(source, chunks);

  checkSize(source.bytes.length, source.location, limits.textBytes);
  const text = decodeText(source.bytes, source.location);
  if (syntax === 'json-ld') {
    const json = await withContextsInline(text, source.url, retrieve);
    return { syntax, mediaType: 'application/ld+json', prefixes: {}, chunks: () => [json] };
  }
  const document = OWL_READERS[syntax](text, { base: source.url, warn });
  return {
    syntax,
    mediaType: 'application/n-triples',
    prefixes: document.prefixes,
    header: document,
    chunks: (sieve) => toNTriples(document, sieve),
  };
}

function rdfXmlDocument(source: Source, chunks: () => Iterable<string>): RdfDocument {
  const declarations = Object.entries(xmlRoot(source).attributes).filter(([name]) => /^xmlns(:|$)/.test(name));
  return {
    syntax: 'rdf-xml',
    mediaType: 'application/rdf+xml',
    prefixes: Object.fromEntries(declarations.map(([name, iri]) => [name.slice('xmlns:'.length), iri!])),
    chunks: (sieve) => plainRdfXml(chunks(), sieve),
    pieces: () => rdfXmlPieces(chunks()),
  };
}

/** Those at the top of the file. A fault among them is left for Oxigraph to report. */
function turtlePrefixes([head]: Iterable<string>, base: Iri): Record<string, Iri> {
  const outline = new TurtleOutline(head, base);
  try {
    outline.directives();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
  }
  return outline.prefixes.declared;
}

/** A checkout on Windows must not change the literals that span lines. */
function* withUnixLineEnds(chunks: Iterable<string>): Generator<string> {
  let held = '';
  for (const chunk of chunks) {
    const text = (held + chunk).replaceAll('\r\n', '\n');
    held = text.endsWith('\r') ? '\r' : '';
    yield text.slice(0, text.length - held.length);
  }
}
