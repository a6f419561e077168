import type { Evidence } from '../ranker/evidence.js';
import { endsWithPhrase, indexOfPhrase, isOrdinal, isSamePhrase } from '../text/words.js';
import { coverage, magnitude, maxOf, meanOf, sumOf } from './measures.js';
import type { ParentSignal } from './parent-signal.js';

/** How far a candidate's names lie within the term's words, and the reverse. */
export function containment({ term, lexicon }: Evidence): ParentSignal {
  const labelWords = new Set(term.label);
  const nameWords = new Set(term.names.flat());
  const bodyWords = new Set(term.body);
  const allWords = new Set([...nameWords, ...bodyWords]);
  const opening = term.body.slice(0, term.genus.length + 3);
  return {
    name: 'containment',
    proposals: [],
    features(candidate) {
      const { label, names, head, body, genus } = lexicon.wording(candidate);
      const inNames = coverage(lexicon, label, nameWords);
      const anyInNames = maxOf(names, (name) => coverage(lexicon, name, nameWords));
      const anyInGenus = maxOf(names, (name) => coverage(lexicon, name, term.genus));
      return [
        inNames,
        inNames === 1,
        anyInNames,
        anyInNames === 1,
        coverage(lexicon, term.label, label),
        maxOf(names, (name) => coverage(lexicon, term.label, name) === 1),
        maxOf(names, (name) => maxOf(term.names, (own) => endsWithPhrase(own, name))),
        head === term.head,
        head !== term.head && head.length > 2 && term.head.endsWith(head),
        labelWords.has(head),
        head === term.genus.at(-1),
        label.some((word) => isOrdinal(word) && !allWords.has(word)),
        Math.min(
          2,
          sumOf(label, (word) => (allWords.has(word) ? 0 : lexicon.rarity(word))),
        ) / 2,
        Math.min(
          2,
          sumOf(label, (word) => (allWords.has(word) ? lexicon.rarity(word) : 0)),
        ) / 2,
        maxOf(names, (name) => coverage(lexicon, name, allWords)),
        maxOf(names, (name) => coverage(lexicon, name, opening)),
        anyInGenus,
        anyInGenus === 1,
        coverage(lexicon, term.genus, label),
        isSamePhrase(genus, term.genus),
        coverage(lexicon, body, allWords),
        coverage(lexicon, term.label, body),
        indexOfPhrase(body, term.label) >= 0,
        magnitude(label.length) * 2,
        meanOf(label, (word) => lexicon.rarity(word)),
      ];
    },
    reason(candidate) {
      const { label } = lexicon.wording(candidate);
      const isScattered = indexOfPhrase(term.label, label) < 0 && coverage(lexicon, label, nameWords) === 1;
      return isScattered ? 'the term has every word of its name' : undefined;
    },
  };
}
