import { flattened } from '../../runtime/collections.js';
import { memoised } from '../../runtime/lazy.js';
import type { Signal } from '../learning/signal.js';
import { type Evidence, once } from '../ranker/evidence.js';
import type { Lexicon } from '../search/lexicon.js';
import { editCount, informality, initials, swapRate, variationRate, without } from '../search/variants.js';
import { isOrdinal } from '../text/words.js';
import { coverage, magnitude, maxOf, meanOf, sumOf } from './measures.js';

const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x', 'xi', 'xii'];

/** From 0 to 1: whether two words are spellings of one. */
function spelling(one: string, other: string): number {
  if (isOrdinal(one) || isOrdinal(other))
    return Number(ROMAN[Number(one) - 1] === other || ROMAN[Number(other) - 1] === one);
  const shortest = Math.min(one.length, other.length);
  let start = 0;
  let end = 0;
  while (start < shortest && one[start] === other[start]) start++;
  while (start >= 2 && start + end < shortest && one.at(-1 - end) === other.at(-1 - end)) end++;
  const share = (2 * (start + end)) / (one.length + other.length);
  return share >= 0.6 ? share : 0;
}

interface LeftOver {
  word: string;
  spelt: number;
  swapped: number;
  unexplained: number;
  needed: number;
}

interface Alignment {
  /** Of the label, and of the name. */
  sides: LeftOver[][];
  precedents: number;
  cost: number;
}

function nameAligner(label: string[], lexicon: Lexicon): (name: string[]) => Alignment {
  const { variants } = lexicon.indexes;
  // Candidates have the same few words again and again.
  const swapRates = memoised((word: string) => memoised((other: string) => swapRate(variants, word, other)));
  const leftOver = (words: string[], others: string[]) => {
    const [own, theirs] = [without(words, others), without(others, words)];
    const joined = theirs.join('');
    return own.map((word) => {
      const isPart =
        word.length > 2 &&
        theirs.length > 0 &&
        (joined === word || theirs.includes(own.join('')) || initials(theirs) === word);
      const spelt = isPart ? 1 : maxOf(theirs, (other) => spelling(word, other));
      const swapped = maxOf(theirs, swapRates(word));
      const unexplained = lexicon.rarity(word) * (1 - Math.max(spelt, Math.sqrt(swapped)));
      return { word, spelt, swapped, unexplained, needed: unexplained * (1 - variationRate(variants, word)) };
    });
  };
  return (name: string[]) => {
    const sides = [leftOver(label, name), leftOver(name, label)];
    const precedents = editCount(variants, without(label, name), without(name, label));
    return { sides, precedents, cost: sumOf(flattened(sides), ({ needed }) => needed + 0.05) / (1 + precedents) };
  };
}

/** Lays the label against a class's closest name. That needs no encoder, so it is done once for a term. */
export function aligner(evidence: Evidence): (candidate: number) => Alignment {
  const { term, lexicon } = evidence;
  return once(evidence, aligner, () => {
    const alignTo = nameAligner(term.label, lexicon);
    return memoised((candidate: number) => {
      const options = lexicon.wording(candidate).names.map(alignTo);
      return options.reduce((best, option) => (option.cost < best.cost ? option : best));
    });
  });
}

/** What is left over when the label is laid against the candidate's closest name. */
export function alignment(evidence: Evidence, candidates: number[]): Signal<number> {
  const { term, lexicon, view } = evidence;
  const { variants } = lexicon.indexes;
  const closest = aligner(evidence);
  const closeness = (candidate: number) => 1 / (1 + 2 * closest(candidate).cost);
  const align = (candidate: number) => closest(candidate).sides;

  return {
    name: 'alignment',
    features(candidate) {
      const { names, body, head } = lexicon.wording(candidate);
      const allWords = flattened(names);
      const [own, theirs] = align(candidate);
      const { named, snapshot } = view;
      const relatives = flattened(named.parents(candidate).map((parent) => flattened(lexicon.wording(parent).names)));
      return [
        ...[own, theirs].flatMap((words) => [
          words.length === 0,
          magnitude(words.length) * 2,
          Math.min(
            2,
            sumOf(words, ({ unexplained }) => unexplained),
          ),
          Math.min(
            2,
            sumOf(words, ({ needed }) => needed),
          ),
          maxOf(words, ({ needed }) => needed),
          meanOf(words, ({ spelt }) => spelt),
          meanOf(words, ({ swapped }) => swapped),
          maxOf(words, ({ word, spelt }) => isOrdinal(word) && spelt === 0),
          meanOf(words, ({ word }) => relatives.includes(word)),
        ]),
        closeness(candidate),
        closeness(candidate) - maxOf(candidates, (other) => (other === candidate ? 0 : closeness(other))),
        magnitude(closest(candidate).precedents) * 2,
        maxOf(own, ({ word }) => informality(variants, word)),
        maxOf(term.label, (word) => informality(variants, word)),
        meanOf(own, ({ word }) => lexicon.rarity(word)),
        coverage(lexicon, term.label, allWords),
        coverage(lexicon, term.label, allWords) === 1,
        coverage(lexicon, term.label, [...allWords, ...body]),
        meanOf(own, ({ word }) => body.includes(word)),
        term.label.some((word) => isOrdinal(word) && allWords.includes(word)),
        head === term.head,
        magnitude(names.length - 1),
        magnitude(term.label.length),
        magnitude(named.children(candidate).length),
        snapshot.classes[candidate].obsolete,
      ];
    },
    reason(candidate) {
      const [own, theirs] = align(candidate).map((words) => words.map(({ word }) => word).join(' '));
      if (own && theirs) return `one of its names differs only in “${theirs}” for “${own}”`;
      return own || theirs
        ? `one of its names differs only by “${own || theirs}”`
        : 'one of its names has the same words';
    },
  };
}
