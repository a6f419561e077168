import type { ClassAxiom } from '../owl/axioms.js';
import {
  type ClassExpression,
  conjuncts,
  type DataRange,
  type Individual,
  type Iri,
  type Literal,
  type ObjectPropertyExpression,
  type Restriction,
} from '../owl/expressions.js';
import { NOTHING, RDFS, THING, XSD } from '../owl/vocabulary.js';
import { memoised } from '../runtime/lazy.js';
import { verbOf } from './verbs.js';

export type Labeller = (iri: Iri) => string;

const SNOMED_ROLE_GROUP = 'http://snomed.info/id/609096000';
/** A name that holds one of these could be read as an expression, so it is quoted. */
const GRAMMAR = /(^| )(and|or|not|that|some|only|both|either|anything|something|nothing|itself|things?)( |$)|[(),"“”]/;
const BOUNDS: Record<string, string> = { Min: 'at least', Max: 'at most', Exact: 'exactly' };
const FACETS: Record<string, string> = {
  [`${XSD}minInclusive`]: 'at least',
  [`${XSD}minExclusive`]: 'greater than',
  [`${XSD}maxInclusive`]: 'at most',
  [`${XSD}maxExclusive`]: 'less than',
};

/**
 * Says class expressions in English.
 *
 * Whatever is nested in a phrase and has connectives of its own is bracketed, so that the text has one reading.
 */
export class English {
  private readonly verb = memoised((property: Iri) => verbOf(this.label(property)));
  private readonly isRoleGroup = memoised(
    (property: Iri) => property === SNOMED_ROLE_GROUP || /^role ?group\b/i.test(this.label(property)),
  );

  constructor(private readonly label: Labeller) {}

  /** A noun phrase, such as "disease that is located in some lung". */
  phrase(expression: ClassExpression): string {
    if (expression === THING) return 'anything';
    if (expression === NOTHING) return 'nothing';
    if (typeof expression === 'string') return this.label(expression);
    switch (expression.type) {
      case 'ObjectIntersectionOf':
        return this.intersection(expression.operands);
      case 'ObjectUnionOf':
        return (
          joined(
            'either',
            'or',
            expression.operands.map((operand) => this.nested(operand)),
          ) ?? 'nothing'
        );
      case 'ObjectComplementOf':
        return `something that ${this.predicate(expression)}`;
      case 'ObjectOneOf':
        return `one of {${expression.individuals.map((individual) => this.individual(individual)).join(', ')}}`;
      default:
        return `something that ${this.restriction(expression)}`;
    }
  }

  sentence(axiom: ClassAxiom): string {
    const all = (classes: ClassExpression[]) => classes.map((member) => this.nested(member));
    switch (axiom.type) {
      case 'SubClassOf': {
        const subject = axiom.subClass === THING ? 'Everything' : `Every ${this.nested(axiom.subClass)}`;
        return `${subject} ${this.predicates(axiom.superClass)}.`;
      }
      case 'EquivalentClasses': {
        const [first, ...others] = axiom.classes;
        const conditions = others.map((other) => `if and only if it ${this.predicates(other)}`);
        return `Something ${this.predicate(first)} ${conditions.join(', and ')}.`;
      }
      case 'DisjointClasses': {
        const [first, second, ...more] = axiom.classes;
        if (second && more.length === 0)
          return `Nothing is both ${this.indefinite(first)} and ${this.indefinite(second)}.`;
        return `Nothing is more than one of: ${all(axiom.classes).join(', ')}.`;
      }
      case 'DisjointUnion':
        return `The kinds of ${this.name(axiom.class)}, which never overlap, are exactly: ${all(axiom.classes).join(', ')}.`;
    }
  }

  private name(iri: Iri): string {
    const label = this.label(iri);
    return GRAMMAR.test(label) ? `“${label}”` : label;
  }

  private individual(individual: Individual): string {
    return individual.startsWith('_:') ? `the unnamed individual ${individual.slice(2)}` : this.name(individual);
  }

  private nested(expression: ClassExpression): string {
    if (typeof expression !== 'string') return `(${this.phrase(expression)})`;
    return expression === THING || expression === NOTHING ? this.phrase(expression) : this.name(expression);
  }

  private intersection(operands: ClassExpression[]): string {
    const all = operands.flatMap(conjuncts).filter((conjunct) => conjunct !== THING);
    const head = all.findIndex((conjunct) => typeof conjunct === 'string' && conjunct !== NOTHING);
    const noun = head < 0 ? 'something' : this.nested(all[head]);
    const clauses = all.filter((_, position) => position !== head).map((conjunct) => this.predicate(conjunct));
    if (clauses.length === 0) return head < 0 ? 'anything' : noun;
    return `${noun} that ${clauses.join(' and ')}`;
  }

  private predicates(expression: ClassExpression): string {
    return (
      conjuncts(expression)
        .map((conjunct) => this.predicate(conjunct))
        .join(' and ') || 'is anything'
    );
  }

  /** What is said of a member, such as "is a disease" or "is located in some lung". */
  private predicate(expression: ClassExpression): string {
    if (typeof expression === 'string' || 'operands' in expression || expression.type === 'ObjectOneOf') {
      return `is ${this.indefinite(expression)}`;
    }
    if (expression.type === 'ObjectComplementOf') return `is not ${this.indefinite(expression.operand)}`;
    return this.restriction(expression);
  }

  private indefinite(expression: ClassExpression): string {
    const noun = this.nested(expression);
    if (typeof expression !== 'string' || expression === THING || expression === NOTHING) return noun;
    return `${/^“?(?!eu|uni|us[eu]|one\b)[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
  }

  private restriction(restriction: Restriction): string {
    const { property } = restriction;
    switch (restriction.type) {
      case 'ObjectSomeValuesFrom': {
        const { filler } = restriction;
        if (typeof property === 'string' && this.isRoleGroup(property)) return this.roleGroup(filler);
        return this.clause(property, filler === THING ? 'something' : `some ${this.nested(filler)}`);
      }
      case 'ObjectAllValuesFrom':
        if (restriction.filler === NOTHING) return this.none(property);
        return this.clause(property, `only ${this.nested(restriction.filler)}`);
      case 'ObjectHasValue':
        return this.clause(property, this.individual(restriction.value));
      case 'ObjectHasSelf':
        return this.clause(property, 'itself');
      case 'ObjectMinCardinality':
      case 'ObjectMaxCardinality':
      case 'ObjectExactCardinality': {
        const { filler = THING } = restriction;
        return this.clause(property, counted(restriction, filler === THING ? undefined : this.nested(filler), 'thing'));
      }
      case 'DataSomeValuesFrom':
        return this.clause(property, `some ${this.range(restriction.filler)}`);
      case 'DataAllValuesFrom':
        return this.clause(property, `only ${this.range(restriction.filler)}`);
      case 'DataHasValue':
        return this.clause(property, this.literal(restriction.value));
      default:
        return this.clause(
          property,
          counted(restriction, restriction.filler && this.range(restriction.filler), 'value'),
        );
    }
  }

  private clause(property: ObjectPropertyExpression, object: string): string {
    if (typeof property === 'string') return `${this.verb(property).phrase} ${object}`;
    const { phrase, noun } = this.verb(property.property);
    return `is what ${object} ${noun ? `has as ${noun}` : phrase}`;
  }

  private none(property: ObjectPropertyExpression): string {
    const noun = typeof property === 'string' && this.verb(property).noun;
    return noun ? `has no ${noun}` : this.clause(property, 'nothing');
  }

  /** A role group only ties attributes together, which brackets say well enough. */
  private roleGroup(attributes: ClassExpression): string {
    const text = this.predicates(attributes);
    return conjuncts(attributes).length > 1 ? `(${text})` : text;
  }

  private range(range: DataRange): string {
    if (typeof range === 'string') return range === `${RDFS}Literal` ? 'value' : this.name(range);
    const all = (ranges: DataRange[]) => ranges.map((operand) => this.range(operand));
    switch (range.type) {
      case 'DataIntersectionOf':
        return `(${joined('both', 'and', all(range.operands)) ?? 'value'})`;
      case 'DataUnionOf':
        return `(${joined('either', 'or', all(range.operands)) ?? 'nothing'})`;
      case 'DataComplementOf':
        return `(value other than ${this.range(range.operand)})`;
      case 'DataOneOf':
        return `(value among {${range.values.map((value) => this.literal(value)).join(', ')}})`;
      case 'DatatypeRestriction': {
        const facets = range.facets.map(
          ({ facet, value }) => `${FACETS[facet] ?? `of ${this.label(facet)}`} ${this.literal(value)}`,
        );
        return `(${this.name(range.datatype)} that is ${facets.join(' and ')})`;
      }
    }
  }

  private literal({ value, language, datatype }: Literal): string {
    if (language) return `${JSON.stringify(value)} (in ${language})`;
    if (!datatype) return JSON.stringify(value);
    const isPlain = /#(integer|decimal|boolean)$/.test(datatype) && /^[\w.+-]+$/.test(value);
    return isPlain ? value : `the ${this.name(datatype)} ${JSON.stringify(value)}`;
  }
}

function joined(opening: string, connective: string, phrases: string[]): string | undefined {
  return phrases.length > 1 ? `${opening} ${phrases.join(` ${connective} `)}` : phrases.at(0);
}

function counted(
  restriction: { type: string; cardinality: number },
  noun: string | undefined,
  anyNoun: string,
): string {
  const { type, cardinality } = restriction;
  const bound = BOUNDS[type.replace(/^(Object|Data)|Cardinality$/g, '')];
  return `${bound} ${cardinality} ${noun ?? (cardinality === 1 ? anyNoun : `${anyNoun}s`)}`;
}
