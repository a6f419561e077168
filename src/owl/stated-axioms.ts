import { unique } from '../runtime/collections.js';
import { type ClassAxiom, sidesOf } from './axioms.js';
import { type ClassExpression, conjuncts, type Existential, type Iri, isExistential } from './expressions.js';
import { NOTHING, THING } from './vocabulary.js';

/** A class axiom as a file states it. */
export type StatedAxiom = ClassAxiom & {
  /** The position of the file among the documents. */
  document: number;
  annotated?: true;
  /** The property that says it, if it is a SKOS link. */
  skos?: 'broader' | 'narrower';
};

/** A subclass axiom describes its subclass, and any class that it excludes. A general one describes the classes that it leads to. */
export function subjectsOf(axiom: ClassAxiom): Iri[] {
  let sides = sidesOf(axiom);
  if (axiom.type === 'SubClassOf') {
    const excluded = conjuncts(axiom.superClass).flatMap((one) =>
      typeof one !== 'string' && 'operand' in one ? one.operand : [],
    );
    sides = typeof axiom.subClass === 'string' ? [axiom.subClass, ...excluded] : sides.flatMap(conjuncts);
  }
  return unique(sides.filter((side) => typeof side === 'string'));
}

export type Link = [child: Iri | Existential, parent: Iri | Existential];

function disjuncts(expression: ClassExpression): ClassExpression[] {
  const isUnion = typeof expression !== 'string' && expression.type === 'ObjectUnionOf';
  return isUnion ? expression.operands.flatMap(disjuncts) : [expression];
}

/** What queries/parents.rq and queries/restrictions.rq find in one axiom, so that an edit needs no store. */
export function toldLinks(axiom: ClassAxiom): Link[] {
  const isClass = (end: ClassExpression): end is Iri => typeof end === 'string' && end !== THING && end !== NOTHING;
  const between = (left: ClassExpression, right: ClassExpression): Link[] =>
    disjuncts(left)
      .filter(isClass)
      .flatMap((child) =>
        conjuncts(right).flatMap((parent): Link[] =>
          (isClass(parent) && parent !== child) || isExistential(parent) ? [[child, parent]] : [],
        ),
      );
  switch (axiom.type) {
    case 'SubClassOf': {
      const { subClass, superClass } = axiom;
      return isExistential(subClass)
        ? conjuncts(superClass)
            .filter(isClass)
            .map((parent) => [subClass, parent])
        : between(subClass, superClass);
    }
    case 'EquivalentClasses':
      return axiom.classes.flatMap((left) =>
        axiom.classes.flatMap((right) => (left === right ? [] : between(left, right))),
      );
    case 'DisjointUnion':
      return axiom.classes.flatMap((member) => between(member, axiom.class));
    case 'DisjointClasses':
      return [];
  }
}
