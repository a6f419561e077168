import type { Iri } from '../owl/expressions.js';
import { categories, type Categorisation, type Category } from '../protocol/categories.js';

const LOA = 'http://www.loa-cnr.it/ontologies/';

/** A probability for each category, in the order of `categories`. */
export type Belief = ArrayLike<number>;

function dolceIri(category: Category | 'endurant'): Iri {
  return `${LOA}${category === 'situation' ? 'ExtendedDnS' : 'DOLCE-Lite'}.owl#${category}`;
}

export function categorisation(belief: Belief, classes: 5 | 6 = 6): Categorisation {
  const [physical, nonPhysical, ...others] = categories.map(
    (category, position) => [category, belief[position]] as const,
  );
  const entries =
    classes === 6
      ? [physical, nonPhysical, ...others]
      : [['endurant', physical[1] + nonPhysical[1]] as const, ...others];
  const [category] = entries.reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  const scores = Object.fromEntries(entries.map(([name, score]) => [name, Number(score.toFixed(4))]));
  return { category, iri: dolceIri(category), scores };
}

/** Whether a class of one category can lie under a class of another. In DOLCE, a situation is a non-physical endurant. */
export function canBeUnder(child: Categorisation['category'], parent: Categorisation['category']): boolean {
  return child === parent || (child === 'situation' && (parent === 'non-physical-endurant' || parent === 'endurant'));
}
