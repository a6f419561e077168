import { type AxiomTable, axiomsAt, withAxioms } from '../owl/axiom-table.js';
import type { Existential, Iri } from '../owl/expressions.js';
import type { Facts, NamedClass } from '../owl/facts.js';
import { toFunctional } from '../owl/functional.js';
import { type StatedAxiom, subjectsOf, toldLinks } from '../owl/stated-axioms.js';
import type { Snapshot } from './snapshot.js';

export interface FactEdit {
  /** New classes, and new versions of existing ones. */
  classes: NamedClass[];
  add: StatedAxiom[];
  remove: StatedAxiom[];
}

export function newlyNamed(iri: Iri, names: Pick<NamedClass, 'label' | 'synonyms' | 'definition'>): NamedClass {
  const { label, synonyms, definition } = names;
  return {
    iri,
    label,
    labelled: true,
    synonyms,
    looseSynonyms: [],
    definition,
    document: 0,
    obsolete: false,
    replacedBy: [],
  };
}

const identity = (axiom: StatedAxiom) => `${axiom.document} ${axiom.skos} ${toFunctional(axiom)}`;

/** The facts after an edit. Existing classes keep their numbers, so indexes over them stay good. */
export function editedFacts(snapshot: Snapshot, edit: FactEdit): Facts {
  const { facts } = snapshot;
  const classes = [...facts.classes];
  const added = new Map<Iri, number>();
  for (const named of edit.classes) {
    const number = snapshot.classNumber(named.iri) ?? classes.length;
    classes[number] = named;
    added.set(named.iri, number);
  }
  const classNumber = (iri: Iri) => added.get(iri) ?? snapshot.classNumber(iri);

  const restrictions = [...facts.restrictions];
  function conceptNumber(end: Iri | Existential): number {
    if (typeof end === 'string') return classNumber(end)!;
    const id = toFunctional(end);
    const isAlike = ({ filler }: Existential) => typeof filler !== 'string' || filler === end.filler;
    const position = restrictions.findIndex((known) => isAlike(known) && toFunctional(known) === id);
    return classes.length + (position < 0 ? restrictions.push(end) - 1 : position);
  }
  const linksIn = (axioms: StatedAxiom[]) => axioms.flatMap(toldLinks).map((link) => link.map(conceptNumber));

  const { table, survivors } = withoutAxioms(snapshot, edit.remove);
  const shift = classes.length - facts.classes.length;
  const shifted = facts.subsumptions.map((concept) => (snapshot.isNamed(concept) ? concept : concept + shift));
  const unlinked = new Set(linksIn(edit.remove).map((link) => link.join()));
  const children = new Set(linksIn(edit.remove).map(([child]) => child));
  const subsumptions: number[] = [];
  for (let position = 0; position < shifted.length; position += 2) {
    const [child, parent] = [shifted[position], shifted[position + 1]];
    if (!children.has(child) || !unlinked.has(`${child},${parent}`)) subsumptions.push(child, parent);
  }
  // A link stays if any other axiom tells it too.
  for (const link of linksIn([...survivors, ...edit.add])) subsumptions.push(...link);

  const axioms = withAxioms(table, edit.add, classNumber);
  return { ...facts, classes, restrictions, axioms, subsumptions: Int32Array.from(subsumptions) };
}

/** The table without some axioms, and the axioms that remain on the classes at either end of those. */
function withoutAxioms(snapshot: Snapshot, removed: StatedAxiom[]): { table: AxiomTable; survivors: StatedAxiom[] } {
  const table = snapshot.facts.axioms;
  const identities = new Set(removed.map(identity));
  const ends = [...removed.flatMap(subjectsOf), ...removed.flatMap(toldLinks).flat()];
  const positions = new Set(table.removed);
  const survivors: StatedAxiom[] = [];
  for (const position of new Set(
    ends.flatMap((end) => (typeof end === 'string' ? snapshot.axiomPositions(end) : [])),
  )) {
    for (const axiom of axiomsAt(table, [position])) {
      if (identities.has(identity(axiom))) positions.add(position);
      else survivors.push(axiom);
    }
  }
  return { table: { ...table, removed: positions }, survivors };
}
