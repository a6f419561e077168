/** Explainable instruction tuning: section 4.3.3 of Dong et al. (2024). */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Lookup } from '../hierarchy/lookup.js';
import type { Snapshot } from '../hierarchy/snapshot.js';
import { View } from '../hierarchy/view.js';
import type { Message } from '../models/language-model.js';
import { explainedAnswer, type Option, question } from '../placement/llm/dialogue.js';
import { LLM_CANDIDATES } from '../placement/llm/selection.js';
import { bestAnswer } from '../placement/ranker/learned-method.js';
import { Ranker } from '../placement/ranker/ranker.js';
import type { Resources } from '../placement/resources.js';
import { placementOptions } from '../protocol/placement.js';
import { Random } from '../runtime/random.js';
import { EXPORT_SECONDS, runCourse } from './course.js';
import { afterShare, type Job, type Product } from './job.js';
import { type Corpus, learnableNodes, sampleRequest } from './mentions.js';
import { loadingBase } from './trainer.js';

const LEAST_CONVERSATIONS = 32;

export interface Conversation {
  messages: Message[];
}

/** For each class in a random order, the question that `--method llm` would ask were it new, and the right reply. */
export async function* conversations(
  snapshot: Snapshot,
  corpus: Corpus,
  seed: number,
  resources: Resources,
): AsyncGenerator<Conversation> {
  const ranker = new Ranker(snapshot, resources);
  await ranker.ready.result();
  const lookup = new Lookup(snapshot);
  const options = placementOptions.parse({ top: LLM_CANDIDATES });
  const random = new Random(seed);
  for (const node of random.shuffled(learnableNodes(snapshot))) {
    const request = sampleRequest(snapshot, node, corpus, random);
    const { edges } = await bestAnswer(ranker, { request, view: new View(snapshot, new Set([node])) }, lookup, options);
    if (edges.length === 0) continue;
    const [parents, children] = [snapshot.named.parents(node), snapshot.named.children(node)].map((relatives) =>
      relatives.map((relative) => snapshot.classes[relative].iri),
    );
    const isRight = ({ child }: Option) => (child ? children.includes(child.id) : children.length === 0);
    yield {
      messages: [
        { role: 'user', content: question(request, edges, true) },
        { role: 'assistant', content: explainedAnswer(edges, isRight, parents) },
      ],
    };
  }
}

export async function trainChat(job: Job, snapshot: Snapshot, corpus: Corpus): Promise<Product> {
  const { trainer, workshop } = job;
  job.onStep('Writing the examples');
  const examples: Conversation[] = [];
  let until: number | undefined;
  for await (const conversation of conversations(snapshot, corpus, job.seed, job.resources)) {
    until ??= afterShare(job, 0.05);
    examples.push(conversation);
    if (examples.length >= LEAST_CONVERSATIONS && workshop.seconds > until) break;
  }
  await writeFile(
    join(workshop.folder, 'examples.jsonl'),
    examples.map((example) => `${JSON.stringify(example)}\n`),
  );

  job.onStep(`Tuning the adapter, on ${examples.length} examples`);
  await loadingBase(job.base, trainer.call('load_chat', job.base));
  await runCourse(job, {
    name: 'LoRA adapter',
    examples,
    batchSize: 2,
    batchOf: (batch) => ({ conversations: batch.map(({ messages }) => messages) }),
    rate: 1e-3,
    epochs: 2,
    until: job.budget - EXPORT_SECONDS,
  });
  await trainer.call(
    'export',
    ['adapter', 'chat'].map((name) => join(workshop.folder, name)),
  );
  return { networks: [] };
}
