/** Named as in the OWL 2 structural specification: https://www.w3.org/TR/owl2-syntax/ */

/** An entity stands for itself as its IRI; its position says what kind of entity it is. */
export type Iri = string;

/** An IRI, or `_:name` for an anonymous individual. */
export type Individual = string;

/** With neither a language nor a datatype, an xsd:string. */
export interface Literal {
  value: string;
  language?: string;
  datatype?: Iri;
}

export type ObjectPropertyExpression = Iri | { type: 'ObjectInverseOf'; property: Iri };

export interface FacetRestriction {
  facet: Iri;
  value: Literal;
}

export type DataRange =
  | Iri
  | { type: 'DataIntersectionOf' | 'DataUnionOf'; operands: DataRange[] }
  | { type: 'DataComplementOf'; operand: DataRange }
  | { type: 'DataOneOf'; values: Literal[] }
  | { type: 'DatatypeRestriction'; datatype: Iri; facets: FacetRestriction[] };

export interface Existential {
  type: 'ObjectSomeValuesFrom';
  property: ObjectPropertyExpression;
  filler: ClassExpression;
}

export type Bound = 'Min' | 'Max' | 'Exact';

export type Restriction =
  | Existential
  | { type: 'ObjectAllValuesFrom'; property: ObjectPropertyExpression; filler: ClassExpression }
  | { type: 'ObjectHasValue'; property: ObjectPropertyExpression; value: Individual }
  | { type: 'ObjectHasSelf'; property: ObjectPropertyExpression }
  | {
      type: `Object${Bound}Cardinality`;
      cardinality: number;
      property: ObjectPropertyExpression;
      filler?: ClassExpression;
    }
  | { type: 'DataSomeValuesFrom' | 'DataAllValuesFrom'; property: Iri; filler: DataRange }
  | { type: 'DataHasValue'; property: Iri; value: Literal }
  | { type: `Data${Bound}Cardinality`; cardinality: number; property: Iri; filler?: DataRange };

export type ClassExpression =
  | Iri
  | { type: 'ObjectIntersectionOf' | 'ObjectUnionOf'; operands: ClassExpression[] }
  | { type: 'ObjectComplementOf'; operand: ClassExpression }
  | { type: 'ObjectOneOf'; individuals: Individual[] }
  | Restriction;

export function isExistential(expression: ClassExpression): expression is Existential {
  return typeof expression !== 'string' && expression.type === 'ObjectSomeValuesFrom';
}

/** The operands of an intersection, at any depth. Any other expression is its own only conjunct. */
export function conjuncts(expression: ClassExpression): ClassExpression[] {
  const isIntersection = typeof expression !== 'string' && expression.type === 'ObjectIntersectionOf';
  return isIntersection ? expression.operands.flatMap(conjuncts) : [expression];
}

/** The named classes that occur in an expression. */
export function classesIn(expression: ClassExpression): Iri[] {
  const classes: Iri[] = [];
  function visit(part: ClassExpression): void {
    if (typeof part === 'string') classes.push(part);
    else if ('operands' in part) part.operands.forEach(visit);
    else if ('operand' in part) visit(part.operand);
    else if ('filler' in part && part.filler && part.type.startsWith('Object')) visit(part.filler as ClassExpression);
  }
  visit(expression);
  return classes;
}
