/** A change with its references resolved and its IRIs minted. */
import { newlyNamed } from '../hierarchy/edit.js';
import { ancestors } from '../hierarchy/graph.js';
import { fold, type Lookup } from '../hierarchy/lookup.js';
import type { Snapshot } from '../hierarchy/snapshot.js';
import { type ClassExpression, type Existential, type Iri, isExistential } from '../owl/expressions.js';
import type { NamedClass } from '../owl/facts.js';
import { toFunctional } from '../owl/functional.js';
import { escapeIri } from '../owl/turtle-terms.js';
import type { Change, NewClass } from '../protocol/change.js';
import { BATCH_TERM, isComplexId } from '../protocol/placement.js';
import { entry, unique } from '../runtime/collections.js';
import { OntograftError } from '../runtime/errors.js';
import { lazy } from '../runtime/lazy.js';
import { parseAxioms } from '../syntax/functional.js';
import { isAbsolute } from '../syntax/prefixes.js';
import type { Minter } from './minting.js';

/** The links that a class gains. */
export interface DraftLinks {
  iri: Iri;
  parents: Iri[];
  restrictions: Existential[];
  children: Iri[];
}

export interface Draft {
  classes: NamedClass[];
  links: DraftLinks[];
  synonyms: { iri: Iri; synonym: string }[];
}

export const refusal = (message: string): OntograftError => new OntograftError('change-refused', message);

export function draftOf(change: Change, snapshot: Snapshot, lookup: Lookup, minter: Minter): Draft {
  if (change.classes.length + change.synonyms.length + change.links.length === 0) {
    throw new OntograftError('bad-request', 'The change is empty.');
  }
  const resolver = new Resolver(snapshot, lookup);
  for (const { label, iri, parents } of change.classes) {
    const isValid = iri === undefined || (isAbsolute(iri) && URL.canParse(iri) && escapeIri(iri) === iri);
    if (!isValid) throw new OntograftError('bad-request', `"${iri}" is not an IRI.`);
    if (iri && !minter.claim(iri)) throw refusal(`<${iri}> cannot name “${label}”: it is in use, or was.`);
    if (parents.every(isComplexId)) throw refusal(`“${label}” needs a named parent.`);
  }
  const classes = change.classes.map((added) => resolver.introduce(added, minter));
  const links = [
    ...change.classes.map((added, position) => resolver.links(classes[position].iri, added)),
    ...change.links.map((added) => lacking(resolver.links(resolver.editable(added.class, 'class'), added), snapshot)),
  ];
  return { classes, links, synonyms: change.synonyms.map((added) => resolver.synonym(added.class, added.synonym)) };
}

/** Leaves out the links that an existing class has already, directly or through others. */
function lacking({ iri, parents, restrictions, children }: DraftLinks, snapshot: Snapshot): DraftLinks {
  const nodeOf = (one: Iri) => snapshot.nodeOf[snapshot.classNumber(one) ?? -1];
  const isUnder = (lower: Iri, upper: Iri) => ancestors(snapshot.named, nodeOf(lower)).has(nodeOf(upper));
  const told = snapshot.complex.parents(nodeOf(iri)).map((concept) => snapshot.concept(concept).id);
  const links = {
    iri,
    parents: parents.filter((parent) => !isUnder(iri, parent)),
    restrictions: restrictions.filter((restriction) => !told.includes(toFunctional(restriction))),
    children: children.filter((child) => !isUnder(child, iri)),
  };
  if (links.parents.length + links.restrictions.length + links.children.length > 0) return links;
  throw refusal(`“${snapshot.label(iri)}” has these links already.`);
}

const foldProperty = (name: string) => fold(name.replaceAll('_', ' '));

class Resolver {
  /** The classes of this change, by their folded labels and batch ids. */
  private readonly introduced = new Map<string, Iri>();
  /** Their IRIs, in which case counts. */
  private readonly created = new Set<Iri>();
  private readonly synonyms = new Set<string>();

  constructor(
    private readonly snapshot: Snapshot,
    private readonly lookup: Lookup,
  ) {}

  introduce({ label, iri: given, synonyms, definition, parents }: NewClass, minter: Minter): NamedClass {
    this.checkLabel(label);
    const [parent] = parents.flatMap((reference) => this.lookup.matches(reference));
    const iri = given ?? minter.mint(label, this.snapshot.classes[parent]?.iri);
    for (const key of [label, BATCH_TERM + encodeURIComponent(label)]) this.introduced.set(fold(key), iri);
    this.created.add(iri);
    const others = unique(synonyms).filter((synonym) => synonym !== label);
    return newlyNamed(iri, { label, synonyms: others.sort(), definition: definition || undefined });
  }

  links(
    iri: Iri,
    { parents, restrictions, children }: Pick<NewClass, 'parents' | 'restrictions' | 'children'>,
  ): DraftLinks {
    return {
      iri,
      parents: unique(parents.filter((parent) => !isComplexId(parent)).map((parent) => this.class(parent, 'parent'))),
      restrictions: unique([...parents.filter(isComplexId), ...restrictions]).map((one) => this.restriction(one)),
      children: unique(children.map((child) => this.editable(child, 'child'))),
    };
  }

