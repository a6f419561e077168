import { adjacency, reachable } from '../hierarchy/graph.js';
import { allAxioms, NO_AXIOMS, withAxioms } from '../owl/axiom-table.js';
import { sidesOf } from '../owl/axioms.js';
import { type ClassExpression, classesIn } from '../owl/expressions.js';
import type { Facts } from '../owl/facts.js';

/** The facts with no trace of some classes. Their children move up to their parents. Concepts get new numbers. */
export function withoutClasses(facts: Facts, removed: ReadonlySet<number>): Facts {
  const { classes, restrictions } = facts;
  const iris = new Set([...removed].map((number) => classes[number].iri));
  const mentionsRemoved = (expression: ClassExpression) => classesIn(expression).some((iri) => iris.has(iri));
  const isSpoilt = (concept: number) =>
    concept >= classes.length && mentionsRemoved(restrictions[concept - classes.length]);

  const links = bridgedLinks(facts, removed).filter((link) => !link.some(isSpoilt));
  // A restriction that only a removed class had would give that class away.
  const linked = new Set(links.flat());
  const keptClasses = [...classes.keys()].filter((number) => !removed.has(number));
  const keptRestrictions = restrictions.map((_, at) => classes.length + at).filter((concept) => linked.has(concept));
  const renumbered = new Map([...keptClasses, ...keptRestrictions].map((concept, number) => [concept, number]));
  const keptAxioms = allAxioms(facts.axioms).filter((axiom) => !sidesOf(axiom).some(mentionsRemoved));
  const numbers = new Map(keptClasses.map((old, number) => [classes[old].iri, number]));
  return {
    ...facts,
    classes: keptClasses.map((number) => ({
      ...classes[number],
      replacedBy: classes[number].replacedBy.filter((iri) => !iris.has(iri)),
    })),
    restrictions: keptRestrictions.map((concept) => restrictions[concept - classes.length]),
    subsumptions: Int32Array.from(links.flat(), (concept) => renumbered.get(concept)!),
    axioms: withAxioms(NO_AXIOMS, keptAxioms, (iri) => numbers.get(iri)),
  };
}

/** The told subsumptions between the other concepts, and those between named classes that led through removed ones. */
function bridgedLinks(facts: Facts, removed: ReadonlySet<number>): [child: number, parent: number][] {
  const { classes, restrictions, subsumptions } = facts;
  const told = adjacency(classes.length + restrictions.length, subsumptions);
  const isNamed = (concept: number) => concept < classes.length;
  return told.flatMap((parents, child) => {
    if (removed.has(child)) return [];
    const bridges = isNamed(child) ? parents.filter((parent) => removed.has(parent)) : [];
    const beyond = reachable(bridges, (concept) => (removed.has(concept) ? told[concept].filter(isNamed) : []));
    const kept = [...new Set([...parents, ...beyond])].filter((parent) => !removed.has(parent));
    return kept.map((parent): [number, number] => [child, parent]);
  });
}
