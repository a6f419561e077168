import { randomUUID } from 'node:crypto';
import type { Lookup } from '../hierarchy/lookup.js';
import type { Snapshot } from '../hierarchy/snapshot.js';
import type { Iri } from '../owl/expressions.js';
import { isOpaque, localName } from '../owl/iri.js';
import { OBO } from '../owl/vocabulary.js';
import { bestFirst, entry } from '../runtime/collections.js';
import { OntograftError } from '../runtime/errors.js';
import { lazy } from '../runtime/lazy.js';

export interface Numbering {
  prefix: Iri;
  /** Shorter numbers are padded with zeros. */
  digits: number;
  ranges: { first: number; last: number }[];
}

interface Spelling {
  namespace: Iri;
  /** Absent where local names are opaque. */
  nameOf?: (words: string[]) => string;
}

const NUMBERED = /^(.*[/#:_](?:[A-Za-z]{1,3})?)(\d{1,15})$/;

const capitalised = (word: string) => word[0].toUpperCase() + word.slice(1);
/** Ways to make a local name from the words of a label, each with the test for a name that was made so. */
const SPELLINGS: [RegExp, (words: string[]) => string][] = [
  [/^\p{Lu}[^_-]*$/u, (words) => words.map(capitalised).join('')],
  [
    /^\p{Ll}[^_-]*\p{Lu}[^_-]*$/u,
    (words) => words.map((word, position) => (position > 0 ? capitalised(word) : word.toLowerCase())).join(''),
  ],
  [/^\p{Ll}.*_/u, (words) => words.join('_').toLowerCase()],
  [/^\p{Lu}.*_/u, (words) => capitalised(words.join('_'))],
  [/^\p{Ll}.*-/u, (words) => words.join('-').toLowerCase()],
];

function commonest<Item>(items: Item[]): Item | undefined {
  const counts = new Map<Item, { item: Item; score: number }>();
  for (const item of items) entry(counts, item, () => ({ item, score: 0 })).score++;
  return bestFirst(counts.values()).at(0)?.item;
}

/** Gives new classes IRIs that no entity, obsolete class or alternative ID has. */
export class Minter {
  private readonly taken: Set<Iri>;
  /** For each prefix, the numbered IRIs that have not been tried. */
  private readonly series = new Map<Iri, Iterator<Iri>>();

  constructor(
    private readonly snapshot: Snapshot,
    lookup: Lookup,
    private readonly numbering?: Numbering,
  ) {
    const { reserved, labels } = snapshot.facts;
    this.taken = new Set([...reserved.flatMap((identifier) => lookup.expansions(identifier)), ...labels.keys()]);
  }

  /** False if the IRI is in use. */
  claim(iri: Iri): boolean {
    if (this.taken.has(iri) || this.snapshot.classNumber(iri) !== undefined) return false;
    this.taken.add(iri);
    return true;
  }

  mint(label: string, parent?: Iri): Iri {
    const candidates = this.candidates(label, parent);
    // Leaving a `for…of` loop would end the series.
    for (let next = candidates.next(); !next.done; next = candidates.next()) {
      if (this.claim(next.value)) return next.value;
    }
    throw new OntograftError('change-refused', 'Every ID of your range is in use. Ask for another range.');
  }

  private candidates(label: string, parent?: Iri): Iterator<Iri> {
    const prefix = this.numbering?.prefix ?? this.prefixUnder(parent);
    if (prefix === undefined) return spelt(label, this.spelling());
    return entry(this.series, prefix, () =>
      numbered(this.numbering ?? pastHighest(prefix, this.numbers().get(prefix)!)),
    );
  }

  /** Where branches have prefixes of their own, the parent's is used. */
  private prefixUnder(parent = ''): Iri | undefined {
    const prefix = NUMBERED.exec(parent)?.[1];
    return prefix && !prefix.startsWith(OBO) && this.numbers().has(prefix) ? prefix : this.usualPrefix();
  }

  private readonly own = lazy(() => ownIris(this.snapshot));
  private readonly spelling = lazy(() => spellingOf(this.own()));
  private readonly numbers = lazy(() => numbersByPrefix(this.own()));
  private readonly usualPrefix = lazy(() => {
    const prefixes = [...this.numbers()].map(([prefix, { length }]) => ({ prefix, score: length }));
    return bestFirst(prefixes).at(0)?.prefix;
  });
}

/** A file may hold copies of other ontologies' classes. Its own are in the namespace that its IRI points to. */
function ownIris({ classes, facts }: Snapshot): Iri[] {
  const inFile = classes.filter(({ document }) => document === 0);
  const ontology = facts.documents[0].graph.toLowerCase();
  const home = ontology.startsWith(OBO)
    ? `${OBO}${/^[a-z\d]*/.exec(ontology.slice(OBO.length))![0]}_`
    : ontology.replace(/[^/]*\/?$/, '');
  const atHome = inFile.filter(({ iri }) => iri.toLowerCase().startsWith(home));
  const own = [atHome, inFile.filter(({ labelled }) => labelled), inFile].find((some) => some.length > 0) ?? classes;
  return own.map(({ iri }) => iri);
}

/** Empty unless most of the IRIs are numbered. */
function numbersByPrefix(iris: Iri[]): Map<Iri, string[]> {
  const matches = iris.map((iri) => NUMBERED.exec(iri)).filter((match) => match !== null);
  const numbers = new Map<Iri, string[]>();
  if (matches.length * 2 <= iris.length) return numbers;
  for (const [, prefix, number] of matches) entry(numbers, prefix, () => []).push(number);
  return numbers;
}

function pastHighest(prefix: Iri, numbers: string[]): Numbering {
  const digits = commonest(numbers.filter((number) => number.startsWith('0')).map(({ length }) => length));
  const alike = numbers.filter(({ length }) => length === (digits ?? length));
  const first = alike.reduce((highest, number) => Math.max(highest, Number(number)), 0) + 1;
  return { prefix, digits: digits ?? 1, ranges: [{ first, last: Infinity }] };
}

function* numbered({ prefix, digits, ranges }: Numbering): Generator<Iri, void> {
  for (const { first, last } of ranges) {
    for (let number = first; number <= last; number++) yield prefix + String(number).padStart(digits, '0');
  }
}

function spellingOf(iris: Iri[]): Spelling {
  const namespace = commonest(iris.map((iri) => iri.slice(0, iri.lastIndexOf(localName(iri))))) ?? '';
  if (iris.filter(isOpaque).length * 2 > iris.length) return { namespace };
  const usual = commonest(iris.flatMap((iri) => SPELLINGS.find(([test]) => test.test(localName(iri)))?.[1] ?? []));
  return { namespace, nameOf: usual ?? SPELLINGS[2][1] };
}

function* spelt(label: string, { namespace, nameOf }: Spelling): Generator<Iri, void> {
  const words = label
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|['’]/g, '')
    .normalize()
    .match(/[\p{L}\p{N}]+/gu);
  while (!words || !nameOf) yield namespace + randomUUID();
  const iri = namespace + nameOf(words);
  yield iri;
  for (let number = 2; ; number++) yield `${iri}_${number}`;
}
