/** Given that the term goes under a parent, which of the classes below that parent go under the term? */
import { cosineBetween } from '../../models/vectors.js';
import { flattened, topPositions, unique } from '../../runtime/collections.js';
import { lazy } from '../../runtime/lazy.js';
import { FeatureTable, type Signal } from '../learning/signal.js';
import type { Side } from '../search/semantics.js';
import { without } from '../search/variants.js';
import { type Analogue, analogues } from '../signals/analogy.js';
import { coverage, magnitude, maxOf, meanOf, thinned } from '../signals/measures.js';
import { termFeatures } from '../signals/structure.js';
import { endsWithPhrase, indexOfPhrase, isOrdinal, isSamePhrase } from '../text/words.js';
import { type Evidence, type Meaning, quotedLabel } from './evidence.js';

const DIRECT_CANDIDATES = 16;
const DEEPER_CANDIDATES = 12;

/** Returns a function, since the parents of one term share much of the work. */
export function childTables(evidence: Evidence): (parent: number) => FeatureTable<number> {
  const { view, knowledge, wholeSpaces } = evidence;
  const likeness = (node: number) => {
    let sum = 0;
    for (const { similarities } of wholeSpaces) sum += similarities[node];
    return sum / wholeSpaces.length;
  };
  // A likeness can be somewhat under zero, and only scores above it count.
  const mostAlike = (nodes: readonly number[], count: number) =>
    topPositions(new Float64Array(nodes.map((node) => likeness(node) + 100)), count).map((position) => nodes[position]);
  const downward = lazy(() => analogues(evidence, (node) => view.named.children(node)));
  const similar = unique(evidence.spaces.flatMap(({ neighbours }) => neighbours));

  return (parent) => {
    const isBelow = (node: number) => knowledge.ancestors(node).includes(parent);
    const direct = mostAlike(view.named.children(parent), DIRECT_CANDIDATES);
    const deeper = mostAlike(
      similar.filter((node) => !direct.includes(node) && isBelow(node)),
      DEEPER_CANDIDATES,
    );
    const analogous = downward()
      .map((found) => found.class)
      .filter(isBelow)
      .slice(0, DEEPER_CANDIDATES);
    const candidates = unique([...direct, ...deeper, ...analogous]).filter((node) => view.allowsChild(node));
    return new FeatureTable(candidates, [
      similarity(evidence, parent, likeness),
      wording(evidence, parent),
      definitions(evidence, parent),
      analogy(evidence, downward()),
      position(evidence, parent),
    ]);
  };
}

function similarity(
  { view, spaces, wholeSpaces, meaning }: Evidence,
  parent: number,
  likeness: (node: number) => number,
): Signal<number> {
  const siblings = thinned(view.named.children(parent), 50);
  const means = wholeSpaces.map(({ similarities }) => meanOf(siblings, (sibling) => similarities[sibling]));
  const closest = maxOf(siblings, likeness);
  const sides = meaning ? (['label', 'text'] as const).map((side) => nearnessGains(meaning, side, parent)) : [];
  return {
    name: 'similarity',
    features(child) {
      const features: number[] = [];
      for (const { similarities } of spaces) features.push(similarities[child], similarities[parent]);
      features.push(...means);
      for (const gainsOf of sides) features.push(...gainsOf(child));
      features.push(
        likeness(child) - closest,
        maxOf(view.named.parents(child), (above) => (above === parent ? 0 : likeness(above))),
        meanOf(thinned(view.named.children(child), 20), likeness),
      );
      return features;
    },
    reason: (child) =>
      likeness(child) >= meanOf(siblings, likeness) ? 'it is more like the term than most of its siblings' : undefined,
  };
}

/** How much nearer the term is, to a child and to its parent, than those two are to each other. */
function nearnessGains({ semantics, vectors }: Meaning, side: Side, parent: number): (child: number) => number[] {
  const above = semantics.direction(side, parent);
  const toParent = cosineBetween(above, vectors[side]);
  return (child) => {
    const own = semantics.direction(side, child);
    const gap = cosineBetween(own, above);
    return [cosineBetween(own, vectors[side]) - gap, toParent - gap];
  };
}

