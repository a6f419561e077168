import { type AxiomTable, NO_AXIOMS } from './axiom-table.js';
import type { Existential, Iri } from './expressions.js';
import { RDFS, SKOS } from './vocabulary.js';

export interface Names {
  label: string;
  /** False where `label` was made from the IRI. */
  labelled: boolean;
  synonyms: string[];
  /** Broad, narrow and related synonyms, and names in other languages. */
  looseSynonyms: string[];
  definition?: string;
}

export interface NamedClass extends Names {
  iri: Iri;
  /** The position in `documents` of the file that describes the class. */
  document: number;
  obsolete: boolean;
  replacedBy: Iri[];
}

export interface DocumentFacts {
  /** A path or a URL. */
  location: string;
  /** The named graph that holds it: the ontology's IRI, or else the file's URL. */
  graph: Iri;
  /** Prefix names, without the colon, and their IRIs. */
  prefixes: Record<string, Iri>;
}

export interface TextStyle {
  property: Iri;
  language?: string;
}

/** How the edited file writes its classes. */
export interface HouseStyle extends Record<'label' | 'synonym' | 'definition', TextStyle> {
  /** Present if they are SKOS concepts. */
  thesaurus?: { links: ('broader' | 'narrower')[]; scheme?: Iri };
}

/**
 * What an ontology and its imports state, as plain data that can be cached and sent between threads.
 *
 * A concept is a number: a position in `classes`, or after those, in `restrictions`.
 */
export interface Facts {
  /** The edited file comes first. */
  documents: DocumentFacts[];
  classes: NamedClass[];
  /** The complex concepts. */
  restrictions: Existential[];
  /** Told subsumptions, as a child concept followed by its parent. */
  subsumptions: Int32Array;
  /** The labels of properties, individuals and datatypes. */
  labels: Map<Iri, string>;
  objectProperties: Iri[];
  /** The IRIs of other entities, and alternative IDs as they are written. */
  reserved: string[];
  axioms: AxiomTable;
  style: HouseStyle;
  /** How many subclass, equivalence and disjoint-union axioms made no edge. */
  axiomsWithoutEdge: number;
  warnings: string[];
}

/** The facts of an ontology that has nothing in it yet. */
export function noFacts(location: string): Facts {
  return {
    documents: [{ location, graph: '', prefixes: {} }],
    classes: [],
    restrictions: [],
    subsumptions: new Int32Array(),
    labels: new Map(),
    objectProperties: [],
    reserved: [],
    axioms: NO_AXIOMS,
    style: {
      label: { property: `${RDFS}label` },
      synonym: { property: `${SKOS}altLabel` },
      definition: { property: `${SKOS}definition` },
    },
    axiomsWithoutEdge: 0,
    warnings: [],
  };
}
