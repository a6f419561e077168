import type { Iri } from '../owl/expressions.js';
import { toFunctional } from '../owl/functional.js';
import { parseAxioms, readFunctional } from '../syntax/functional.js';
import { toNTriples } from '../syntax/n-triples.js';
import type { OwlDocument, Statement } from '../syntax/owl-document.js';
import type { RdfDocument } from '../syntax/read.js';
import { sourceInMemory } from '../syntax/source.js';
import type { EditorDocument } from './contents.js';
import type { Closure } from './load.js';
import { explained, isValidIri } from './parsing.js';
import type { Store } from './store.js';

/** Loads what an editor sent, as it stands after the edits since. Imports are not followed: the editor sends them all. */
export async function loadEditorDocuments(store: Store, name: string, sent: EditorDocument[]): Promise<Closure> {
  const closure: Closure = { documents: [], documentOfGraph: new Map(), inputs: new Map(), warnings: [] };
  for (const [position, edited] of sent.entries()) {
    const source = sourceInMemory(`${name}, document ${position}`, Buffer.from(edited.text));
    let document: RdfDocument | undefined;
    try {
      const read = readFunctional(edited.text, { base: source.url, warn() {} });
      const { prefixes, iri } = read;
      const graph: Iri =
        iri && isValidIri(iri) && !closure.documentOfGraph.has(iri) ? iri : `urn:ontograft:document:${position}`;
      const statements = current(read, edited);
      document = {
        syntax: 'functional',
        mediaType: 'application/n-triples',
        prefixes,
        chunks: (sieve) => toNTriples({ ...read, statements }, sieve),
      };
      await store.load(document, graph, source);
      closure.documents.push({ location: iri ?? source.location, graph, prefixes });
      closure.documentOfGraph.set(graph, position);
    } catch (error) {
      throw explained(error, source, document);
    }
  }
  return closure;
}

function* current({ statements }: OwlDocument, { edits }: EditorDocument): Generator<Statement> {
  for (const statement of statements) {
    if (edits.size === 0 || !edits.has(toFunctional(statement.axiom))) yield statement;
  }
  const added = [...edits].flatMap(([axiom, isPresent]) => (isPresent ? axiom : []));
  for (const axiom of added.flatMap(parseAxioms)) yield { axiom, start: 0, end: 0 };
}
