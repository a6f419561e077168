/** RDF as Turtle and RDF/XML write it: blank nodes and lists nest inside the property that refers to them. */
import { writeAxiom } from '../owl/axiom-triples.js';
import type { Axiom } from '../owl/axioms.js';
import type { Iri, Literal } from '../owl/expressions.js';
import { toFunctional } from '../owl/functional.js';
import { type Node, TripleWriter } from '../owl/triple-writer.js';
import { OWL, RDF } from '../owl/vocabulary.js';
import { entry } from '../runtime/collections.js';
import { OntograftError } from '../runtime/errors.js';

export const RDF_TYPE = `${RDF}type`;

export type RdfObject = Iri | Literal | { properties: Property[] } | { members: RdfObject[] };

export interface Property {
  predicate: Iri;
  object: RdfObject;
}

export interface Triple extends Property {
  subject: Iri;
}

export function unwritable(axiom: Axiom, reason: string): OntograftError {
  return new OntograftError('unwritable', `Cannot patch ${toFunctional(axiom)}: ${reason}`);
}

export function objectOf(properties: Property[], predicate: Iri): RdfObject | undefined {
  return properties.find((property) => property.predicate === predicate)?.object;
}

/** The triples that an axiom states of named subjects. Annotations on it are left out. */
export function triplesOf(axiom: Axiom): Triple[] {
  const described = new Map<Node, [Node, Node][]>();
  const writer = new TripleWriter((subject, predicate, object) =>
    entry(described, subject, () => []).push([predicate, object]),
  );
  writeAxiom(writer, { ...axiom, annotations: undefined });

  function propertiesOf(node: Node): Property[] {
    const pairs = described.get(node) ?? [];
    return pairs.map(([predicate, object]) => ({ predicate: predicate.slice(1, -1), object: nested(object) }));
  }

  function nested(node: Node): RdfObject {
    if (node === `<${RDF}nil>`) return { members: [] };
    if (node.startsWith('<')) return node.slice(1, -1);
    if (node.startsWith('"')) return literalOf(node);
    const properties = propertiesOf(node);
    const first = objectOf(properties, `${RDF}first`);
    if (!first) return { properties };
    const rest = objectOf(properties, `${RDF}rest`) as { members: RdfObject[] };
    return { members: [first, ...rest.members] };
  }

  const named = [...described.keys()].filter((node) => node.startsWith('<'));
  return named.flatMap((node) => propertiesOf(node).map((property) => ({ subject: node.slice(1, -1), ...property })));
}

function literalOf(node: Node): Literal {
  const end = node.lastIndexOf('"') + 1;
  const value = JSON.parse(node.slice(0, end)) as string;
  if (end === node.length) return { value };
  return node[end] === '@' ? { value, language: node.slice(end + 1) } : { value, datatype: node.slice(end + 3, -1) };
}

/** Equal for equal class expressions, whatever the order of their parts and whether or not their nodes are typed. */
export function structureOf(object: RdfObject): string {
  if (typeof object === 'string') return `<${object} >`;
  if ('value' in object) return JSON.stringify(object.value);
  if ('members' in object) return `(${object.members.map(structureOf).sort().join(' ')})`;
  const parts = object.properties.filter(({ predicate }) => predicate !== RDF_TYPE);
  const structures = parts.map((part) => `${part.predicate} ${structureOf(part.object)}`);
  return `[${structures.sort().join(' ')}]`;
}

/** Equal for triples that state the same axiom. */
function meaningOf({ subject, predicate, object }: Triple): string {
  const sides = [subject, object].map(structureOf);
  if (predicate === `${OWL}equivalentClass`) sides.sort();
  return [predicate, ...sides].join(' ');
}

/** Tells which statements state the axioms to be removed, and whether all of those were met. */
export class Removals {
  /** The named resources whose descriptions may state them. */
  readonly subjects = new Set<Iri>();
  private readonly axioms = new Map<string, Axiom>();
  private readonly found = new Set<string>();

  constructor(axioms: Axiom[]) {
    for (const axiom of axioms) {
      const triples = triplesOf(axiom);
      if (triples.length === 0) throw unwritable(axiom, 'it is not about a named class. Remove it in an editor.');
      for (const triple of triples) {
        this.axioms.set(meaningOf(triple), axiom);
        this.subjects.add(triple.subject);
        if (typeof triple.object === 'string') this.subjects.add(triple.object);
      }
    }
  }

  /** The axiom to be removed that a triple states, if any. */
  axiomOf(triple: Triple): Axiom | undefined {
    return this.subjects.has(triple.subject) ? this.axioms.get(meaningOf(triple)) : undefined;
  }

  /** Like `axiomOf`, and notes that the axiom was met. */
  take(triple: Triple): Axiom | undefined {
    const axiom = this.axiomOf(triple);
    if (axiom) this.found.add(meaningOf(triple));
    return axiom;
  }

  checkAllTaken(reason: string): void {
    for (const [meaning, axiom] of this.axioms) {
      if (!this.found.has(meaning)) throw unwritable(axiom, reason);
    }
  }
}
