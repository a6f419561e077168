import type { Evidence } from '../ranker/evidence.js';
import { isOrdinal } from '../text/words.js';
import { magnitude, meanOf, thinned } from './measures.js';
import type { ParentSignal } from './parent-signal.js';

const SAMPLED_SCOPE = 24;

/** What kind of term this is, whatever the candidate. */
export function termFeatures({ term, lexicon }: Evidence): (number | boolean)[] {
  return [
    term.genus.length > 0,
    term.reading.isPassage,
    magnitude(term.label.length) * 2,
    magnitude(term.genus.length) * 2,
    term.label.some(isOrdinal),
    meanOf(term.label, (word) => lexicon.rarity(word)),
  ];
}

/**
 * Whether a candidate is the kind of class that takes new children.
 * Only the view is consulted: the size of a whole subtree would give away the classes that training hides.
 */
export function structure(evidence: Evidence): ParentSignal {
  const { view, knowledge, lexicon, term } = evidence;
  const { named, snapshot } = view;
  const ofTerm = termFeatures(evidence);
  return {
    name: 'structure',
    proposals: view.scope ? [...thinned([...view.scope], SAMPLED_SCOPE)] : knowledge.hubs,
    features(candidate) {
      const children = named.children(candidate);
      const { body } = lexicon.wording(candidate);
      const brood = knowledge.brood(candidate, children);
      const { sample } = brood;
      return [
        ...ofTerm,
        children.length === 0,
        magnitude(children.length),
        magnitude(children.length * meanOf(sample, (child) => named.children(child).length)),
        meanOf(sample, (child) => named.children(child).length === 0),
        meanOf(sample, (child) => named.parents(child).length > 1),
        ...brood.shares,
        meanOf(brood.heads, (head) => head === term.head),
        meanOf(brood.labelLengths, (length) => 1 / (1 + Math.abs(length - term.label.length))),
        named.parents(candidate).length === 0,
        magnitude(named.parents(candidate).length) * 2,
        magnitude(knowledge.ancestors(candidate).length),
        magnitude(view.complex.parents(candidate).length),
        knowledge.isNative(candidate),
        snapshot.classes[candidate].labelled,
        body.length > 0,
      ];
    },
    reason(candidate) {
      const count = named.children(candidate).length;
      return count >= 10 ? `it has ${count} children` : undefined;
    },
  };
}

/** How a candidate stands to the proposed parent. */
export function proposal({ hint, view, knowledge }: Evidence): ParentSignal {
  const above = hint === undefined ? [] : knowledge.ancestors(hint);
  const parents = hint === undefined ? [] : view.named.parents(hint);
  const isBelow = (candidate: number) => hint !== undefined && knowledge.ancestors(candidate).includes(hint);
  return {
    name: 'hint',
    proposals: hint === undefined ? [] : [hint, ...parents],
    features: (candidate) => [
      hint !== undefined,
      candidate === hint,
      isBelow(candidate),
      above.includes(candidate),
      view.named.parents(candidate).some((parent) => parents.includes(parent)),
    ],
    reason(candidate) {
      if (candidate === hint) return 'it is the proposed parent';
      return isBelow(candidate) ? 'it is under the proposed parent' : undefined;
    },
  };
}
