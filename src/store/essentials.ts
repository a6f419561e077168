import type { Axiom } from '../owl/axioms.js';
import { type ClassExpression, type Existential, type Iri, isExistential } from '../owl/expressions.js';
import { localName } from '../owl/iri.js';
import { escapeIri } from '../owl/turtle-terms.js';
import { entry } from '../runtime/collections.js';
import { memoised } from '../runtime/lazy.js';
import type { Sieve } from '../syntax/sieve.js';
import { type NameOptions, nameProperty } from './name-properties.js';
import { shippedQueries } from './queries.js';

const STAND_IN = 'urn:ontograft:filler:';

/**
 * Leaves out what `deriveFacts` never asks for, since loading triples is most of a cold start. Cross-references and
 * provenance are two thirds of the triples of an OBO ontology, and the insides of role groups half of SNOMED CT's.
 */
export class Essentials implements Sieve {
  /** The local names in the shipped queries, where `a` is short for one more. */
  private readonly mentioned = new Set([
    'type',
    ...shippedQueries().flatMap((query) => query.match(/(?<=\w:)\w+/g) ?? []),
  ]);
  private readonly needed = new Map<Iri, boolean>();
  private readonly objectProperties = new Set<Iri>();
  private readonly fillers: ClassExpression[] = [];

  constructor(private readonly options: NameOptions) {}

  keeps(property: Iri): boolean {
    return entry(
      this.needed,
      property,
      () => this.mentioned.has(localName(property)) || nameProperty(property, this.options) !== undefined,
    );
  }

  sift(axiom: Axiom): Axiom | undefined {
    switch (axiom.type) {
      case 'AnnotationAssertion': {
        const { type, property, subject, value } = axiom;
        return this.keeps(property) ? { type, property, subject, value } : undefined;
      }
      case 'Declaration':
        if (axiom.entity.kind === 'ObjectProperty') this.objectProperties.add(axiom.entity.iri);
        return axiom;
      case 'SubClassOf':
        return { ...axiom, superClass: this.shallow(axiom.superClass) };
      case 'EquivalentClasses':
        return { ...axiom, classes: axiom.classes.map((member) => this.shallow(member)) };
      default:
        return axiom;
    }
  }

  /** The filler that an IRI stands for in the store, if it stands for one. */
  filler(iri: Iri): ClassExpression | undefined {
    return iri.startsWith(STAND_IN) ? this.fillers[Number(iri.slice(STAND_IN.length))] : undefined;
  }

  /** No path leads into a restriction, so a nested filler stays here and an IRI stands in for it. */
  private shallow(expression: ClassExpression): ClassExpression {
    if (typeof expression === 'string') return expression;
    if (expression.type === 'ObjectIntersectionOf')
      return { ...expression, operands: expression.operands.map((operand) => this.shallow(operand)) };
    if (!this.isSureExistential(expression) || typeof expression.filler === 'string') return expression;
    const filler = this.kept(expression.filler);
    return filler ? { ...expression, filler: STAND_IN + (this.fillers.push(filler) - 1) } : expression;
  }

  /**
   * An expression as the store would give it back, with the parts that recur held once.
   * Nothing, unless it is made of intersections and existentials alone: the store rewrites literals, for one.
   */
  private kept(expression: ClassExpression): ClassExpression | undefined {
    if (typeof expression === 'string') return this.stored(expression);
    if (expression.type === 'ObjectIntersectionOf') {
      const operands = expression.operands.map((operand) => this.kept(operand));
      return operands.every((operand) => operand !== undefined) ? { type: expression.type, operands } : undefined;
    }
    if (!this.isSureExistential(expression)) return undefined;
    const filler = this.kept(expression.filler);
    if (filler === undefined) return undefined;
    return this.existentials(expression.property)(filler);
  }

  /** A reader guesses the kind of a property that is not declared. Only the store, which has the imports, can correct that. */
  private isSureExistential(expression: ClassExpression): expression is Existential & { property: Iri } {
    return (
      isExistential(expression) &&
      typeof expression.property === 'string' &&
      this.objectProperties.has(expression.property)
    );
  }

  private readonly stored = memoised(escapeIri);

  private readonly existentials = memoised((property: Iri) =>
    memoised((filler: ClassExpression): Existential => ({
      type: 'ObjectSomeValuesFrom',
      property: this.stored(property),
      filler,
    })),
  );
}
