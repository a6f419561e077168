/** Is the term an existing class, live or obsolete, by another name? */
import { fold } from '../../hierarchy/lookup.js';
import { cosineBetween } from '../../models/vectors.js';
import { unique } from '../../runtime/collections.js';
import { FeatureTable, type Signal } from '../learning/signal.js';
import { currentLabel } from '../search/lexicon.js';
import { compactKey, initials } from '../search/variants.js';
import { alignment } from '../signals/alignment.js';
import type { Evidence } from './evidence.js';

/** An equal name is a duplicate whatever the network says, and a loose synonym is always worth a look. */
export function sameName({ view, term }: Evidence, candidate: number): { floor: number; reason: string } | undefined {
  const named = view.snapshot.classes[candidate];
  const { label, synonyms = [] } = term.reading;
  const among = (own: readonly string[], names: string[]) => own.some((name) => names.map(fold).includes(fold(name)));
  if (among([label], [named.label, currentLabel(named)])) return { floor: 0.99, reason: 'it has the same label' };
  if (among([label], named.synonyms)) return { floor: 0.95, reason: 'it has the label as a synonym' };
  if (among(synonyms, [currentLabel(named), ...named.synonyms]))
    return { floor: 0.7, reason: 'it has one of the synonyms as a name' };
  return among([label], named.looseSynonyms)
    ? { floor: 0.4, reason: 'it has the label as a loose synonym' }
    : undefined;
}

export function duplicateTable(evidence: Evidence): FeatureTable<number> {
  const { term, lexicon, view, spaces } = evidence;
  const { variants } = lexicon.indexes;
  const exact = term.names.flatMap((name) => lexicon.named(name));
  const compact = [...variants.holders(compactKey(term.label.join('')), 4), ...lexicon.named([term.label.join('')])];
  const abbreviated = term.label.length > 1 ? lexicon.named([initials(term.label)]) : [];
  const candidates = unique([...exact, ...compact, ...abbreviated, ...spaces.flatMap(({ namesakes }) => namesakes)]);
  const visible = candidates.filter((candidate) => !view.hidden.has(view.snapshot.nodeOf[candidate]));
  return new FeatureTable(visible, [
    alignment(evidence, visible),
    nearness(evidence),
    abbreviation(evidence, compact, abbreviated),
  ]);
}

/** Only names count, since a duplicate's definition is worded afresh. */
function nearness({ spaces, meaning }: Evidence): Signal<number> {
  const byName = spaces.filter(({ aspect }) => aspect === 'name');
  const cosines = (candidate: number) =>
    meaning
      ? (['label', 'text'] as const).map((side) =>
          cosineBetween(meaning.vectors.label, meaning.semantics.direction(side, candidate)),
        )
      : [];
  return {
    name: 'nearness',
    features: (candidate) => [
      ...cosines(candidate),
      ...byName.flatMap(({ namesakes, namesakeScores }) => {
        const rank = namesakes.indexOf(candidate);
        const own = namesakeScores[rank] ?? 0;
        return [
          own,
          rank < 0 ? 0 : 1 / (rank + 1),
          own - (namesakeScores[rank === 0 ? 1 : 0] ?? 0),
          namesakeScores[3] ?? 0,
        ];
      }),
    ],
    reason: (candidate) =>
      byName.some(({ namesakes }) => namesakes[0] === candidate) ? 'it is the closest in name' : undefined,
  };
}

function abbreviation({ term }: Evidence, compact: number[], abbreviated: number[]): Signal<number> {
  const share = (matches: number[], candidate: number) => (matches.includes(candidate) ? 1 / matches.length : 0);
  return {
    name: 'abbreviation',
    features: (candidate) => [
      share(compact, candidate),
      share(abbreviated, candidate),
      Math.min(1, term.label.join('').length / 10),
      /^[\p{Lu}\d\s-]+$/u.test(term.reading.label),
    ],
    reason: (candidate) =>
      share([...compact, ...abbreviated], candidate) ? 'one name is a short form of the other' : undefined,
  };
}
