/** The learned ranker: from the evidence on a term to its whole placement. */
import { NULL } from '../../hierarchy/edges.js';
import type { Lookup } from '../../hierarchy/lookup.js';
import type { Snapshot } from '../../hierarchy/snapshot.js';
import type { Perceptron } from '../../models/perceptron.js';
import type {
  Concept,
  Duplicate,
  PlacementOptions,
  RankedEdge,
  Ranking,
  Suggestion,
} from '../../protocol/placement.js';
import { bestFirst } from '../../runtime/collections.js';
import { aligner } from '../signals/alignment.js';
import { type Branch, edgesOf, judgeBranches, judged, type Scored } from './branches.js';
import { duplicateTable, sameName } from './duplicates.js';
import type { Evidence } from './evidence.js';
import { parentTable } from './parents.js';
import { restrictionTable, restrictionWorkings } from './restrictions.js';
import type { Networks } from './weights.js';

/** Below this, a suggestion says that its evidence is weak. */
const WEAK = 1 / 3;
const LEAST_DUPLICATE = 0.2;

const defined = (snapshot: Snapshot, number: number) => ({
  ...snapshot.concept(number),
  definition: snapshot.classes[number].definition,
});

async function suggestion(concept: Concept, scored: Omit<Scored<unknown>, 'candidate'>): Promise<Suggestion> {
  const reasons = await scored.reasons();
  const isWeak = scored.score < WEAK;
  if (reasons.length === 0 && !isWeak) reasons.push('several small signs agree');
  return { ...concept, score: scored.score, reasons: isWeak ? [...reasons, 'weak evidence'] : reasons };
}

/** Does, from words alone, the work that still holds once the encoder's spaces are added. */
export function workAhead(byWords: Evidence): void {
  parentTable(byWords);
  if (byWords.view.snapshot.facts.restrictions.length > 0) restrictionWorkings(byWords);
  for (const { namesakes } of byWords.spaces) namesakes.forEach(aligner(byWords));
}

/** Parents alone, each with its leaf edge: what is shown in the moment before the whole ranking. */
export async function glance(evidence: Evidence, networks: Networks, { top }: PlacementOptions): Promise<Ranking> {
  const { snapshot } = evidence.view;
  const best = (await judgeBranches(evidence, networks, top, false)).branches.slice(0, top);
  return {
    edges: best.map(({ candidate, score }) => ({ parent: snapshot.concept(candidate), child: null, score })),
    parents: await Promise.all(best.map((branch) => suggestion(defined(snapshot, branch.candidate), branch))),
    children: [],
    restrictions: [],
    duplicates: [],
  };
}

export async function rank(
  evidence: Evidence,
  networks: Networks,
  lookup: Lookup,
  { top, complexEdges }: PlacementOptions,
  revise?: (branches: Branch[]) => Promise<Branch[]>,
): Promise<Ranking> {
  const { view, knowledge } = evidence;
  const { snapshot } = view;
  const weights = { ...networks.shipped, ...networks.adapted };

  const { branches, contenders } = await judgeBranches(evidence, networks, top);
  const parents = revise ? await revise(branches) : branches;
  const restrictions = await judged(restrictionTable(evidence, contenders), weights.restrictions);

  const edges = edgesOf(parents).map((edge) => ({ ...edge, parent: snapshot.concept(edge.parent) }));
  const movers = parents.flatMap(({ score, children }) =>
    children.map((child) => ({ ...child, score: score * child.score })),
  );
  // The best children must fit with the best parent.
  const excluded = new Set(
    parents.slice(0, 1).flatMap(({ candidate }) => [candidate, ...knowledge.ancestors(candidate)]),
  );
  const children = bestFirst(movers).filter(({ candidate }) => !excluded.has(candidate) && excluded.add(candidate));

  const lowerEnds = [{ candidate: NULL, score: 1 - (children[0]?.score ?? 0) }, ...children.slice(0, top)];
  for (const { candidate, score } of complexEdges ? restrictions.slice(0, top) : []) {
    const parent = snapshot.describe(candidate.expression);
    edges.push(...lowerEnds.map((end) => ({ parent, child: end.candidate, score: score * end.score })));
  }

  const listed = <Candidate>(list: Scored<Candidate>[], conceptOf: (candidate: Candidate) => Concept) =>
    Promise.all(list.slice(0, top).map((scored) => suggestion(conceptOf(scored.candidate), scored)));
  return {
    edges: bestFirst(edges)
      .slice(0, top)
      .map(({ parent, child, score }): RankedEdge => ({
        parent,
        child: child === NULL ? null : snapshot.concept(child),
        score,
      })),
    parents: await listed(parents, (node) => defined(snapshot, node)),
    children: await listed(children, (node) => defined(snapshot, node)),
    restrictions: await listed(restrictions, ({ expression }) => snapshot.describe(expression)),
    duplicates: (await duplicatesOf(evidence, weights.duplicates, lookup)).slice(0, top),
  };
}

async function duplicatesOf(evidence: Evidence, network: Perceptron, lookup: Lookup): Promise<Duplicate[]> {
  const { snapshot } = evidence.view;
  const duplicates: Duplicate[] = [];
  for (const scored of await judged(duplicateTable(evidence), network)) {
    const same = sameName(evidence, scored.candidate);
    const score = Math.max(scored.score, same?.floor ?? 0);
    if (score < LEAST_DUPLICATE) continue;
    const reasons = same ? () => Promise.resolve([same.reason]) : scored.reasons.bind(scored);
    const duplicate: Duplicate = await suggestion(defined(snapshot, scored.candidate), { score, reasons });
    const { obsolete, replacedBy } = snapshot.classes[scored.candidate];
    if (obsolete) {
      duplicate.replacedBy = replacedBy.map((id) => lookup.concept(id));
      const labels = duplicate.replacedBy.map(({ label }) => `“${label}”`);
      duplicate.reasons.push(
        labels.length > 0 ? `it is obsolete, and replaced by ${labels.join(' and ')}` : 'it is obsolete',
      );
    }
    duplicates.push(duplicate);
  }
  return bestFirst(duplicates);
}
