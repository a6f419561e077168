import type { Iri } from '../owl/expressions.js';
import type { DocumentFacts } from '../owl/facts.js';
import { escapeIri } from '../owl/turtle-terms.js';
import { messageOf } from '../runtime/errors.js';
import { ImportResolver, ontologyKey } from '../syntax/imports.js';
import type { Inputs } from '../syntax/inputs.js';
import { placeIn } from '../syntax/location.js';
import { type RdfDocument, readDocument } from '../syntax/read.js';
import { isUrl, readSource, type Source } from '../syntax/source.js';
import { decodeText } from '../syntax/text.js';
import { explained, isValidIri, ontologyIris } from './parsing.js';
import { shippedQuery } from './queries.js';
import type { Store } from './store.js';
import { rowsOf } from './tables.js';
import { iriOf, textOf } from './terms.js';

export interface ImportOptions {
  /** Download the imports and JSON-LD contexts that are not on disk. A URL as the ontology implies it. */
  fetchImports?: boolean;
}

/** An ontology and all that it imports. */
export interface Closure {
  documents: DocumentFacts[];
  /** The position in `documents` of the file that each graph came from. */
  documentOfGraph: Map<Iri, number>;
  inputs: Inputs;
  warnings: string[];
}

const WARNINGS_PER_FILE = 10;

/** Loads each ontology into a graph of its own. After an error, the store holds part of a file and must be dropped. */
export async function loadClosure(store: Store, root: string, options: ImportOptions): Promise<Closure> {
  const loader = new ClosureLoader(store, root, options.fetchImports || isUrl(root));
  await loader.load(await loader.resolver.read(root));
  return loader;
}

class ClosureLoader implements Closure {
  readonly documents: DocumentFacts[] = [];
  readonly documentOfGraph = new Map<Iri, number>();
  readonly warnings: string[] = [];
  readonly resolver: ImportResolver;
  readonly inputs: Inputs;
  /** The ontologies that have been loaded, or looked for. */
  private readonly seen = new Set<string>();

  constructor(
    private readonly store: Store,
    root: string,
    private readonly mayFetch: boolean,
  ) {
    this.resolver = new ImportResolver(root, mayFetch, identify);
    this.inputs = this.resolver.inputs;
  }

  async load(source: Source): Promise<void> {
    const position = this.documents.length;
    await this.loadDocument(source);
    for (const graph of await this.store.graphs()) {
      if (!this.documentOfGraph.has(graph)) this.documentOfGraph.set(graph, position);
    }
    const imports = [...rowsOf(await this.store.table(shippedQuery('imports')))]
      .filter(([graph]) => this.documentOfGraph.get(iriOf(graph)) === position)
      .map(([, imported]) => textOf(imported));
    for (const iri of imports.sort()) await this.loadImport(iri, source.location);
  }

  private async loadDocument(source: Source): Promise<void> {
    const { location, url } = source;
    let flaws = 0;
    const warn = (message: string, offset: number) => {
      if (++flaws <= WARNINGS_PER_FILE) this.warnings.push(`${placeIn(source, offset)}: ${message}`);
    };
    const retrieve = async (context: URL) => {
      const target = this.resolver.locationOf(context, location);
      return target && decodeText((await this.resolver.read(target)).bytes, target);
    };

    let document: RdfDocument | undefined;
    try {
      document = await readDocument(source, warn, retrieve);
      const iris = ontologyIris(document, url).map(escapeIri);
      const graph = iris.length > 0 && isValidIri(iris[0]) && !this.documentOfGraph.has(iris[0]) ? iris[0] : url;
      for (const iri of iris) this.seen.add(ontologyKey(iri));
      await this.store.load(document, graph, source);
      this.documents.push({ location, graph, prefixes: document.prefixes });
    } catch (error) {
      throw explained(error, source, document);
    }
    if (flaws > WARNINGS_PER_FILE) this.warnings.push(`${location}: ${flaws - WARNINGS_PER_FILE} more warnings.`);
  }

  private async loadImport(iri: Iri, importer: string): Promise<void> {
    if (this.seen.has(ontologyKey(iri))) return;
    this.seen.add(ontologyKey(iri));
    const missing = (reason: string) =>
      void this.warnings.push(`The import <${iri}> was not found, so its classes are missing. ${reason}`);

    const location = await this.resolver.resolve(iri, importer);
    if (!location) return missing(`List it in catalog-v001.xml${this.mayFetch ? '' : ', or give --fetch-imports'}.`);
    if (this.documents.some((document) => document.location === location)) return;
    const source = await this.resolver.read(location).catch((error: unknown) => {
      if (!isUrl(location)) throw error;
      missing(messageOf(error));
    });
    if (source) await this.load(source);
  }
}

/** A neighbouring file that cannot be read is simply not the import. */
async function identify(path: string): Promise<Iri[]> {
  try {
    const source = await readSource(path);
    const document = await readDocument(
      source,
      () => undefined,
      () => Promise.resolve(undefined),
    );
    return ontologyIris(document, source.url);
  } catch {
    return [];
  }
}
