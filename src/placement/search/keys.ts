/** Texts as the 32-bit keys that the indexes hold. Integers keep the indexes small, and quick to load from the cache. */
import type { Wording } from '../text/wording.js';
import { isFunctionWord, isOrdinal } from '../text/words.js';

const FNV_BASIS = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

/** FNV-1a, continued from the key of the words before. */
export function extendKey(key: number, word: string, start = 0, end = word.length): number {
  for (let position = start; position < end; position++) key = Math.imul(key ^ word.charCodeAt(position), FNV_PRIME);
  return Math.imul(key ^ 32, FNV_PRIME);
}

export function phraseKey(words: readonly string[], key = FNV_BASIS): number {
  for (const word of words) key = extendKey(key, word);
  return key;
}

/** Content words, and all pairs of adjacent words. */
export function wordKeys(words: readonly string[], keys: number[] = []): number[] {
  words.forEach((word, position) => {
    const key = extendKey(FNV_BASIS, word);
    if (!isFunctionWord(word) || words.length === 1) keys.push(key);
    if (position + 1 < words.length) keys.push(extendKey(key, words[position + 1]));
  });
  return keys;
}

/** Runs of four letters, which see that "hepatic" and "hepatitis" are akin. */
export function letterKeys(words: readonly string[]): number[] {
  const keys: number[] = [];
  for (const word of words) {
    if (isFunctionWord(word)) continue;
    const padded = ` ${word} `;
    for (let start = 0; start === 0 || start + 4 <= padded.length; start++) {
      keys.push(extendKey(FNV_BASIS, padded, start, Math.min(start + 4, padded.length)));
    }
  }
  return keys;
}

export const textKeys = ({ names, body }: Wording): number[] =>
  names.reduce((keys, name) => wordKeys(name, keys), wordKeys(body));

export const openingKeys = ({ body, genus }: Wording): number[] => wordKeys(body.slice(0, genus.length + 5));

/** Something that a term can have in common with classes. */
export interface Trait {
  key: number;
  words: string[];
}

const atLeast = (count: number, words: string[]) => (words.length >= count ? [words] : []);
const pairs = (words: string[]) => words.slice(1).map((word, position) => [words[position], word]);
const contentWords = (words: string[]) => words.filter((word) => !isFunctionWord(word)).map((word) => [word]);

const TRAITS = {
  head: ({ head }) => [[head]],
  headEnding: ({ head }) => (head.length > 4 ? [[head.slice(-3)], [head.slice(-5)]] : []),
  ending: ({ label }) => [2, 3].flatMap((count) => atLeast(count, label.slice(-count))),
  beginning: ({ label }) => [1, 2, 3].flatMap((count) => atLeast(count, label.slice(0, count))),
  series: ({ label }) => (label.some(isOrdinal) ? [label.map((word) => (isOrdinal(word) ? '#' : word))] : []),
  labelWord: ({ label }) => contentWords(label),
  genus: ({ genus }) => atLeast(1, genus),
  genusHead: ({ genus }) => [1, 2].flatMap((count) => atLeast(count, genus.slice(-count))),
  opening: ({ body, genus }) =>
    [2, 4, 7].flatMap((more) => atLeast(genus.length + more, body.slice(0, genus.length + more))),
  phrase: ({ body }) => pairs(body.slice(0, 60).filter((word) => !isFunctionWord(word))),
  word: ({ body }) => contentWords(body.slice(0, 60)),
} satisfies Record<string, (wording: Wording) => string[][]>;

export type TraitKind = keyof typeof TRAITS;
export const TRAIT_KINDS = Object.keys(TRAITS) as TraitKind[];

export function traitsOf(wording: Wording, kind: TraitKind): Trait[] {
  const basis = extendKey(FNV_BASIS, kind);
  return TRAITS[kind](wording).map((words) => ({ key: phraseKey(words, basis), words }));
}

/** Those of all kinds. */
export function traitKeys(wording: Wording): number[] {
  const keys: number[] = [];
  for (const kind of TRAIT_KINDS) for (const { key } of traitsOf(wording, kind)) keys.push(key);
  return keys;
}
