import { entry, flattened, unique } from '../../runtime/collections.js';
import { memoised } from '../../runtime/lazy.js';
import type { Signal } from '../learning/signal.js';
import { Tally } from '../learning/tally.js';
import { type Evidence, type Found, quotedLabel } from '../ranker/evidence.js';
import type { Pair } from '../ranker/restriction-catalogue.js';
import type { Contender } from '../ranker/rivals.js';
import type { TraitKind } from '../search/keys.js';
import { indexOfPhrase, isFunctionWord, stems } from '../text/words.js';
import { coverage, magnitude, maxOf, meanOf, sumOf, thinned } from './measures.js';
import { termFeatures } from './structure.js';
import { sharers, Shares } from './traits.js';

export interface RestrictionSignal extends Signal<Pair> {
  proposals: Pair[];
}

const NO_FILLER = -1;

/** How the classes in view use restrictions. */
export class Usage {
  private readonly near = new Map<number, Tally<string>>();

  constructor(private readonly evidence: Evidence) {}

  readonly pairsOf = memoised((node: number): Pair[] => {
    const { view, knowledge } = this.evidence;
    const catalogue = knowledge.restrictions();
    const pairs = view.complex.parents(node).map((concept) => catalogue.of(concept));
    return pairs.filter(({ filler }) => filler === undefined || view.has(view.snapshot.nodeOf[filler]));
  });

  readonly propertiesOf = memoised((node: number) => unique(this.pairsOf(node).map(({ property }) => property)));

  holders({ concept }: Pair): readonly number[] {
    return concept === undefined ? [] : this.evidence.view.complex.children(concept);
  }

  /** The share of a class and its close relatives that are the filler of each property. */
  propertiesNear(filler: number): Tally<string> {
    return entry(this.near, filler, () => {
      const { view, knowledge } = this.evidence;
      const siblings = view.named
        .parents(filler)
        .slice(0, 2)
        .flatMap((parent) => thinned(view.named.children(parent), 12));
      const relatives = unique([filler, ...knowledge.ancestors(filler).slice(0, 4), ...siblings]);
      const shares = new Tally<string>();
      for (const pair of flattened(relatives.map((relative) => knowledge.restrictions().withFiller(relative)))) {
        if (this.holders(pair).length > 0) shares.add(pair.property, 1 / (relatives.length + 1));
      }
      return shares;
    });
  }
}

/** Classes vote, each with a weight, for their restrictions and for the parts of those. */
export function restrictionVotes(
  usage: Usage,
  name: string,
  reason: string,
  voters: [voter: number, weight: number][],
): RestrictionSignal & { properties: Tally<string> } {
  const [pairs, properties, fillers] = [new Tally<Pair>(), new Tally<string>(), new Tally()];
  for (const [voter, weight] of voters) {
    const own = usage.pairsOf(voter);
    for (const pair of own) pairs.add(pair, weight);
    for (const { filler } of own) if (filler !== undefined) fillers.add(filler, weight);
    for (const property of usage.propertiesOf(voter)) properties.add(property, weight);
  }
  return {
    name,
    family: 'votes',
    properties,
    proposals: pairs.best(6),
    features: (pair) =>
      [pairs.get(pair), properties.get(pair.property), fillers.get(pair.filler ?? NO_FILLER)].map((votes) =>
        Math.sqrt(Math.min(1, votes)),
      ),
    reason: (pair) => (pairs.get(pair) > 0.02 ? reason : undefined),
  };
}

/** Words of the term that go with a restriction. This finds fillers whose names the ontology does not have. */
export function traitVotes(evidence: Evidence, usage: Usage, kind: TraitKind): RestrictionSignal {
  const groups = sharers(evidence, kind);
  const pairs = new Shares(kind, groups, usage.pairsOf);
  const properties = new Shares(kind, groups, usage.propertiesOf);
  return {
    name: `trait ${kind}`,
    family: 'traits',
    proposals: pairs.best(6),
    features: (pair) => [
      Math.sqrt(pairs.highest(pair)),
      Math.log1p(pairs.total(pair)),
      properties.highest(pair.property),
    ],
    reason(pair) {
      const classes = pairs.describe(pair);
      return classes && `${classes} have it`;
    },
  };
}

