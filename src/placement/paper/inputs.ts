/** What the paper's trained networks read: sections 4.1.2 and 4.3.1 of Dong et al. (2024). Model format 1 fixes these. */
import { type Edge, NULL } from '../../hierarchy/edges.js';
import type { Snapshot } from '../../hierarchy/snapshot.js';
import { firstWords, lastWords, markers, PAIR } from '../../models/markers.js';
import type { PlacementRequest } from '../../protocol/placement.js';

const NAME_WORDS = 24;
const SIDE_WORDS = 14;

/** The paper has no definitions. One stands in for a context, to the right of the mention. */
export function mentionInput({ label, definition, context }: PlacementRequest): string {
  const left = lastWords(context?.left ?? '', SIDE_WORDS);
  const right = definition ? firstWords(definition, 2 * SIDE_WORDS) : firstWords(context?.right ?? '', SIDE_WORDS);
  return left + markers.mentionStart + firstWords(label, NAME_WORDS) + markers.mentionEnd + right;
}

export function edgeInput(snapshot: Snapshot, { parent, child }: Edge): string {
  const name = (concept: number) => firstWords(snapshot.concept(concept).label, NAME_WORDS);
  return name(parent) + markers.parent + (child === NULL ? markers.none : name(child)) + markers.child;
}

export const crossInput = (request: PlacementRequest, snapshot: Snapshot, edge: Edge): string =>
  mentionInput(request) + PAIR + edgeInput(snapshot, edge);
