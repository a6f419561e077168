/** Tunes encoders on the default ranker's own mistakes, to be further evidence for it. */
import type { Case } from '../evaluate/cases.js';
import { hideClasses } from '../evaluate/hidden-classes.js';
import type { Snapshot } from '../hierarchy/snapshot.js';
import { View } from '../hierarchy/view.js';
import { MIX_FEATURES } from '../models/manifest.js';
import { encodeCached } from '../models/vector-cache.js';
import { logit } from '../placement/learning/probability.js';
import { branchesFor } from '../placement/ranker/learned-method.js';
import { Ranker } from '../placement/ranker/ranker.js';
import { described } from '../placement/search/lexicon.js';
import { readRequest } from '../placement/text/context.js';
import { TunedEvidence } from '../placement/tuned/evidence.js';
import { asChild, asPair, asParent } from '../placement/tuned/inputs.js';
import { bestFirst, unique } from '../runtime/collections.js';
import { OntograftError } from '../runtime/errors.js';
import { Random } from '../runtime/random.js';
import { IGNORED, RIGHT, tuneEncoders, WRONG } from './encoders.js';
import { afterShare, type Job, type Product } from './job.js';
import { type Corpus, learnableNodes, sampleRequest } from './mentions.js';
import { bestMix, type Choice, type Trial } from './mixing.js';

const HELD_OUT = 600;
/** Roughly what the trials take on one core: each class is encoded twice, and each held-out one is placed twice. */
const SECONDS_PER_CLASS = 0.005;
const SECONDS_PER_HELD_OUT = 0.08;
const WRONG_PARENTS = 3;
const BI_ENCODER = 'subsumption bi-encoder';

const CHOICES: Choice[] = [
  { name: 'the default ranker', networks: [], parents: 0, children: 0 },
  {
    name: 'with the bi-encoder',
    networks: ['subsumption'],
    parents: MIX_FEATURES.parents,
    children: MIX_FEATURES.children,
  },
  {
    name: 'with both encoders',
    networks: ['subsumption', 'subsumption-cross'],
    parents: MIX_FEATURES.parentsWithCrossEncoder,
    children: MIX_FEATURES.children,
  },
];

/** The wrong parents that the ranker offers for each class, with their log-odds. */
type Mistakes = Map<number, { node: number; odds: number }[]>;

