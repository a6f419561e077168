/** What the networks of the `ranker` recipe read. Model format 1 fixes these. */
import { firstWords, markers, PAIR } from '../../models/markers.js';
import type { Described } from '../text/wording.js';

const NAME_WORDS = 24;

function text({ label, definition }: Described, definitionWords: number): string {
  return firstWords(label, NAME_WORDS) + (definition ? `: ${firstWords(definition, definitionWords)}` : '');
}

/** One network reads both. It learns to give a child's vector the direction of its parent's. */
export const asChild = (described: Described): string => markers.child + text(described, 30);
export const asParent = (described: Described): string => markers.parent + text(described, 12);

export const asPair = (child: Described, parent: Described): string => text(child, 24) + PAIR + text(parent, 12);
