/** The categories that an ontology gives its classes itself, by putting them under DOLCE or BFO. */
import type { Snapshot } from '../hierarchy/snapshot.js';
import type { Iri } from '../owl/expressions.js';
import { localName } from '../owl/iri.js';
import type { Category } from '../protocol/categories.js';
import { unique } from '../runtime/collections.js';
import { canBeUnder } from './dolce.js';

const DOLCE =
  /^https?:\/\/(www\.loa-cnr\.it|www\.loa\.istc\.cnr\.it)\/ontologies\/(?!OWN|WordNet)|^https:\/\/w3id\.org\/DOLCE\/|\/dul\/DUL\.owl#/;
const BFO = /\/obo\/BFO_|^http:\/\/www\.ifomis\.org\/bfo\//;

/**
 * Upper classes by their local names, in lower case and without hyphens: those of DOLCE and DUL, the numbers of BFO 2,
 * and the names of BFO 1.1. Subclasses are listed too, since an ontology often uses one without importing its ancestors.
 * The reading of BFO in DOLCE's terms is model-labelled.
 */
const UPPER_CLASSES: Record<Category, string> = {
  'physical-endurant':
    'physicalendurant physicalobject amountofmatter feature 4 40 30 27 24 29 140 141 ' +
    'independentcontinuant materialentity objectaggregate fiatobjectpart objectboundary site',
  'non-physical-endurant':
    'nonphysicalendurant nonphysicalobject socialobject description informationobject role 31 23 genericallydependentcontinuant',
  perdurant:
    'perdurant event stative process state accomplishment achievement action 3 15 35 182 occurrent processualentity',
  quality:
    'quality physicalquality temporalquality abstractquality 20 19 145 16 34 specificallydependentcontinuant disposition function',
  situation: 'situation',
  abstract: 'abstract region quale set timeinterval 6 8 11 38 148 spatialregion temporalregion spatiotemporalregion',
};

const BY_NAME = new Map(
  Object.entries(UPPER_CLASSES).flatMap(([category, names]) =>
    names.split(' ').map((name) => [name, category as Category]),
  ),
);

export const isUpperClass = (iri: Iri): boolean => DOLCE.test(iri) || BFO.test(iri);

function ownCategory(iri: Iri): Category | undefined {
  if (!isUpperClass(iri)) return undefined;
  const name = localName(iri)
    .toLowerCase()
    .replace(/^bfo_0*|-/g, '');
  // BFO's objects are material. DUL's may be social.
  return name === 'object' && BFO.test(iri) ? 'physical-endurant' : BY_NAME.get(name);
}

/** A category, with the number of steps up to the upper class that gives it. */
interface Link {
  category: Category;
  steps: number;
}

/**
 * The category of each node that has one, by the rules of Sousa et al. for multiple inheritance. Within the upper
 * ontology the nearest category wins. Below it, all parents that lead to a category must agree.
 */
export function linkedCategories(snapshot: Snapshot): Map<number, Category> {
  const { classes, named, nodes } = snapshot;
  const links = new Map<number, Link | 'diverging'>();
  for (const node of nodes) {
    const iris = snapshot.members(node).map((member) => classes[member].iri);
    const own = iris.map(ownCategory).find(Boolean);
    const inherited = named.parents(node).flatMap((parent) => links.get(parent) ?? []);
    const link = own ? { category: own, steps: 0 } : inherit(inherited, iris.some(isUpperClass));
    if (link) links.set(node, link);
  }
  return new Map([...links].flatMap(([node, link]) => (link === 'diverging' ? [] : [[node, link.category]])));
}

function inherit(links: (Link | 'diverging')[], isUpper: boolean): Link | 'diverging' | undefined {
  const known = links.filter((link) => link !== 'diverging').sort((first, second) => first.steps - second.steps);
  if (known.length === 0) return links.at(0);
  const all = unique(known.map(({ category }) => category));
  const category = isUpper ? all[0] : all.find((narrowest) => all.every((other) => canBeUnder(narrowest, other)));
  return category && (isUpper || known.length === links.length) ? { category, steps: known[0].steps + 1 } : 'diverging';
}
