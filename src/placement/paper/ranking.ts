/** The untrained methods of Dong et al. (2024), which are the baselines. */
import { type Edge, NULL } from '../../hierarchy/edges.js';
import type { Snapshot } from '../../hierarchy/snapshot.js';
import type { View } from '../../hierarchy/view.js';
import type { PlacementOptions, Ranking, Suggestion } from '../../protocol/placement.js';
import { bestFirst, topPositions } from '../../runtime/collections.js';
import { distinctEdges, enrichEdge, formEdges } from './edge-search.js';

export interface ScoredEdge extends Edge {
  score: number;
}

export function rankByPaper(view: View, similarities: Float32Array, options: PlacementOptions): Ranking {
  const { top, complexEdges } = options;
  const { snapshot } = view;
  const visible = similarities.map((similarity, concept) =>
    similarity > 0 && view.has(concept) && view.inScope(concept) ? similarity : 0,
  );
  const seeds = topPositions(visible, Math.ceil(top / 2));
  const score = edgeScore(view, similarities, seeds[0]);
  const ranked = (edges: Edge[]) =>
    bestFirst(distinctEdges(view, edges).map((edge) => ({ ...edge, score: score(edge) })));
  const hasNamedParent = ({ parent }: Edge) => snapshot.isNamed(parent);

  const formed = ranked(seeds.flatMap((seed) => [...formEdges(view, seed)]));
  // Restrictions are listed apart, so they must not crowd named parents out of the seed edges.
  const seedEdges = [...formed.slice(0, top), ...(complexEdges ? [] : formed.filter(hasNamedParent).slice(0, top))];
  const edges = ranked(seedEdges.flatMap((edge) => [...enrichEdge(view, edge)]));

  return rankingOfEdges(snapshot, edges, options, (concept) =>
    seeds.includes(concept) ? 'its name is among the most similar' : 'it is near a concept with a similar name',
  );
}

/** The paper ranks edges alone. A concept has the score of its best edge. */
export function rankingOfEdges(
  snapshot: Snapshot,
  edges: ScoredEdge[],
  { top, complexEdges }: PlacementOptions,
  reasonFor: (concept: number) => string,
): Ranking {
  function suggestions(end: keyof Edge, among: ScoredEdge[]): Suggestion[] {
    const best = new Map<number, number>();
    for (const edge of among) {
      if (edge[end] !== NULL && best.size < top && !best.has(edge[end])) best.set(edge[end], edge.score);
    }
    return [...best].map(([concept, score]) => ({
      ...snapshot.concept(concept),
      score,
      reasons: [reasonFor(concept)],
    }));
  }
  const named = edges.filter(({ parent }) => snapshot.isNamed(parent));
  const complex = edges.filter(({ parent }) => !snapshot.isNamed(parent));
  return {
    edges: (complexEdges ? edges : named).slice(0, top).map(({ parent, child, score }) => ({
      parent: snapshot.concept(parent),
      child: child === NULL ? null : snapshot.concept(child),
      score,
    })),
    parents: suggestions('parent', named),
    children: suggestions('child', edges),
    restrictions: suggestions('parent', complex),
    duplicates: [],
  };
}

/**
 * Equation 2, the mean similarity of the two ends, with the leaf rule: if the best seed is a leaf, leaf edges come first.
 * The paper gives NULL no similarity. Here it has none unless that rule applies.
 */
function edgeScore(view: View, similarities: Float32Array, bestSeed: number): (edge: Edge) => number {
  const leavesFirst = view.snapshot.isNamed(bestSeed) && view.named.children(bestSeed).length === 0;
  return ({ parent, child }) => {
    if (child !== NULL) return (similarities[parent] + similarities[child]) / 2;
    return leavesFirst ? similarities[bestSeed] + Math.max(similarities[parent], 1e-6) / 2 : similarities[parent] / 2;
  };
}
