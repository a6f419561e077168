import { Tally } from '../learning/tally.js';
import { type Evidence, quotedLabel } from '../ranker/evidence.js';
import { type Space, voteWeights } from '../ranker/spaces.js';
import { maxOf } from './measures.js';
import type { ParentSignal } from './parent-signal.js';

const CITED_NEIGHBOURS = 5;

/** How like the term a candidate and its relatives are, and how the most similar classes vote for it. */
export function neighbourhood(evidence: Evidence, space: Space): ParentSignal {
  const { view, knowledge } = evidence;
  const { similarities, neighbours } = space;
  const [asParent, byRank, asGrandparent, asAncestor] = [1, 2, 3, 4].map(() => new Tally());
  const ranks = new Tally();
  voteWeights(space).forEach((weight, rank) => {
    const neighbour = neighbours[rank];
    ranks.add(neighbour, 1 / (rank + 1));
    for (const parent of view.named.parents(neighbour)) {
      asParent.add(parent, weight);
      byRank.add(parent, 1 / (rank + 4) / 2.2);
      for (const grandparent of view.named.parents(parent)) asGrandparent.add(grandparent, weight);
    }
    asAncestor.add(neighbour, weight);
    for (const ancestor of knowledge.ancestors(neighbour)) {
      asAncestor.add(ancestor, weight);
    }
  });
  const throughOneChild = new Tally();
  for (const voted of asAncestor.keys) {
    if (view.hidden.has(voted)) continue;
    for (const parent of view.named.parents(voted)) throughOneChild.raise(parent, asAncestor.get(voted));
  }
  const best = similarities[neighbours[0]] ?? 0;

  return {
    name: space.name,
    family: 'neighbours',
    proposals: [...neighbours.slice(0, 8), ...asParent.best(10), ...asGrandparent.best(4), ...asAncestor.best(6)],
    features(candidate) {
      const children = view.named.children(candidate);
      let first = 0;
      let second = 0;
      let sum = 0;
      for (const child of children) {
        const similarity = similarities[child];
        sum += similarity;
        second = Math.max(second, Math.min(first, similarity));
        first = Math.max(first, similarity);
      }
      const below = asAncestor.get(candidate);
      return [
        best,
        similarities[candidate],
        ranks.get(candidate),
        first,
        second,
        sum / (children.length || 1),
        maxOf(view.named.parents(candidate), (parent) => similarities[parent]),
        Math.sqrt(asParent.get(candidate)),
        Math.sqrt(byRank.get(candidate)),
        Math.sqrt(Math.min(1, asGrandparent.get(candidate))),
        below,
        // Votes that part ways at this class, rather than all pass through one of its children.
        children.length > 200 ? 0 : below - throughOneChild.get(candidate),
      ];
    },
    reason(candidate) {
      const cited = neighbours.slice(0, CITED_NEIGHBOURS);
      const here = cited.filter((neighbour) => view.named.parents(neighbour).includes(candidate));
      const below = cited.filter((neighbour) => knowledge.ancestors(neighbour).includes(candidate));
      if (here.length > 1) return `${here.length} of the ${cited.length} classes closest in ${space.aspect} are here`;
      if (cited.includes(candidate))
        return `it is ${cited[0] === candidate ? 'the' : 'among the'} closest in ${space.aspect}`;
      if (here.length === 1) return `${quotedLabel(evidence, here[0])}, which is close in ${space.aspect}, is here`;
      return below.length > 0
        ? `${below.length} of the ${cited.length} classes closest in ${space.aspect} lie further below it`
        : undefined;
    },
  };
}
