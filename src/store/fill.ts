import type { Iri } from '../owl/expressions.js';
import type { RdfDocument } from '../syntax/read.js';
import { sourceInMemory } from '../syntax/source.js';
import { textChunks } from '../syntax/text.js';
import type { Contents } from './contents.js';
import { loadEditorDocuments } from './editor-documents.js';
import { type Closure, loadClosure } from './load.js';
import { explained } from './parsing.js';
import type { Store } from './store.js';

export async function fill(store: Store, contents: Contents): Promise<Closure> {
  if (contents.kind === 'file') return loadClosure(store, contents.location, contents.options);
  if (contents.kind === 'editor') return loadEditorDocuments(store, contents.name, contents.documents);

  const { name, quads, graph, updates = [] } = contents;
  const source = sourceInMemory(name, Buffer.from(quads));
  const document: RdfDocument = {
    syntax: 'n-quads',
    mediaType: 'application/n-quads',
    prefixes: {},
    chunks: () => textChunks(source.bytes, name),
  };
  try {
    await store.load(document, graph, source);
  } catch (error) {
    throw explained(error, source, document);
  }
  for (const update of updates) await store.update(update);
  return oneDocument(name, graph);
}

/** All graphs as one editable document. */
export function oneDocument(location: string, graph: Iri = 'urn:ontograft:default'): Closure {
  return {
    documents: [{ location, graph, prefixes: {} }],
    documentOfGraph: new Map(),
    inputs: new Map(),
    warnings: [],
  };
}
