import { setImmediate as nextTurn } from 'node:timers/promises';
import type { NamedClass } from '../../owl/facts.js';
import { isOpaque } from '../../owl/iri.js';
import { type Described, type Wording, wordingOf } from '../text/wording.js';
import { isFunctionWord, stems } from '../text/words.js';
import { extendKey, letterKeys, openingKeys, phraseKey, textKeys, traitKeys, wordKeys } from './keys.js';
import { PostingsBuilder } from './postings.js';
import { type Segment, TermIndex } from './term-index.js';
import { variantKeys } from './variants.js';

/** The rows that a class has in each index. */
const ROWS = {
  words: ({ names }) => names.map((name) => wordKeys(name)),
  letters: ({ names }) => names.map(letterKeys),
  text: (wording) => [textKeys(wording)],
  opening: (wording) => [openingKeys(wording)],
  traits: (wording) => [traitKeys(wording)],
  variants: (wording) => [variantKeys(wording)],
  names: (_, { label, synonyms, looseSynonyms }) => [
    [currentLabel({ label, obsolete: true }), label, ...synonyms, ...looseSynonyms].map((name) =>
      phraseKey(stems(name)),
    ),
  ],
} satisfies Record<string, (wording: Wording, named: NamedClass) => number[][]>;

export type IndexName = keyof typeof ROWS;
const INDEX_NAMES = Object.keys(ROWS) as IndexName[];
export type LexiconData = Record<IndexName, Segment[]>;

const CLASSES_PER_TURN = 1_000;
const MAX_MENTION_WORDS = 12;
const MAX_HOMONYMS = 8;
const MAX_REMEMBERED_WORDS = 200_000;

/** A run of words that is a name of a class. */
export interface Mention {
  class: number;
  start: number;
  end: number;
}

/** The label that an obsolete class had while it was in use. */
export function currentLabel({ label, obsolete }: Pick<NamedClass, 'label' | 'obsolete'>): string {
  return obsolete ? label.replace(/^obsolete[\s_:]+/i, '') : label;
}

/** A class that is known only by a code has no words. */
export function described(named: NamedClass): Described {
  if (!named.labelled && isOpaque(named.iri)) return { label: '' };
  return {
    label: currentLabel(named),
    synonyms: named.synonyms,
    definition: named.obsolete ? undefined : named.definition,
  };
}

const mapIndexes = <Value>(make: (name: IndexName) => Value) =>
  Object.fromEntries(INDEX_NAMES.map((name) => [name, make(name)])) as Record<IndexName, Value>;

/** The words of all classes, obsolete ones too, and the indexes over them. */
export class Lexicon {
  readonly indexes: Record<IndexName, TermIndex>;
  private readonly wordings: (Wording | undefined)[];

  constructor(
    private readonly classes: readonly NamedClass[],
    data?: LexiconData,
  ) {
    this.indexes = mapIndexes((name) => new TermIndex(data?.[name]));
    this.wordings = new Array<undefined>(classes.length).fill(undefined);
  }

  static build(classes: readonly NamedClass[]): Promise<Lexicon> {
    return new Lexicon([]).with(classes, [...classes.keys()]);
  }

  /** For a later revision, in which the given classes are new or have more names. Other work gets its turn in between. */
  async with(classes: readonly NamedClass[], changed: number[]): Promise<Lexicon> {
    const builders = mapIndexes(() => new PostingsBuilder());
    for (const [position, number] of changed.entries()) {
      if (position % CLASSES_PER_TURN === CLASSES_PER_TURN - 1) await nextTurn();
      const wording = wordingOf(described(classes[number]));
      if (wording.label.length === 0) continue;
      for (const name of INDEX_NAMES) {
        for (const keys of ROWS[name](wording, classes[number])) builders[name].add(number, keys);
      }
    }
    const data = this.data();
    for (const name of INDEX_NAMES) {
      data[name] = this.indexes[name].with(builders[name].finish()).segments;
      if (changed.length > CLASSES_PER_TURN) await nextTurn();
    }
    return new Lexicon(classes, data);
  }

  data(): LexiconData {
    return mapIndexes((name) => this.indexes[name].segments);
  }

  wording(number: number): Wording {
    return (this.wordings[number] ??= wordingOf(described(this.classes[number])));
  }

  /** How telling a word is, from 0 to 1. */
  rarity(word: string): number {
    const known = this.rarities.get(word);
    if (known !== undefined) return known;
    if (this.rarities.size > MAX_REMEMBERED_WORDS) this.rarities.clear();
    const { text } = this.indexes;
    const rarity = isFunctionWord(word) ? 0.05 : text.weight(phraseKey([word])) / text.highestWeight;
    this.rarities.set(word, rarity);
    return rarity;
  }

  /** The sum of the words' rarities. */
  weight(words: readonly string[]): number {
    let sum = 0;
    for (const word of words) sum += this.rarity(word);
    return sum;
  }

  /** For each class, its best cosine with any of the queries. An array that is given for them must hold zeros. */
  similarities(
    index: IndexName,
    queries: number[][],
    similarities: Float32Array = new Float32Array(this.classes.length),
  ): Float32Array {
    for (const query of queries) if (query.length > 0) this.indexes[index].raise(similarities, query);
    return similarities;
  }

  /** The classes that have these words as a name of any kind. */
  named(words: readonly string[]): number[] {
    return this.indexes.names.holders(phraseKey(words), MAX_HOMONYMS);
  }

  /** Every run of the words that is a name, by start and then by length. */
  mentions(words: readonly string[]): Mention[] {
    const mentions: Mention[] = [];
    for (let start = 0; start < words.length; start++) {
      let key = phraseKey([]);
      for (let end = start + 1; end <= Math.min(words.length, start + MAX_MENTION_WORDS); end++) {
        key = extendKey(key, words[end - 1]);
        if (end === start + 1 && (isFunctionWord(words[start]) || words[start].length < 2)) continue;
        for (const number of this.indexes.names.holders(key, MAX_HOMONYMS))
          mentions.push({ class: number, start, end });
      }
    }
    return mentions;
  }

  private readonly rarities = new Map<string, number>();
}