export async function trainRanker(job: Job, whole: Snapshot, corpus: Corpus): Promise<Product> {
  const { snapshot, cases } = hideClasses(whole, HELD_OUT, job.seed);
  if (cases.length === 0) {
    throw new OntograftError(
      'bad-request',
      'No class can be held out: that takes a parent, and a label of its own in this file.',
    );
  }
  const { named, classes } = snapshot;
  const ranker = new Ranker(snapshot, job.resources);
  const nodes = learnableNodes(snapshot);
  job.onStep(`Finding the default ranker's mistakes. ${cases.length} classes are held out`);
  const mistakes = await findMistakes(job, snapshot, ranker);
  const term = (node: number, random: Random) => readRequest(sampleRequest(snapshot, node, corpus, random));
  const reserved = {
    ...job,
    budget: job.budget - SECONDS_PER_CLASS * classes.length - SECONDS_PER_HELD_OUT * cases.length,
  };

  const [biEncoder] = await tuneEncoders(job, {
    name: BI_ENCODER,
    roles: ['subsumption'],
    loss: 'choice',
    outputs: 0,
    examples: nodes,
    batchSize: 32,
    batchOf(batch, random) {
      const keys = unique(
        batch.flatMap((node) => [random.pick(named.parents(node)), ...likelyMistakes(mistakes, node, 1, random)]),
      );
      const target = (node: number, key: number) =>
        named.parents(node).includes(key) ? RIGHT : key === node ? IGNORED : WRONG;
      return {
        texts: batch.map((node) => asChild(term(node, random))),
        keys: keys.map((key) => asParent(described(classes[key]))),
        targets: batch.map((node) => keys.map((key) => target(node, key))),
      };
    },
    rate: 1e-4,
    epochs: 10,
    until: afterShare(reserved, 0.55),
  });

  const [crossEncoder] = await tuneEncoders(job, {
    name: 'subsumption cross-encoder',
    roles: ['subsumption-cross'],
    startFrom: BI_ENCODER,
    loss: 'choice',
    outputs: 1,
    examples: nodes.filter((node) => (mistakes.get(node)?.length ?? 0) >= WRONG_PARENTS),
    batchSize: 8,
    batchOf: (batch, random) => ({
      texts: batch.flatMap((node) => {
        const child = term(node, random);
        const parents = [random.pick(named.parents(node)), ...likelyMistakes(mistakes, node, WRONG_PARENTS, random)];
        return parents.map((parent) => asPair(child, described(classes[parent])));
      }),
      targets: batch.map(() => [RIGHT, ...new Array<number>(WRONG_PARENTS).fill(WRONG)]),
    }),
    rate: 1e-4,
    epochs: 3,
    until: reserved.budget,
  });

  job.onStep('Weighing the evidence on the held-out classes');
  const { cache, onProgress } = job.resources;
  const evidence = await new TunedEvidence(biEncoder, crossEncoder).covering(snapshot, (encoder, texts) =>
    encodeCached(encoder, cache, texts, onProgress),
  );
  const { choice, mix, reports } = bestMix(await trialsOf(cases, snapshot, ranker, evidence), CHOICES);
  const { networks } = choice;
  return { networks, mix: networks.length > 0 ? mix : undefined, mixes: reports };
}

/** In a large ontology the time runs out first. The classes that are left learn from the others in their batch alone. */
async function findMistakes(job: Job, snapshot: Snapshot, ranker: Ranker): Promise<Mistakes> {
  await ranker.ready.result();
  const mistakes: Mistakes = new Map();
  const until = afterShare(job, 0.1);
  for (const node of new Random(job.seed).shuffled(learnableNodes(snapshot))) {
    if (job.workshop.seconds > until && mistakes.size >= HELD_OUT) break;
    const { label, definition } = snapshot.classes[node];
    const branches = await branchesFor(
      ranker,
      { request: { label, definition }, view: new View(snapshot, new Set([node])) },
      false,
    );
    const wrong = branches.filter(({ candidate }) => !snapshot.named.parents(node).includes(candidate));
    mistakes.set(
      node,
      wrong.map(({ candidate, score }) => ({ node: candidate, odds: logit(score) })),
    );
  }
  return mistakes;
}

/** Draws without replacement, in proportion to the root of the odds, by adding Gumbel noise. */
function likelyMistakes(mistakes: Mistakes, child: number, count: number, random: Random): number[] {
  const drawn = mistakes
    .get(child)
    ?.map(({ node, odds }) => ({ node, score: odds / 2 - Math.log(-Math.log(random.next())) }));
  return bestFirst(drawn ?? [])
    .slice(0, count)
    .map(({ node }) => node);
}

/** Each class is placed with its definition and without, since one mix serves both. */
async function trialsOf(cases: Case[], snapshot: Snapshot, ranker: Ranker, evidence: TunedEvidence): Promise<Trial[]> {
  const nodes = (iris: string[]) => iris.map((iri) => snapshot.classNumber(iri)!);
  const trials: Trial[] = [];
  for (const [group, { request, gold }] of cases.entries()) {
    for (const asked of request.definition ? [request, { label: request.label }] : [request]) {
      const query = { request: asked, view: new View(snapshot) };
      const branches = await branchesFor(ranker, query, true);
      const features = await evidence.features(query, branches);
      trials.push({ group, branches, features, parents: nodes(gold.parents), children: nodes(gold.children) });
    }
  }
  return trials;
}
