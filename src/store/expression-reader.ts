/** Reads class expressions back from their triples: https://www.w3.org/TR/owl2-mapping-to-rdf/#Parsing_of_Expressions */
import type {
  Bound,
  ClassExpression,
  DataRange,
  FacetRestriction,
  Individual,
  ObjectPropertyExpression,
} from '../owl/expressions.js';
import { localName } from '../owl/iri.js';
import { facetKeywords, isBuiltInDatatype, RDF } from '../owl/vocabulary.js';
import { entry } from '../runtime/collections.js';
import { OntograftError } from '../runtime/errors.js';
import { memoised } from '../runtime/lazy.js';
import { limits } from '../runtime/limits.js';
import type { Essentials } from './essentials.js';
import type { Rows } from './tables.js';
import { iriOf, isBlank, isIri, isLiteral, literalOf, type Term } from './terms.js';

/** A node's triples, by the local name of the predicate. */
type Parts = Partial<Record<string, Term>>;

const NIL = `<${RDF}nil>`;
const CARDINALITIES: [string, Bound][] = [
  ['minCardinality', 'Min'],
  ['minQualifiedCardinality', 'Min'],
  ['maxCardinality', 'Max'],
  ['maxQualifiedCardinality', 'Max'],
  ['cardinality', 'Exact'],
  ['qualifiedCardinality', 'Exact'],
];

/** Thrown where triples are missing, or lead in a circle. */
const MALFORMED = new Error('malformed class expression');

export class ExpressionReader {
  private readonly nodes = new Map<Term, Parts>();
  private readonly dataEntities: Set<Term>;
  private readonly path: Term[] = [];
  private size = 0;

  constructor(
    parts: Rows,
    dataEntities: Rows,
    private readonly essentials?: Essentials,
  ) {
    const nameOf = memoised((part: Term) => localName(iriOf(part)));
    for (const [node, part, value] of parts) entry(this.nodes, node, () => ({}))[nameOf(part)] = value;
    this.dataEntities = new Set([...dataEntities].map(([entity]) => entity));
  }

  /** Whether the term is a data property, a datatype or a data range. */
  isData(term: Term): boolean {
    if (this.dataEntities.size > 0 && this.dataEntities.has(term)) return true;
    return isIri(term) ? isBuiltInDatatype(iriOf(term)) : this.nodes.get(term)?.onDatatype !== undefined;
  }

  expression(term: Term): ClassExpression | undefined {
    return this.attempt(() => this.class(term));
  }

  expressions(list: Term): ClassExpression[] | undefined {
    return this.attempt(() => this.list(list).map((member) => this.class(member)));
  }

  /** The expression made by one triple, such as `owl:unionOf` and a list. */
  constructed(part: string, value: Term): ClassExpression | undefined {
    return this.attempt(() => this.anonymousClass({ [part]: value }));
  }

  private attempt<Result>(read: () => Result): Result | undefined {
    this.path.length = 0;
    this.size = 0;
    try {
      return read();
    } catch (error) {
      if (error === MALFORMED) return undefined;
      throw error;
    }
  }

  private descend<Result>(node: Term, read: (parts: Parts) => Result): Result {
    const parts = this.nodes.get(node);
    if (!parts || this.path.includes(node)) throw MALFORMED;
    if (this.path.push(node) > limits.nestingDepth) {
      throw new OntograftError(
        'limit-exceeded',
        `A class expression is nested over ${limits.nestingDepth} levels deep.`,
      );
    }
    if (++this.size > limits.expressionSize) {
      throw new OntograftError('limit-exceeded', `A class expression has over ${limits.expressionSize} parts.`);
    }
    const result = read(parts);
    this.path.pop();
    return result;
  }

  private list(head: Term): Term[] {
    const members: Term[] = [];
    for (let cell = head; cell !== NIL;) {
      const { first, rest } = this.nodes.get(cell) ?? {};
      if (!first || !rest || members.length > this.nodes.size) throw MALFORMED;
      members.push(first);
      cell = rest;
    }
    return members;
  }

  private class(term: Term): ClassExpression {
    if (!isIri(term)) return this.descend(term, (parts) => this.anonymousClass(parts));
    const iri = iriOf(term);
    return this.essentials?.filler(iri) ?? iri;
  }

