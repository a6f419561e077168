import { unique } from '../../runtime/collections.js';
import { memoised } from '../../runtime/lazy.js';
import { FeatureTable } from '../learning/signal.js';
import { TRAIT_KINDS } from '../search/keys.js';
import { analogy } from '../signals/analogy.js';
import { containment } from '../signals/containment.js';
import { definitionMentions, labelMentions } from '../signals/mentions.js';
import { neighbourhood } from '../signals/neighbourhood.js';
import type { ParentSignal } from '../signals/parent-signal.js';
import { proposal, structure } from '../signals/structure.js';
import { sharedTraits } from '../signals/traits.js';
import { type Evidence, once } from './evidence.js';

/** The first pass: every class that any signal puts forward as a parent, with what all the signals say of it. */
export function parentTable(evidence: Evidence): FeatureTable<number> {
  return once(evidence, evidence.spaces, () => {
    const signals = parentSignals(evidence);
    const candidates = unique(signals.flatMap(({ proposals }) => proposals)).filter((node) =>
      evidence.view.allowsParent(node),
    );
    return new FeatureTable(candidates, signals);
  });
}

function parentSignals(evidence: Evidence): ParentSignal[] {
  // An answer from words alone, and the better one that follows, share most signals and most candidates.
  const kept = (key: unknown, make: () => ParentSignal) =>
    once(evidence, key, (): ParentSignal => {
      const signal = make();
      return { ...signal, features: memoised((candidate: number) => signal.features(candidate)) };
    });
  const keptWhole = (signal: (evidence: Evidence) => ParentSignal) => kept(signal, () => signal(evidence));
  return [
    ...evidence.spaces.map((space) => kept(space, () => neighbourhood(evidence, space))),
    ...TRAIT_KINDS.map((kind) => kept(kind, () => sharedTraits(evidence, kind))),
    ...[containment, labelMentions, definitionMentions].map(keptWhole),
    analogy(evidence),
    ...[structure, proposal].map(keptWhole),
  ];
}
