/** Axioms as uniform trees, and the order in which the OWL API, and so Protégé and ROBOT, write them. */
import type { Annotation, Axiom, Entity, EntityKind } from '../owl/axioms.js';
import type { FacetRestriction, Iri, Literal } from '../owl/expressions.js';
import { type Construct, signatures, type Sort } from '../owl/signatures.js';
import { RDF } from '../owl/vocabulary.js';
import { iriKey } from './rdf-order.js';
import { sortedBy } from './sorted-place.js';

export interface Name {
  kind: EntityKind | 'IRI' | 'AnonymousIndividual';
  iri: Iri;
}

export interface Branch {
  type: string;
  annotations: Branch[];
  /** The members of a set are in order. */
  parts: Tree[];
}

export type Tree = Branch | Name | Literal | number;

type Argument = Construct | Iri | Literal | Entity | FacetRestriction | number;

const KINDS: Partial<Record<Sort, EntityKind>> = {
  annotationProperty: 'AnnotationProperty',
  class: 'Class',
  namedClass: 'Class',
  dataProperty: 'DataProperty',
  dataRange: 'Datatype',
  datatype: 'Datatype',
  individual: 'NamedIndividual',
  objectProperty: 'ObjectProperty',
  namedObjectProperty: 'ObjectProperty',
  subObjectProperty: 'ObjectProperty',
};

/** The OWL API's type indexes. `other` stands for the types among which nothing is ever added. */
const TYPE_ORDER = `IRI Class ObjectProperty ObjectInverseOf DataProperty NamedIndividual AnnotationProperty
  AnonymousIndividual Declaration EquivalentClasses SubClassOf DisjointClasses DisjointUnion ClassAssertion
  SameIndividual DifferentIndividuals ObjectPropertyAssertion other AnnotationAssertion SubAnnotationPropertyOf
  AnnotationPropertyRange AnnotationPropertyDomain DatatypeDefinition ObjectIntersectionOf ObjectUnionOf
  ObjectComplementOf ObjectOneOf ObjectSomeValuesFrom ObjectAllValuesFrom ObjectHasValue ObjectMinCardinality
  ObjectExactCardinality ObjectMaxCardinality ObjectHasSelf DataSomeValuesFrom DataAllValuesFrom DataHasValue
  DataMinCardinality DataExactCardinality DataMaxCardinality Datatype Literal`.split(/\s+/);
const RANKS = new Map(TYPE_ORDER.map((type, position) => [type, String.fromCharCode(0x30 + position)]));

/** It sorts before all else, so a key sorts before the keys that go on from it. */
const END = '\0';

/** Assertions are compared by their subject first, and cardinalities by their property. */
const SECOND_PART_LEADS = /Assertion$|Cardinality$/;

export const isName = (tree: Tree): tree is Name => typeof tree === 'object' && 'kind' in tree;
export const isBranch = (tree: Tree): tree is Branch => typeof tree === 'object' && 'parts' in tree;

export function branchOf(construct: Construct): Branch {
  const values = construct as unknown as Record<string, Argument | Argument[] | undefined>;
  const parts = signatures.get(construct.type)!.fields.flatMap(({ name, sort, count }) => {
    const members = [values[name] ?? []].flat().map((member) => treeOf(member, sort));
    return count === 'set' ? sortedBy(members, keyOf) : members;
  });
  const annotations = 'annotations' in construct ? annotationBranches(construct.annotations) : [];
  return { type: construct.type, annotations, parts };
}

export function treeOf(argument: Argument, sort: Sort): Tree {
  if (typeof argument === 'number') return argument;
  if (typeof argument === 'string') {
    return { kind: argument.startsWith('_:') ? 'AnonymousIndividual' : (KINDS[sort] ?? 'IRI'), iri: argument };
  }
  if ('facet' in argument) {
    return { type: 'FacetRestriction', annotations: [], parts: [treeOf(argument.facet, 'iri'), argument.value] };
  }
  return 'type' in argument ? branchOf(argument) : argument;
}

function annotationBranches(annotations: Annotation[] = []): Branch[] {
  return sortedAnnotations(annotations).map((annotation) => ({
    type: 'Annotation',
    annotations: annotationBranches(annotation.annotations),
    parts: annotationParts(annotation),
  }));
}

function annotationParts({ property, value }: Annotation): Tree[] {
  return [treeOf(property, 'annotationProperty'), treeOf(value, 'annotationValue')];
}

export function sortedAnnotations(annotations: Annotation[]): Annotation[] {
  return sortedBy(annotations, (annotation) => annotationParts(annotation).map(keyOf).join(''));
}

/** Keys compare as the OWL API compares the trees. They leave out annotations, and otherwise tell trees apart. */
export function keyOf(tree: Tree): string {
  if (typeof tree === 'number') return String(tree).padStart(16, '0');
  if (isName(tree)) return rankOf(tree.kind) + iriKey(tree.iri) + END;
  if (isBranch(tree)) return rankOf(tree.type) + comparedParts(tree).map(keyOf).join('') + END;
  const datatype = iriKey(tree.datatype ?? `${RDF}PlainLiteral`) + END;
  return rankOf('Literal') + datatype + tree.value + END + (tree.language ?? '') + END;
}

export const axiomKey = (axiom: Axiom): string => keyOf(branchOf(axiom));

function rankOf(type: string): string {
  return RANKS.get(type) ?? RANKS.get('other')! + type + END;
}

function comparedParts({ type, parts }: Branch): Tree[] {
  return SECOND_PART_LEADS.test(type) ? [parts[1], parts[0], ...parts.slice(2)] : parts;
}

/** The entity under which the OWL API files an axiom. */
export function subjectOf(axiom: Axiom): Iri | undefined {
  // A patch asks this of every axiom in the file, so the commonest are answered without a tree.
  if (axiom.type === 'AnnotationAssertion') return axiom.subject;
  if (axiom.type === 'SubClassOf') return typeof axiom.subClass === 'string' ? axiom.subClass : undefined;
  const named = axiom.type === 'EquivalentClasses' ? axiom.classes.filter((one) => typeof one === 'string') : [];
  if (named.length === 1) return named[0];
  const [first] = comparedParts(branchOf(axiom));
  return isName(first) ? first.iri : undefined;
}

export function namesIn(tree: Tree): Name[] {
  if (isBranch(tree)) return [...tree.annotations, ...tree.parts].flatMap(namesIn);
  return isName(tree) ? [tree] : [];
}