  private anonymousClass(parts: Parts): ClassExpression {
    const classes = (list: Term) => this.list(list).map((member) => this.class(member));
    if (parts.onProperty) return this.restriction(parts.onProperty, parts);
    if (parts.intersectionOf) return { type: 'ObjectIntersectionOf', operands: classes(parts.intersectionOf) };
    if (parts.unionOf) return { type: 'ObjectUnionOf', operands: classes(parts.unionOf) };
    if (parts.complementOf) return { type: 'ObjectComplementOf', operand: this.class(parts.complementOf) };
    if (parts.oneOf) return { type: 'ObjectOneOf', individuals: this.list(parts.oneOf).map(individualOf) };
    throw MALFORMED;
  }

  private restriction(property: Term, parts: Parts): ClassExpression {
    const filler = parts.someValuesFrom ?? parts.allValuesFrom ?? parts.onClass ?? parts.onDataRange;
    const onData = parts.hasValue
      ? isLiteral(parts.hasValue)
      : this.isData(property) || parts.onDataRange !== undefined || (filler !== undefined && this.isData(filler));
    return onData
      ? this.dataRestriction(iriOf(property), parts)
      : this.objectRestriction(this.property(property), parts);
  }

  private objectRestriction(property: ObjectPropertyExpression, parts: Parts): ClassExpression {
    if (parts.someValuesFrom)
      return { type: 'ObjectSomeValuesFrom', property, filler: this.class(parts.someValuesFrom) };
    if (parts.allValuesFrom) return { type: 'ObjectAllValuesFrom', property, filler: this.class(parts.allValuesFrom) };
    if (parts.hasValue) return { type: 'ObjectHasValue', property, value: individualOf(parts.hasValue) };
    if (parts.hasSelf) return { type: 'ObjectHasSelf', property };
    const { bound, cardinality } = cardinalityOf(parts);
    return {
      type: `Object${bound}Cardinality`,
      cardinality,
      property,
      filler: parts.onClass && this.class(parts.onClass),
    };
  }

  private dataRestriction(property: string, parts: Parts): ClassExpression {
    if (parts.someValuesFrom) return { type: 'DataSomeValuesFrom', property, filler: this.range(parts.someValuesFrom) };
    if (parts.allValuesFrom) return { type: 'DataAllValuesFrom', property, filler: this.range(parts.allValuesFrom) };
    if (parts.hasValue) return { type: 'DataHasValue', property, value: literalOf(parts.hasValue) };
    const { bound, cardinality } = cardinalityOf(parts);
    const filler = parts.onDataRange && this.range(parts.onDataRange);
    return { type: `Data${bound}Cardinality`, cardinality, property, filler };
  }

  private property(term: Term): ObjectPropertyExpression {
    if (isIri(term)) return iriOf(term);
    const inverted = this.nodes.get(term)?.inverseOf;
    if (!inverted || !isIri(inverted)) throw MALFORMED;
    return { type: 'ObjectInverseOf', property: iriOf(inverted) };
  }

  private range(term: Term): DataRange {
    if (isIri(term)) return iriOf(term);
    return this.descend(term, (parts): DataRange => {
      const ranges = (list: Term) => this.list(list).map((member) => this.range(member));
      if (parts.intersectionOf) return { type: 'DataIntersectionOf', operands: ranges(parts.intersectionOf) };
      if (parts.unionOf) return { type: 'DataUnionOf', operands: ranges(parts.unionOf) };
      if (parts.datatypeComplementOf)
        return { type: 'DataComplementOf', operand: this.range(parts.datatypeComplementOf) };
      if (parts.oneOf) return { type: 'DataOneOf', values: this.list(parts.oneOf).map(literalOf) };
      if (!parts.onDatatype || !parts.withRestrictions) throw MALFORMED;
      const facets = this.list(parts.withRestrictions).map((node) => this.descend(node, facetOf));
      return { type: 'DatatypeRestriction', datatype: iriOf(parts.onDatatype), facets };
    });
  }
}

function individualOf(term: Term): Individual {
  if (isLiteral(term)) throw MALFORMED;
  return isBlank(term) ? term : iriOf(term);
}

function cardinalityOf(parts: Parts): { bound: Bound; cardinality: number } {
  for (const [part, bound] of CARDINALITIES) {
    const cardinality = Number(parts[part] && literalOf(parts[part]).value);
    if (Number.isInteger(cardinality)) return { bound, cardinality };
  }
  throw MALFORMED;
}

function facetOf(parts: Parts): FacetRestriction {
  for (const facet of facetKeywords.keys()) {
    const value = parts[facet.slice(facet.indexOf('#') + 1)];
    if (value) return { facet, value: literalOf(value) };
  }
  throw MALFORMED;
}