  class(reference: string, role: string): Iri {
    if (this.created.has(reference)) return reference;
    const introduced = this.introduced.get(fold(reference));
    if (introduced) return introduced;
    if (this.lookup.matches(reference).length === 0)
      throw refusal(`The ${role} "${reference}" is not a class of the ontology.`);
    const { iri, label, obsolete, replacedBy } = this.snapshot.classes[this.lookup.class(reference)];
    if (!obsolete) return iri;
    const replacements = replacedBy
      .map((id) => this.lookup.concept(id))
      .map((other) => `“${other.label}” <${other.id}>`);
    const advice = replacements.length > 0 ? ` It is replaced by ${replacements.join(' and ')}.` : '';
    throw refusal(`The ${role} “${label}” <${iri}> is obsolete.${advice}`);
  }

  editable(reference: string, role: string): Iri {
    const iri = this.class(reference, role);
    const { document = 0, label } = this.snapshot.classes[this.snapshot.classNumber(iri) ?? -1] ?? {};
    if (document === 0) return iri;
    throw refusal(
      `The ${role} “${label}” belongs to the imported file ${this.snapshot.facts.documents[document].location}. Change it there.`,
    );
  }

  synonym(reference: string, synonym: string): Draft['synonyms'][number] {
    const iri = this.editable(reference, 'class');
    const named = this.snapshot.classes[this.snapshot.classNumber(iri) ?? -1] as NamedClass | undefined;
    if (!named) throw refusal(`“${reference}” is new in this change. Give “${synonym}” among its synonyms.`);
    if (
      [named.label, ...named.synonyms, ...named.looseSynonyms].includes(synonym) ||
      this.synonyms.has(`${iri} ${synonym}`)
    ) {
      throw refusal(`“${named.label}” already has the name “${synonym}”.`);
    }
    this.checkLabel(synonym, iri);
    this.synonyms.add(`${iri} ${synonym}`);
    return { iri, synonym };
  }

  /** Takes an id as `place` gives it, or "property some filler" with labels, CURIEs or IRIs. */
  restriction(reference: string): Existential {
    if (this.snapshot.facts.style.thesaurus) throw refusal('A SKOS thesaurus has no restrictions.');
    if (isComplexId(reference)) return this.checked(parseRestriction(reference)) as Existential;
    const [property, filler] = (/^('.*'|.*?) some (.*)$/.exec(reference) ?? [])
      .slice(1)
      .map((part) => part.replace(/^'(.*)'$/, '$1'));
    if (!filler) throw new OntograftError('bad-request', `"${reference}" is not of the form "property some filler".`);
    return { type: 'ObjectSomeValuesFrom', property: this.property(property), filler: this.class(filler, 'filler') };
  }

  private checked(expression: ClassExpression): ClassExpression {
    if (typeof expression === 'string') return this.class(expression, 'filler');
    if ('operands' in expression)
      return { ...expression, operands: expression.operands.map((operand) => this.checked(operand)) };
    if (!isExistential(expression)) return expression;
    const { property, filler } = expression;
    this.property(typeof property === 'string' ? property : property.property);
    return { ...expression, filler: this.checked(filler) };
  }

  private readonly properties = lazy(() => {
    const { objectProperties, restrictions } = this.snapshot.facts;
    const used = restrictions.map(({ property }) => property).filter((one) => typeof one === 'string');
    const iris = new Set([...objectProperties, ...used]);
    const byName = new Map<string, Iri[]>();
    for (const iri of iris) entry(byName, foldProperty(this.snapshot.label(iri)), () => []).push(iri);
    return { iris, byName };
  });

  private property(reference: string): Iri {
    const { iris, byName } = this.properties();
    const identified = this.lookup.expansions(reference).find((iri) => iris.has(iri));
    const matches = identified ? [identified] : (byName.get(foldProperty(reference)) ?? []);
    if (matches.length === 1) return matches[0];
    throw refusal(
      matches.length > 0
        ? `"${reference}" names several properties: ${matches.join(', ')}`
        : `"${reference}" is not an object property of the ontology.`,
    );
  }

  private checkLabel(label: string, except?: Iri): void {
    if (this.introduced.has(fold(label))) throw refusal(`The change uses the label “${label}” twice.`);
    const holder = this.lookup
      .labelled(label)
      .map((number) => this.snapshot.classes[number])
      .find(({ iri }) => iri !== except);
    if (holder) throw refusal(`The label “${holder.label}” is in use, by <${holder.iri}>.`);
  }
}

function parseRestriction(id: string): Existential {
  const [axiom, ...others] = parseAxioms(`SubClassOf(owl:Thing ${id})`);
  if (others.length === 0 && axiom.type === 'SubClassOf' && isExistential(axiom.superClass)) return axiom.superClass;
  throw new OntograftError('bad-request', `"${id}" is not an existential restriction in functional syntax.`);
}
