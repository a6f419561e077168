import type { View } from '../../hierarchy/view.js';
import { topPositions } from '../../runtime/collections.js';
import type { Knowledge } from './knowledge.js';

const NEIGHBOURS = 30;
const NAMESAKES = 8;

/** One way of measuring how like the term each class is. */
export interface Space {
  name: string;
  /** What was compared, for reasons. */
  aspect: string;
  /** Zero for a class that is not in the view. */
  similarities: Float32Array;
  /** The most similar classes, best first. */
  neighbours: number[];
  /** The very most similar, obsolete and merged classes included. */
  namesakes: number[];
  namesakeScores: number[];
}

export function spaceOf(
  { view, knowledge }: { view: View; knowledge: Knowledge },
  name: string,
  aspect: string,
  similarities: Float32Array,
): Space {
  for (const hidden of view.hidden) similarities[hidden] = 0;
  const namesakes = aspect === 'name' ? topPositions(similarities, NAMESAKES) : [];
  const namesakeScores = namesakes.map((namesake) => similarities[namesake]);
  for (const [node, members] of view.snapshot.merged) {
    if (!view.has(node)) continue;
    for (const member of members) similarities[node] = Math.max(similarities[node], similarities[member]);
  }
  for (const outsider of knowledge.outsiders) similarities[outsider] = 0;
  const neighbours = topPositions(nearScope(similarities, view), NEIGHBOURS);
  return { name, aspect, similarities, namesakes, namesakeScores, neighbours };
}

/** Where candidates are limited, so are the classes that vote: to those, and to their children. */
function nearScope(similarities: Float32Array, { scope, named }: View): Float32Array {
  if (!scope) return similarities;
  const near = new Float32Array(similarities.length);
  for (const node of scope) for (const voter of [node, ...named.children(node)]) near[voter] = similarities[voter];
  return near;
}

/** Weights that sum to one, and fall off quickly behind the best neighbour. */
export function voteWeights({ neighbours, similarities }: Space): number[] {
  const powers = neighbours.map((neighbour) => similarities[neighbour] ** 5);
  const total = powers.reduce((sum, power) => sum + power, 0) || 1;
  return powers.map((power) => power / total);
}
