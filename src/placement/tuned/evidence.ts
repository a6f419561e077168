/** What networks that were tuned on an ontology's own subsumptions say of the ranker's candidates. */
import type { Snapshot } from '../../hierarchy/snapshot.js';
import type { View } from '../../hierarchy/view.js';
import type { Encoder } from '../../models/encoder.js';
import { VectorTable } from '../../models/vector-table.js';
import { cosine, split, type Vectors } from '../../models/vectors.js';
import { topPositions } from '../../runtime/collections.js';
import { logit, softmax } from '../learning/probability.js';
import { Tally } from '../learning/tally.js';
import type { Branch } from '../ranker/branches.js';
import type { Query } from '../ranker/evidence.js';
import { described } from '../search/lexicon.js';
import { maxOf } from '../signals/measures.js';
import { readRequest } from '../text/context.js';
import { asChild, asPair, asParent } from './inputs.js';

/** What the trainer multiplies cosines by, to make logits. */
const SCALE = 20;
const VOTERS = 20;
const VOTE_SHARPNESS = 30;
/** The cross-encoder reads the term with each of this many parents. */
const CROSS_PARENTS = 6;

/** Rows for the mix, whose order model format 1 fixes. A parent's last feature is the cross-encoder's, if there is one. */
export interface BranchFeatures {
  parent: number[];
  children: number[][];
}

export class TunedEvidence {
  constructor(
    private readonly biEncoder: Encoder,
    private readonly crossEncoder?: Encoder,
    private readonly tables = { asChildren: new VectorTable(), asParents: new VectorTable() },
    private readonly classCount = 0,
  ) {}

  /** For a snapshot that has the classes of this one first. Only the others are encoded. */
  async covering(
    snapshot: Snapshot,
    encodeAll: (encoder: Encoder, texts: string[]) => Promise<Vectors>,
  ): Promise<TunedEvidence> {
    const added = snapshot.classes.slice(this.classCount).map(described);
    const [children, parents] = split(
      await encodeAll(this.biEncoder, [...added.map(asChild), ...added.map(asParent)]),
      added.length,
    );
    const { asChildren, asParents } = this.tables;
    const tables = { asChildren: await asChildren.with(children), asParents: await asParents.with(parents) };
    return new TunedEvidence(this.biEncoder, this.crossEncoder, tables, snapshot.classes.length);
  }

  async features({ request, view }: Query, branches: Branch[]): Promise<BranchFeatures[]> {
    const { asChildren, asParents } = this.tables;
    const term = readRequest(request);
    const pairs = branches
      .slice(0, CROSS_PARENTS)
      .map(({ candidate }) => asPair(term, described(view.snapshot.classes[candidate])));
    const [[termAsChild, termAsParent], pairLogits] = await Promise.all([
      this.biEncoder.encode([asChild(term), asParent(term)]),
      this.crossEncoder?.outputs(pairs),
    ]);
    const shares = softmax(visibleLogits(await asParents.cosines(termAsChild), view));
    const logShare = (node: number) => Math.log(shares[node] + 1e-7);
    const votes = votesOfAlike(await asChildren.cosines(termAsChild), view);
    const below = visibleLogits(await asChildren.cosines(termAsParent), view);
    const mostBelow = below.reduce((highest, value) => Math.max(highest, value), -SCALE);
    const pairShares = pairLogits && softmax(Float32Array.from(pairLogits, ([value]) => value));

    return branches.map(({ candidate: parent, score, children }, rank) => {
      // How much better the term suits a class, as its parent, than the parent that it has.
      const gain = (child: number) => (below[child] - SCALE * cosine(asChildren.row(child), asParents.row(parent))) / 5;
      return {
        parent: [
          1,
          logit(score) / 4,
          logShare(parent) / 5,
          shares[parent],
          Math.sqrt(votes.get(parent)),
          maxOf(children, ({ candidate }) => gain(candidate)),
          ...(pairShares ? [Math.log((pairShares[rank] ?? Math.min(...pairShares)) + 1e-7) / 2] : []),
        ],
        children: children.map(({ candidate: child, score: given }) => [
          1,
          logit(given) / 4,
          gain(child),
          (below[child] - mostBelow) / 5,
          below[child] / 10 - 1,
          logShare(child) / 10,
        ]),
      };
    });
  }
}

const visibleLogits = (cosines: Float32Array, view: View) =>
  cosines.map((value, node) => SCALE * (view.has(node) ? value : -1));

/** Siblings are drawn to the same parent, and so to each other. The classes nearest to the term vote for their parents. */
function votesOfAlike(cosines: Float32Array, view: View): Tally {
  const voters = topPositions(
    cosines.map((value, node) => (view.has(node) ? value : 0)),
    VOTERS,
  );
  const weights = softmax(Float32Array.from(voters, (voter) => cosines[voter] * VOTE_SHARPNESS));
  const votes = new Tally();
  voters.forEach((voter, rank) => view.named.parents(voter).forEach((parent) => votes.add(parent, weights[rank])));
  return votes;
}
