/** Which existential restrictions hold of the term? Candidates are the ontology's own, and new pairs of a property and a filler. */
import { entry, unique } from '../../runtime/collections.js';
import { FeatureTable } from '../learning/signal.js';
import { Tally } from '../learning/tally.js';
import { fillerSignal, restrictionVotes, traitVotes, Usage, type RestrictionSignal } from '../signals/restrictions.js';
import { thinned } from '../signals/measures.js';
import { type Evidence, once } from './evidence.js';
import type { Pair } from './restriction-catalogue.js';
import type { Contender } from './rivals.js';
import { voteWeights } from './spaces.js';

const LIKELY_PARENTS = 4;
const LIKELY_PROPERTIES = 3;
const MAX_FILLERS = 16;

const VOTING_TRAITS = ['labelWord', 'beginning', 'ending', 'phrase', 'word'] as const;

/** The part that needs neither the encoder nor the parents. */
export function restrictionWorkings(evidence: Evidence): { usage: Usage; byTraits: RestrictionSignal[] } {
  return once(evidence, restrictionWorkings, () => {
    const usage = new Usage(evidence);
    return { usage, byTraits: VOTING_TRAITS.map((kind) => traitVotes(evidence, usage, kind)) };
  });
}

export function restrictionTable(evidence: Evidence, contenders: Contender[]): FeatureTable<Pair> {
  const { view, knowledge, wholeSpaces } = evidence;
  if (view.snapshot.facts.restrictions.length === 0) return new FeatureTable([], []);
  const { usage, byTraits } = restrictionWorkings(evidence);
  const parents = contenders.slice(0, LIKELY_PARENTS);
  const among = (relatives: (parent: number) => readonly number[], shared: boolean) =>
    parents.flatMap(({ node, score }) => {
      const voters = relatives(node);
      return voters.map((voter): [number, number] => [voter, shared ? score / (voters.length + 1) : score]);
    });
  const votes = [
    restrictionVotes(
      usage,
      'siblings',
      'its likely siblings have it',
      among((parent) => thinned(view.named.children(parent), 60), true),
    ),
    restrictionVotes(
      usage,
      'parents',
      'a likely parent has it',
      among((parent) => [parent], false),
    ),
    restrictionVotes(
      usage,
      'ancestors',
      'a likely ancestor has it',
      among((parent) => knowledge.ancestors(parent).slice(0, 8), false),
    ),
    ...wholeSpaces.map((space) => {
      const voters = voteWeights(space).map((weight, rank): [number, number] => [space.neighbours[rank], weight]);
      return restrictionVotes(usage, space.name, `classes that are close in ${space.aspect} have it`, voters);
    }),
  ];
  const properties = new Tally<string>();
  for (const signal of votes)
    for (const property of signal.properties.keys) properties.add(property, signal.properties.get(property));

  const signals: RestrictionSignal[] = [...votes, ...byTraits, fillerSignal(evidence, usage, contenders)];
  const told = unique(signals.flatMap(({ proposals }) => proposals));
  return new FeatureTable(unique([...told, ...composed(evidence, usage, properties)]), signals);
}

/** Each class that the term names or resembles, with the properties that are used near the term or with such fillers. */
function composed(evidence: Evidence, usage: Usage, properties: Tally<string>): Pair[] {
  const { inLabel, inDefinition, spaces, knowledge } = evidence;
  const mentioned = [...inLabel, ...inDefinition.filter(({ nested }) => !nested)].map((found) => found.class);
  const resembling = spaces
    .filter(({ aspect }) => aspect === 'name')
    .flatMap(({ neighbours }) => neighbours.slice(0, 2));
  const fillers = unique([...unique(mentioned).slice(0, MAX_FILLERS), ...resembling]);
  const pairs = new Map<string, Pair>();
  for (const filler of fillers) {
    for (const property of [...properties.best(LIKELY_PROPERTIES), ...usage.propertiesNear(filler).best(2)]) {
      if (!property.startsWith('^'))
        entry(pairs, `${filler} ${property}`, () => knowledge.restrictions().compose(property, filler));
    }
  }
  return [...pairs.values()];
}
