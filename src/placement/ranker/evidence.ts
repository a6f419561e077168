import type { View } from '../../hierarchy/view.js';
import { type Direction, directionOf } from '../../models/vectors.js';
import type { PlacementRequest } from '../../protocol/placement.js';
import { entry } from '../../runtime/collections.js';
import { letterKeys, openingKeys, textKeys, wordKeys } from '../search/keys.js';
import type { IndexName, Lexicon, Mention } from '../search/lexicon.js';
import { fullText, type Semantics, type Side } from '../search/semantics.js';
import { type Reading, readRequest } from '../text/context.js';
import { type Wording, wordingOf } from '../text/wording.js';
import type { Knowledge } from './knowledge.js';
import { type Space, spaceOf } from './spaces.js';

const MAX_QUERY_NAMES = 6;

/** What is to be placed, and where. */
export interface Query {
  request: PlacementRequest;
  view: View;
  /** The proposed parent. */
  hint?: number;
}

export interface Term extends Wording {
  reading: Reading;
  /** The genus, or for want of one, the label without its first word. */
  kind: string[];
}

export interface Found extends Mention {
  /** Whether a longer mention contains it. */
  nested: boolean;
}

export interface Meaning {
  semantics: Semantics;
  vectors: Record<Side, Direction>;
}

/** All that searching finds for one term. */
export interface Evidence extends Query {
  knowledge: Knowledge;
  lexicon: Lexicon;
  term: Term;
  spaces: Space[];
  /** The spaces that compare the term as a whole with a class as a whole. */
  wholeSpaces: Space[];
  inLabel: Found[];
  inDefinition: Found[];
  /** Present where there is an encoder. */
  meaning?: Meaning;
  /** What `once` has worked out. */
  workings: Map<unknown, unknown>;
}

export function termOf(request: PlacementRequest): Term {
  const reading = readRequest(request);
  const wording = { ...wordingOf(reading), ...(reading.isPassage && { genus: [], genusText: '' }) };
  const kind = wording.genus.length > 0 ? wording.genus : wording.label.slice(wording.label.length > 1 ? 1 : 0);
  return { ...wording, reading, kind };
}

/** The term's label, full text, kind and head noun. */
export function textsToEncode({ reading, genusText, kind, head }: Term): string[] {
  return [reading.label, fullText(reading), genusText || kind.join(' '), head];
}

export async function gatherEvidence(query: Query, knowledge: Knowledge, semantics?: Semantics): Promise<Evidence> {
  const byWords = searchWords(query, knowledge);
  return semantics ? withMeaning(byWords, semantics) : byWords;
}

export function searchWords(query: Query, knowledge: Knowledge, term = termOf(query.request)): Evidence {
  const { view } = query;
  const { lexicon } = knowledge;
  const space = (name: string, aspect: string, index: IndexName, queries: number[][]) =>
    spaceOf({ view, knowledge }, name, aspect, lexicon.similarities(index, queries, knowledge.scores.take()));
  const names = term.names.slice(0, MAX_QUERY_NAMES);
  const wholeSpaces = [
    space(
      'words',
      'name',
      'words',
      names.map((name) => wordKeys(name)),
    ),
    space('letters', 'name', 'letters', names.map(letterKeys)),
    space('text', 'wording', 'text', [textKeys(term)]),
  ];
  const partSpaces = [
    space('opening', 'opening words', 'opening', [term.genus.length > 0 ? openingKeys(term) : wordKeys(term.label)]),
    space('kind', 'genus', 'words', [wordKeys(term.kind)]),
  ];
  return {
    ...query,
    knowledge,
    lexicon,
    term,
    spaces: [...wholeSpaces, ...partSpaces],
    wholeSpaces,
    inLabel: mentionsIn(term.label, lexicon, view),
    inDefinition: mentionsIn(term.body, lexicon, view),
    workings: new Map(),
  };
}

/** Adds the encoder's spaces to what `searchWords` found. */
export async function withMeaning(byWords: Evidence, semantics: Semantics): Promise<Evidence> {
  const { take } = byWords.knowledge.scores;
  const [label, text, kind, head] = await semantics.encode(textsToEncode(byWords.term));
  const [byText, byLabel, byKind, byHead] = await semantics.similarities(text, [label, kind, head], take);
  const wholeSpaces = [
    ...byWords.wholeSpaces,
    spaceOf(byWords, 'encoder label', 'name', byLabel),
    spaceOf(byWords, 'encoder text', 'meaning', byText),
  ];
  const partSpaces = [
    ...byWords.spaces.slice(byWords.wholeSpaces.length),
    spaceOf(byWords, 'encoder kind', 'genus', byKind),
    spaceOf(byWords, 'encoder head', 'head noun', byHead),
  ];
  const vectors = { label: directionOf(label), text: directionOf(text) };
  return { ...byWords, spaces: [...wholeSpaces, ...partSpaces], wholeSpaces, meaning: { semantics, vectors } };
}

/** Does a piece of work once for a term. Unless the key says so, the work must not depend on the encoder's spaces. */
export function once<Value>({ workings }: Evidence, key: unknown, work: () => Value): Value {
  return entry(workings, key, work) as Value;
}

/** After this, neither the evidence nor what was made from it may be asked anything. */
export function release({ knowledge, spaces }: Evidence): void {
  for (const { similarities } of spaces) knowledge.scores.giveBack(similarities);
}

function mentionsIn(words: string[], lexicon: Lexicon, view: View): Found[] {
  const visible = lexicon
    .mentions(words)
    .map((mention) => ({ ...mention, class: view.snapshot.nodeOf[mention.class] }))
    .filter((mention) => view.has(mention.class));
  const contains = (outer: Mention, { start, end }: Mention) =>
    outer.start <= start && outer.end >= end && outer.end - outer.start > end - start;
  return visible.map((mention) => ({ ...mention, nested: visible.some((other) => contains(other, mention)) }));
}

/** The visible classes that have these words as a name. */
export function classesNamed(words: string[], { lexicon, view }: Evidence): number[] {
  return lexicon
    .named(words)
    .map((number) => view.snapshot.nodeOf[number])
    .filter((node) => view.has(node));
}

export const quotedLabel = ({ view }: Evidence, node: number): string => `“${view.snapshot.classes[node].label}”`;
