/** Trains the Edge-Bi-encoder, and then the Edge-Cross-encoder on its candidates, as Dong et al. (2024) do. */
import { type Edge, NULL } from '../hierarchy/edges.js';
import type { Snapshot } from '../hierarchy/snapshot.js';
import { View } from '../hierarchy/view.js';
import { EdgeBiEncoder } from '../placement/paper/bi-encoder.js';
import { crossInput, edgeInput, mentionInput } from '../placement/paper/inputs.js';
import { CROSS_ENCODER_CANDIDATES } from '../placement/paper/methods.js';
import type { PlacementRequest } from '../protocol/placement.js';
import { Random } from '../runtime/random.js';
import { IGNORED, RIGHT, tuneEncoders, WRONG } from './encoders.js';
import { afterShare, type Job, type Product } from './job.js';
import { type Corpus, learnableNodes, sampleRequest } from './mentions.js';

/** A step shows the cross-encoder one right edge of a mention, and this many of its wrong candidates. */
const WRONG_EDGES = 5;
const LEAST_SHORTLISTS = 32;

interface Shortlist {
  node: number;
  request: PlacementRequest;
  wrong: Edge[];
}

export async function trainPaper(job: Job, snapshot: Snapshot, corpus: Corpus): Promise<Product> {
  const { named, complex } = snapshot;
  const nodes = learnableNodes(snapshot);
  const parentsOf = (node: number) => [...named.parents(node), ...complex.parents(node)];
  const childrenOf = (node: number) => (named.children(node).length > 0 ? named.children(node) : [NULL]);
  const isRight = (node: number, { parent, child }: Edge) =>
    parentsOf(node).includes(parent) && childrenOf(node).includes(child);
  const rightEdge = (node: number, random: Random) => ({
    parent: random.pick(random.chance(0.7) ? named.parents(node) : parentsOf(node)),
    child: random.pick(childrenOf(node)),
  });

  const [mention, edge] = await tuneEncoders(job, {
    name: 'Edge-Bi-encoder',
    roles: ['mention', 'edge'],
    loss: 'margin',
    outputs: 0,
    examples: nodes,
    batchSize: 64,
    batchOf(batch, random) {
      const edges = batch.map((node) => rightEdge(node, random));
      return {
        texts: batch.map((node) => mentionInput(sampleRequest(snapshot, node, corpus, random))),
        keys: edges.map((one) => edgeInput(snapshot, one)),
        // Siblings share an edge, which is no negative for either.
        targets: batch.map((node) => edges.map((one) => (isRight(node, one) ? IGNORED : WRONG))),
      };
    },
    rate: 1e-4,
    epochs: 20,
    until: afterShare(job, 0.4),
  });

  job.onStep("Finding the cross-encoder's candidates");
  const search = await EdgeBiEncoder.build(snapshot, { mention, edge }, job.resources);
  const random = new Random(job.seed);
  const shortlists: Shortlist[] = [];
  const searchUntil = afterShare(job, 0.15);
  for (const node of random.shuffled([...nodes, ...nodes])) {
    if (job.workshop.seconds > searchUntil && shortlists.length >= LEAST_SHORTLISTS) break;
    const request = sampleRequest(snapshot, node, corpus, random);
    const found = await search.search(
      { request, view: new View(snapshot, new Set([node])) },
      CROSS_ENCODER_CANDIDATES,
      0,
    );
    const wrong = found.slice(0, CROSS_ENCODER_CANDIDATES).filter((one) => !isRight(node, one));
    shortlists.push({ node, request, wrong });
  }

  await tuneEncoders(job, {
    name: 'Edge-Cross-encoder',
    roles: ['edge-cross'],
    loss: 'each',
    outputs: 1,
    examples: shortlists,
    batchSize: 8,
    batchOf(batch, random) {
      const pairs = batch.flatMap(({ node, request, wrong }) =>
        [rightEdge(node, random), ...random.shuffled(wrong).slice(0, WRONG_EDGES)].map((one, position) => ({
          text: crossInput(request, snapshot, one),
          target: position === 0 ? RIGHT : WRONG,
        })),
      );
      return { texts: pairs.map(({ text }) => text), targets: pairs.map(({ target }) => [target]) };
    },
    rate: 1e-4,
    epochs: 4,
    until: job.budget,
  });
  return { networks: ['mention', 'edge', 'edge-cross'] };
}