function wording({ term, lexicon }: Evidence, parent: number): Signal<number> {
  const above = lexicon.wording(parent);
  const differentia = term.label.filter((word) => !above.label.includes(word));
  const holdsTerm = (child: number) =>
    maxOf(lexicon.wording(child).names, (name) => coverage(lexicon, term.label, name));
  return {
    name: 'wording',
    features(child) {
      const { label, names, head } = lexicon.wording(child);
      const held = holdsTerm(child);
      return [
        held,
        held === 1,
        coverage(lexicon, term.label, label) === 1,
        coverage(lexicon, label, term.label),
        coverage(lexicon, differentia, flattened(names)),
        endsWithPhrase(label, term.label),
        indexOfPhrase(label, term.label) >= 0,
        head === term.head,
        head === above.head,
        term.head === above.head,
        head !== term.head && head.endsWith(term.head),
        coverage(lexicon, above.label, label),
        coverage(lexicon, above.label, term.label),
        Math.tanh(lexicon.weight(label) - lexicon.weight(term.label)),
        label.some(isOrdinal),
      ];
    },
    reason: (child) => (holdsTerm(child) === 1 ? 'its name has every word of the term' : undefined),
  };
}

function definitions({ term, lexicon, inDefinition }: Evidence, parent: number): Signal<number> {
  const above = lexicon.wording(parent);
  const differentia = term.label.filter((word) => !above.label.includes(word));
  const described = term.body.filter((word) => !above.label.includes(word) && !above.body.includes(word));
  const isNamed = (child: number) => inDefinition.some((found) => found.class === child);
  const namesTerm = (child: number) => indexOfPhrase(lexicon.wording(child).body, term.label) >= 0;
  return {
    name: 'definitions',
    features(child) {
      const { label, body, genus } = lexicon.wording(child);
      return [
        body.length > 0,
        namesTerm(child),
        endsWithPhrase(genus, term.label),
        coverage(lexicon, term.label, body),
        coverage(lexicon, differentia, body),
        coverage(lexicon, described, body.concat(label)),
        coverage(lexicon, label, term.body),
        isNamed(child),
        endsWithPhrase(genus, above.label),
        isSamePhrase(genus, term.genus),
        Math.tanh((body.length - term.body.length) / 20),
      ];
    },
    reason(child) {
      if (namesTerm(child)) return 'its definition names the term';
      if (isNamed(child)) return 'the definition names it';
      const shared = without(differentia, without(differentia, lexicon.wording(child).body));
      return shared.length > 0 ? `its definition says “${shared.join(' ')}”, as the label does` : undefined;
    },
  };
}

function analogy(evidence: Evidence, downward: Analogue[]): Signal<number> {
  const find = (child: number) => downward.find((found) => found.class === child);
  return {
    name: 'analogy',
    features: (child) => [downward.length > 0, find(child) !== undefined],
    reason(child) {
      const found = find(child);
      return (
        found && `by analogy: ${quotedLabel(evidence, found.by)} is under ${quotedLabel(evidence, found.replaced)}`
      );
    },
  };
}

function position(evidence: Evidence, parent: number): Signal<number> {
  const { view, knowledge } = evidence;
  const { named } = view;
  const siblings = named.children(parent);
  const ofParent = [
    ...termFeatures(evidence),
    magnitude(siblings.length),
    meanOf(thinned(siblings, 30), (sibling) => named.children(sibling).length === 0),
    magnitude(knowledge.ancestors(parent).length),
  ];
  return {
    name: 'position',
    features: (child) => [
      ...ofParent,
      named.parents(child).includes(parent),
      named.parents(child).length > 1,
      magnitude(named.children(child).length),
      knowledge.isNative(child),
    ],
    reason: (child) =>
      named.parents(child).includes(parent) ? `it is now directly under ${quotedLabel(evidence, parent)}` : undefined,
  };
}
