/** "Abnormal lung size" goes under "abnormal organ size", because "lung" is under "organ". */
import { unique } from '../../runtime/collections.js';
import { Tally } from '../learning/tally.js';
import { classesNamed, type Evidence, once, quotedLabel } from '../ranker/evidence.js';
import { indexOfPhrase } from '../text/words.js';
import { thinned } from './measures.js';
import type { ParentSignal } from './parent-signal.js';

const MAX_RELATIVES = 40;

/** A class whose name is the term's label with one class swapped for a relative. */
export interface Analogue {
  class: number;
  replaced: number;
  by: number;
  /** The relative's position among those tried. */
  distance: number;
}

export function analogues(evidence: Evidence, relativesOf: (node: number) => readonly number[]): Analogue[] {
  const { term, inLabel, lexicon, view } = evidence;
  const parts = inLabel.filter(({ start, end }) => end - start < term.label.length).slice(0, 12);
  return parts.flatMap(({ class: replaced, start, end }) =>
    thinned(relativesOf(replaced), MAX_RELATIVES)
      .filter((relative) => view.has(relative) && relative !== replaced)
      .flatMap((by, distance) => {
        const swapped = lexicon
          .wording(by)
          .names.slice(0, 3)
          .map((name) => term.label.toSpliced(start, end - start, ...name));
        return unique(swapped.flatMap((name) => classesNamed(name, evidence))).map((found) => ({
          class: found,
          replaced,
          by,
          distance,
        }));
      }),
  );
}

function siblingsOf({ view }: Evidence, node: number): number[] {
  return view.named.parents(node).flatMap((parent) => thinned(view.named.children(parent), MAX_RELATIVES));
}

export function analogy(evidence: Evidence): ParentSignal {
  const { view, knowledge } = evidence;
  const upward = once(evidence, 'upward analogues', () =>
    analogues(evidence, (node) => knowledge.ancestors(node).slice(0, MAX_RELATIVES)),
  );
  const closeness = new Tally();
  const direct = new Set(
    upward.filter(({ replaced, by }) => view.named.parents(replaced).includes(by)).map((found) => found.class),
  );
  for (const found of upward) closeness.raise(found.class, 1 / (1 + found.distance / 2));
  const overtaken = new Set(upward.flatMap((found) => knowledge.ancestors(found.class)));

  const sideways = once(evidence, 'sideways analogues', () =>
    analogues(evidence, (node) => siblingsOf(evidence, node)),
  );
  const votes = new Tally();
  for (const found of sideways)
    for (const parent of view.named.parents(found.class)) votes.add(parent, 1 / (sideways.length + 1));
  const { rewrites, examples } = rewritten(evidence);

  return {
    name: 'analogy',
    proposals: [...closeness.best(6), ...votes.best(4), ...rewrites.best(6)],
    features: (candidate) => [
      upward.length > 0,
      direct.has(candidate),
      closeness.get(candidate),
      closeness.get(candidate) > 0 && !overtaken.has(candidate),
      overtaken.has(candidate),
      Math.sqrt(votes.get(candidate)),
      rewrites.get(candidate) > 0,
      Math.log1p(rewrites.get(candidate)) / 2,
    ],
    reason(candidate) {
      const found = upward.find((analogue) => analogue.class === candidate);
      if (found)
        return `by analogy: ${quotedLabel(evidence, found.replaced)} is under ${quotedLabel(evidence, found.by)}`;
      const [child, parent] = examples.get(candidate) ?? [];
      return child === undefined
        ? undefined
        : `by analogy: ${quotedLabel(evidence, child)} is under ${quotedLabel(evidence, parent!)}`;
    },
  };
}

/** Applies to the label each edit that turns a similar class's label into its parent's. */
function rewritten(evidence: Evidence): { rewrites: Tally; examples: Map<number, [number, number]> } {
  const { term, lexicon, view, wholeSpaces } = evidence;
  const rewrites = new Tally();
  const examples = new Map<number, [number, number]>();
  for (const neighbour of unique(wholeSpaces.flatMap(({ neighbours }) => neighbours))) {
    for (const parent of view.named.parents(neighbour)) {
      const [removed, inserted] = difference(lexicon.wording(neighbour).label, lexicon.wording(parent).label);
      const start = indexOfPhrase(term.label, removed);
      if (start < 0) continue;
      for (const found of classesNamed(term.label.toSpliced(start, removed.length, ...inserted), evidence)) {
        rewrites.add(found);
        if (!examples.has(found)) examples.set(found, [neighbour, parent]);
      }
    }
  }
  return { rewrites, examples };
}

/** What is left of two names without their common beginning and ending. */
function difference(first: string[], second: string[]): [string[], string[]] {
  const shortest = Math.min(first.length, second.length);
  let start = 0;
  let end = 0;
  while (start < shortest && first[start] === second[start]) start++;
  while (start + end < shortest && first.at(-1 - end) === second.at(-1 - end)) end++;
  return [first.slice(start, first.length - end), second.slice(start, second.length - end)];
}