/** The content word before a position, which in "part of the lung" tells the property. */
function cueBefore(words: string[], start: number): string {
  return words.slice(Math.max(0, start - 4), start).findLast((word) => !isFunctionWord(word)) ?? '';
}

/** How the term speaks of the filler, and whether similar classes speak so of theirs. */
export function fillerSignal(evidence: Evidence, usage: Usage, contenders: Contender[]): RestrictionSignal {
  const { term, view, lexicon, knowledge, wholeSpaces, inLabel, inDefinition } = evidence;
  const similar = unique(wholeSpaces.flatMap(({ neighbours }) => neighbours.slice(0, 12)));
  const cues = new Tally<string>();
  const neighboursFillers = new Map<string, number[]>();
  for (const neighbour of similar) {
    for (const { property, filler } of usage.pairsOf(neighbour)) {
      if (filler === undefined) continue;
      entry(neighboursFillers, property, () => []).push(filler);
      for (const side of ['label', 'body'] as const) {
        const words = lexicon.wording(neighbour)[side];
        const start = indexOfPhrase(words, lexicon.wording(filler).label);
        if (start >= 0) cues.add(`${side} ${property} ${cueBefore(words, start)}`);
      }
    }
  }
  const allWords = new Set([...term.names.flat(), ...term.body]);
  const propertyWords = new Map<string, string[]>();
  const ofTerm = termFeatures(evidence);

  function mentionFeatures(side: 'label' | 'body', found: Found[], { property, filler }: Pair, verb: string[]) {
    const own = found.filter((mention) => mention.class === filler);
    return [
      own.length > 0,
      maxOf(own, ({ nested }) => !nested),
      maxOf(own, ({ start }) => start === 0),
      maxOf(own, ({ start }) => 1 / (1 + start / 8)),
      maxOf(own, ({ end }) => end === term[side].length),
      maxOf(own, ({ start, end }) => Math.min(end - start, 4) / 4),
      maxOf(own, ({ start }) => magnitude(cues.get(`${side} ${property} ${cueBefore(term[side], start)}`)) * 2),
      maxOf(own, ({ start }) => coverage(lexicon, verb, term[side].slice(Math.max(0, start - 6), start))),
    ];
  }

  return {
    name: 'filler',
    proposals: [...inLabel, ...inDefinition]
      .flatMap((found) => knowledge.restrictions().withFiller(found.class))
      .filter((pair) => usage.holders(pair).length > 0)
      .slice(0, 30),
    features(pair) {
      const { property, filler } = pair;
      const isNamed = filler !== undefined;
      const verb = entry(propertyWords, property, () =>
        stems(view.snapshot.label(property)).filter((word) => !isFunctionWord(word)),
      );
      const holders = thinned(usage.holders(pair), 30);
      const names = isNamed ? lexicon.wording(filler).names : [];
      const above = isNamed ? knowledge.ancestors(filler) : [];
      const others = neighboursFillers.get(property) ?? [];
      return [
        ...ofTerm,
        ...mentionFeatures('label', inLabel, pair, verb),
        ...mentionFeatures('body', inDefinition, pair, verb),
        ...flattened(
          wholeSpaces.map(({ similarities }) => [
            isNamed ? similarities[filler] : 0,
            maxOf(holders, (holder) => similarities[holder]),
            meanOf(holders, (holder) => similarities[holder]),
          ]),
        ),
        isNamed,
        names[0]?.length > 0,
        magnitude(usage.holders(pair).length),
        coverage(lexicon, verb, allWords),
        maxOf(names, (name) => coverage(lexicon, name, allWords)),
        maxOf(names, (name) => coverage(lexicon, name, term.label)),
        isNamed ? Math.sqrt(usage.propertiesNear(filler).get(property)) : 0,
        meanOf(others, (other) => above.includes(other)),
        meanOf(others, (other) => other !== filler && above.includes(view.named.parents(other)[0])),
        sumOf(contenders.slice(0, 8), ({ node, score }) => (node === filler ? score : 0)),
        magnitude(above.length),
      ];
    },
    reason({ filler }) {
      const source = [inLabel, inDefinition].findIndex((found) => found.some((mention) => mention.class === filler));
      return source < 0
        ? undefined
        : `the ${['label', term.reading.isPassage ? 'context' : 'definition'][source]} names ${quotedLabel(evidence, filler!)}`;
    },
  };
}
