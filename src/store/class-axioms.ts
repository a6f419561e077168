import type { ClassAxiom } from '../owl/axioms.js';
import type { Iri } from '../owl/expressions.js';
import { toFunctional } from '../owl/functional.js';
import { localName } from '../owl/iri.js';
import type { StatedAxiom } from '../owl/stated-axioms.js';
import { SKOS } from '../owl/vocabulary.js';
import { memoised } from '../runtime/lazy.js';
import type { ExpressionReader } from './expression-reader.js';
import type { Rows } from './tables.js';
import { iriOf, isIri, type Term } from './terms.js';

export interface AxiomTriple {
  /** Absent where the triples do not make up an axiom. */
  axiom?: StatedAxiom;
  left: Term;
  right: Term;
}

export function* readClassAxioms(
  rows: Rows,
  annotatedAxioms: Rows,
  reader: ExpressionReader,
  documentOf: (graph: Iri) => number,
): Generator<AxiomTriple> {
  const nameOf = memoised((relation: Term) => localName(iriOf(relation)));
  const read = ([left, relation, right]: Term[]) => toAxiom(reader, left, nameOf(relation), right);
  // Some writers give the annotation a copy of an anonymous expression, so axioms are compared by structure.
  const annotatedRows = [...annotatedAxioms];
  const annotatedSubjects = new Set(annotatedRows.map(([left]) => left));
  const annotated = new Set(annotatedRows.flatMap((row) => read(row) ?? []).map((axiom) => toFunctional(axiom)));

  for (const row of rows) {
    const [left, relation, right, graph] = row;
    if (reader.isData(left)) continue;
    const found = read(row);
    const axiom: StatedAxiom | undefined = found && Object.assign(found, { document: documentOf(iriOf(graph)) });
    const mayBeAnnotated = annotated.size > 0 && (!isIri(left) || annotatedSubjects.has(left));
    if (axiom && mayBeAnnotated && annotated.has(toFunctional(axiom))) axiom.annotated = true;
    if (axiom && relation.startsWith(`<${SKOS}`)) axiom.skos = nameOf(relation) as StatedAxiom['skos'];
    yield { axiom, left, right };
  }
}

function toAxiom(reader: ExpressionReader, left: Term, relation: string, right: Term): ClassAxiom | undefined {
  if (relation === 'members' || relation === 'disjointUnionOf') {
    const classes = reader.expressions(right);
    if (relation === 'members') return classes && { type: 'DisjointClasses', classes };
    return classes && isIri(left) ? { type: 'DisjointUnion', class: iriOf(left), classes } : undefined;
  }
  const isConstructor = /^(intersection|union|complement|one)Of$/.test(relation);
  const first = reader.expression(left);
  const second = isConstructor ? reader.constructed(relation, right) : reader.expression(right);
  if (!first || !second) return undefined;
  switch (relation) {
    case 'subClassOf':
    case 'broader':
      return { type: 'SubClassOf', subClass: first, superClass: second };
    case 'narrower':
      return { type: 'SubClassOf', subClass: second, superClass: first };
    case 'disjointWith':
      return { type: 'DisjointClasses', classes: [first, second] };
    default:
      return { type: 'EquivalentClasses', classes: [first, second] };
  }
}
