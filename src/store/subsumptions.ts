import { type Existential, isExistential } from '../owl/expressions.js';
import { toFunctional } from '../owl/functional.js';
import { NOTHING, THING } from '../owl/vocabulary.js';
import { entry } from '../runtime/collections.js';
import type { ExpressionReader } from './expression-reader.js';
import type { Rows } from './tables.js';
import { iriOf, isIri, type Term } from './terms.js';

/** One end of a told link. Links share the object for each. */
export interface End {
  /** The public id. */
  id: string;
  restriction?: Existential;
}

export interface Subsumptions {
  /** A child followed by its parent. */
  links: End[];
  /** The classes and the restrictions that the queries gave. */
  ends: End[];
  /** Whether the axiom with these sides gave any link. */
  cameFrom(left: Term, right: Term): boolean;
}

export async function readSubsumptions(answers: Promise<Rows>[], reader: ExpressionReader): Promise<Subsumptions> {
  const links: End[] = [];
  const classes = new Map<Term, End>();
  const restrictions = new Map<string, End>();
  const productive = new Set<Term>();

  function classAt(term: Term): End | undefined {
    const known = classes.get(term);
    if (known) return known;
    const id = iriOf(term);
    if (id === THING || id === NOTHING || reader.isData(term)) return undefined;
    return entry(classes, term, () => ({ id }));
  }
  function restrictionAt(term: Term): End | undefined {
    const restriction = reader.expression(term);
    if (!restriction || !isExistential(restriction)) return undefined;
    const id = toFunctional(restriction);
    return entry(restrictions, id, () => ({ id, restriction }));
  }
  const endAt = (term: Term) => (isIri(term) ? classAt(term) : restrictionAt(term));

  for (const rows of answers) {
    for (const [childTerm, parentTerm, left, right] of await rows) {
      const child = endAt(childTerm);
      const parent = endAt(parentTerm);
      if (!child || !parent || child === parent) continue;
      links.push(child, parent);
      for (const side of [left, right]) if (side && !isIri(side)) productive.add(side);
    }
  }

  const cameFrom = (left: Term, right: Term) =>
    isIri(left) && isIri(right)
      ? classes.has(left) && classes.has(right)
      : productive.has(left) || productive.has(right);
  return { links, ends: [...classes.values(), ...restrictions.values()], cameFrom };
}
