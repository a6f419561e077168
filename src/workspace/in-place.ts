import { type FactEdit, newlyNamed } from '../hierarchy/edit.js';
import type { Snapshot } from '../hierarchy/snapshot.js';
import { type Axiom, sidesOf } from '../owl/axioms.js';
import { classesIn, type Iri } from '../owl/expressions.js';
import type { NamedClass } from '../owl/facts.js';
import { toFunctional } from '../owl/functional.js';
import type { StatedAxiom } from '../owl/stated-axioms.js';
import { Essentials } from '../store/essentials.js';
import type { LoadOptions } from '../store/facts-worker.js';

/**
 * An editor's change as an edit of the snapshot, if it is of the everyday kind: new labelled classes in the
 * house style, and axioms between classes. Anything else needs the store, and so gives nothing here.
 */
export function inPlaceEdit(
  snapshot: Snapshot,
  document: number,
  add: Axiom[],
  remove: Axiom[],
  options: LoadOptions,
): FactEdit | undefined {
  if (options.queries || snapshot.facts.style.thesaurus) return undefined;
  const essentials = new Essentials(options);
  const [added, removed] = [add, remove].map((axioms) => axioms.filter((axiom) => essentials.sift(axiom)));

  const classes = new Map<Iri, NamedClass>();
  for (const axiom of added) {
    const isNew =
      axiom.type === 'Declaration' &&
      axiom.entity.kind === 'Class' &&
      snapshot.classNumber(axiom.entity.iri) === undefined;
    if (isNew)
      classes.set(axiom.entity.iri, { ...newlyNamed(axiom.entity.iri, { label: '', synonyms: [] }), document });
  }
  const isKnown = (iri: Iri) => classes.has(iri) || snapshot.classNumber(iri) !== undefined;
  function stated(axiom: Axiom): StatedAxiom | undefined {
    if (axiom.type !== 'SubClassOf' && axiom.type !== 'EquivalentClasses' && axiom.type !== 'DisjointClasses')
      return undefined;
    const { annotations, ...bare } = axiom;
    const isPlain = sidesOf(bare).length === 2 && sidesOf(bare).flatMap(classesIn).every(isKnown);
    return isPlain ? { ...bare, document, ...(annotations?.length && { annotated: true }) } : undefined;
  }

  const links = added.filter((axiom) => !describesNew(axiom, classes, snapshot)).map(stated);
  const unlinks = removed.map(stated);
  const isLabelled = [...classes.values()].every(({ label }) => label !== '');
  if (!isLabelled || !links.every((link) => link !== undefined) || !unlinks.every((link) => link !== undefined))
    return undefined;
  return isSimpleRemoval(snapshot, unlinks, links)
    ? { classes: [...classes.values()], add: links, remove: unlinks }
    : undefined;
}

/**
 * Only the store can tell whether a copy of an axiom remains with other annotations,
 * or whether a class that loses its last axiom is still declared.
 */
function isSimpleRemoval(snapshot: Snapshot, removed: StatedAxiom[], added: StatedAxiom[]): boolean {
  const classesOf = (axioms: StatedAxiom[]) => axioms.flatMap(sidesOf).flatMap(classesIn);
  const texts = new Set(removed.map((axiom) => toFunctional(axiom)));
  const stillMentioned = new Set(classesOf(added));
  return classesOf(removed).every((iri) => {
    const axioms = snapshot.axioms(iri);
    const hasAnnotatedCopy = axioms.some((axiom) => axiom.annotated && texts.has(toFunctional(axiom)));
    return !hasAnnotatedCopy && (stillMentioned.has(iri) || axioms.some((axiom) => !texts.has(toFunctional(axiom))));
  });
}

/** Takes in the declaration or a name of a new class. */
function describesNew(axiom: Axiom, classes: Map<Iri, NamedClass>, { facts: { style } }: Snapshot): boolean {
  if (axiom.type === 'Declaration') return classes.has(axiom.entity.iri);
  const named = axiom.type === 'AnnotationAssertion' && classes.get(axiom.subject);
  if (!named || typeof axiom.value === 'string') return false;
  const { value, language } = axiom.value;
  const role = (['label', 'synonym', 'definition'] as const).find(
    (one) => style[one].property === axiom.property && style[one].language === language,
  );
  if (!role || value !== value.replace(/\s+/g, ' ').trim() || (role !== 'synonym' && named[role])) return false;
  if (role === 'synonym') named.synonyms.push(value);
  else named[role] = value;
  return true;
}
