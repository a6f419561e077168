import { type Links, reachable } from '../hierarchy/graph.js';
import type { Snapshot } from '../hierarchy/snapshot.js';
import { type Existential, isExistential } from '../owl/expressions.js';
import type { NamedClass } from '../owl/facts.js';
import { toFunctional } from '../owl/functional.js';
import { unique } from '../runtime/collections.js';
import type { Case } from './cases.js';

/** Says where the classes of a later ontology belong in an earlier one, which lacks them. */
export class GoldStandard {
  private readonly earlierNames: Set<string>;
  private readonly earlierProperties: Set<Existential['property']>;

  constructor(
    private readonly earlier: Snapshot,
    private readonly later: Snapshot,
    /** Which of the earlier classes may be a gold parent or child. */
    private readonly counts: (candidate: NamedClass) => boolean = () => true,
  ) {
    const names = earlier.classes.flatMap(({ label, synonyms, obsolete }) => (obsolete ? [] : [label, ...synonyms]));
    this.earlierNames = new Set(names.map((name) => name.toLowerCase()));
    this.earlierProperties = new Set(earlier.facts.restrictions.map(({ property }) => property));
  }

  /** A class with a name that is taken is a duplicate rather than a new term. */
  isNewTerm(node: number): boolean {
    const isKnown = (member: number) => this.earlier.classNumber(this.later.classes[member].iri) !== undefined;
    return !this.members(node).some(isKnown) && !this.earlierNames.has(this.later.classes[node].label.toLowerCase());
  }

  caseOf(node: number): Case {
    const { iri, label, definition } = this.later.classes[node];
    const gold = {
      parents: this.nearest(node, 'parents'),
      children: this.nearest(node, 'children'),
      restrictions: this.restrictions(node),
    };
    return { request: { id: iri, label, definition }, gold };
  }

  /** The first earlier classes on each path from the node, less those that the earlier hierarchy makes redundant. */
  private nearest(node: number, side: keyof Links): string[] {
    const isShared = (other: number) => this.counterparts(other).length > 0;
    const reached = reachable([node], (from) => (isShared(from) ? [] : this.later.named[side](from)));
    const frontier = unique([...reached].flatMap((other) => this.counterparts(other)));
    const redundant = reachable(frontier, (from) => this.earlier.named[side](from));
    const nearest = frontier.filter((other) => !redundant.has(other));
    return nearest.map((other) => this.earlier.classes[other].iri).sort();
  }

  /** The live earlier nodes that a later node stands for. */
  private counterparts(node: number): number[] {
    return this.members(node).flatMap((member) => {
      const number = this.earlier.classNumber(this.later.classes[member].iri);
      if (number === undefined) return [];
      const known = this.earlier.classes[number];
      return !known.obsolete && this.counts(known) ? [this.earlier.nodeOf[number]] : [];
    });
  }

  private members(node: number): number[] {
    return this.later.members(node);
  }

  /** The told restrictions on a named property and filler, where the earlier ontology uses both. */
  private restrictions(node: number): string[] {
    const canBeSuggested = ({ property, filler }: Existential) =>
      typeof property === 'string' &&
      typeof filler === 'string' &&
      this.earlierProperties.has(property) &&
      this.earlier.classNumber(filler) !== undefined;
    const told = this.later.complex.parents(node).map((concept) => this.later.expression(concept));
    return told
      .filter(isExistential)
      .filter(canBeSuggested)
      .map((restriction) => toFunctional(restriction));
  }
}
