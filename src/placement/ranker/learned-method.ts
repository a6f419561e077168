/** The default method. It ranks with whatever parts of the ranker are ready. */
import type { Lookup } from '../../hierarchy/lookup.js';
import type { PlacementOptions } from '../../protocol/placement.js';
import type { Answer, Method } from '../method.js';
import { mixed } from '../tuned/mix.js';
import { type Branch, judgeBranches } from './branches.js';
import {
  type Evidence,
  gatherEvidence,
  type Query,
  release,
  searchWords,
  termOf,
  textsToEncode,
  withMeaning,
} from './evidence.js';
import type { Ranker } from './ranker.js';
import { glance, rank, workAhead } from './ranking.js';

/** For one term, whose answers share what the search by words found. */
export function learnedMethod(ranker: Ranker, lookup: Lookup): Method {
  let searched: Promise<Evidence> | undefined;
  const search = (query: Query) => (searched ??= begin(ranker, query));
  return {
    needs: ranker.ready,
    async lexical(query, options) {
      const evidence = await search(query);
      const networks = ranker.networks('lexical');
      const ranking = ranker.ready.settled
        ? glance(evidence, networks, options)
        : rank(evidence, networks, lookup, options);
      return { method: 'learned', usedEncoder: false, ...(await ranking) };
    },
    best: async (query, options) => finish(ranker, await search(query), lookup, options),
  };
}

export async function bestAnswer(
  ranker: Ranker,
  query: Query,
  lookup: Lookup,
  options: PlacementOptions,
): Promise<Answer> {
  return finish(ranker, await begin(ranker, query), lookup, options);
}

/** What a tuned model is given to revise. */
export async function branchesFor(ranker: Ranker, query: Query, withChildren: boolean): Promise<Branch[]> {
  const semantics = await ranker.readySemantics();
  const evidence = await gatherEvidence(query, await ranker.knowledge.result(), semantics);
  const networks = ranker.networks(semantics ? 'encoder' : 'lexical');
  return (await judgeBranches(evidence, networks, 0, withChildren)).branches;
}

async function begin(ranker: Ranker, query: Query): Promise<Evidence> {
  const knowledge = await ranker.knowledge.result();
  const term = termOf(query.request);
  // The encoder works meanwhile, and keeps the vectors. A failure comes again when they are asked for.
  (await ranker.readySemantics())?.encode(textsToEncode(term)).catch(() => undefined);
  return searchWords(query, knowledge, term);
}

async function finish(ranker: Ranker, byWords: Evidence, lookup: Lookup, options: PlacementOptions): Promise<Answer> {
  const semantics = await ranker.readySemantics();
  // The vectors of the term are still on their way.
  if (semantics) workAhead(byWords);
  const evidence = semantics ? await withMeaning(byWords, semantics) : byWords;
  const tuned = await ranker.readyTuning();
  const revise =
    tuned &&
    (async (branches: Branch[]) => mixed(branches, await tuned.evidence.features(evidence, branches), tuned.mix));
  const ranking = await rank(evidence, ranker.networks(semantics ? 'encoder' : 'lexical'), lookup, options, revise);
  release(evidence);
  return { method: 'learned', usedEncoder: semantics !== undefined || tuned !== undefined, ...ranking };
}
