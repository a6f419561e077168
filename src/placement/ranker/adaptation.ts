/** Adapting the shipped weights to one ontology, in other processes, while the server goes on answering. */
import { availableParallelism } from 'node:os';
import type { Encoder } from '../../models/encoder.js';
import { encodeCached } from '../../models/vector-cache.js';
import type { Vectors } from '../../models/vectors.js';
import { unique } from '../../runtime/collections.js';
import { Remote } from '../../runtime/remote.js';
import type { Resources } from '../resources.js';
import type { Phrasebook } from '../search/semantics.js';
import type { AdaptationService } from './adaptation-process.js';
import { type Episode, sampleEpisodes, synonymEpisodes } from './episodes.js';
import { termOf, textsToEncode } from './evidence.js';
import type { Knowledge } from './knowledge.js';
import type { Adapted, Variant } from './weights.js';

export const ADAPTATION_EPISODES = 2_500;
const EPISODES_PER_REPORT = 50;
const MOST_STUDENTS = 4;
/** Another student repays its start only with this many episodes. Each has its own indexes, so memory bounds them too. */
const EPISODES_PER_STUDENT = 700;
const CLASSES_OF_ALL_STUDENTS = 250_000;

export async function phrasebookOf(episodes: Episode[], encoder: Encoder, resources: Resources): Promise<Phrasebook> {
  const texts = unique(episodes.flatMap(({ request }) => textsToEncode(termOf(request))));
  return { texts, vectors: await encodeCached(encoder, resources.cache, texts, resources.onProgress) };
}

/** Students share the episodes, and the first trains on all their lessons, in order. So their number changes nothing. */
export async function adapt(
  knowledge: Knowledge,
  classVectors: Vectors | undefined,
  resources: Resources,
): Promise<Adapted> {
  const encoder = await resources.encoder.result();
  const variant: Variant = encoder ? 'encoder' : 'lexical';
  const synonyms = synonymEpisodes(knowledge.snapshot);
  const episodes = [...sampleEpisodes(knowledge, ADAPTATION_EPISODES), ...synonyms.episodes];
  const phrasebook = encoder && (await phrasebookOf(episodes, encoder, resources));
  const vectors = classVectors && phrasebook && { classes: classVectors, phrasebook };
  const batches = Array.from({ length: Math.ceil(episodes.length / EPISODES_PER_REPORT) }, (_, number) =>
    episodes.slice(number * EPISODES_PER_REPORT, (number + 1) * EPISODES_PER_REPORT),
  );

  const students = Array.from({ length: studentCount(episodes.length, knowledge.snapshot.classes.length) }, () =>
    Remote.process<AdaptationService>('adaptation-process', resources.closing),
  );
  const [teacher] = students;
  const total = episodes.length + 1;
  let done = 0;
  const waiting = batches.entries();
  async function study(student: Remote<AdaptationService>): Promise<void> {
    await student.call('open', synonyms.facts, vectors);
    for (const [number, batch] of waiting) {
      await student.call('study', number, batch, variant);
      // The teacher is busy with a batch of its own, and is not waited for. Should it fail, so will the last call.
      if (student !== teacher) teacher.call('take', number, await student.call('give', number)).catch(() => undefined);
      done += batch.length;
      resources.onProgress({ task: 'adapt', done, total });
    }
  }
  try {
    resources.onProgress({ task: 'adapt', done, total });
    await Promise.all(students.map(study));
    const adapted = await teacher.call('adapt', variant);
    resources.onProgress({ task: 'adapt', done: total, total });
    return adapted;
  } finally {
    for (const student of students) student.close();
  }
}

function studentCount(episodes: number, classes: number): number {
  const bounds = [
    availableParallelism(),
    MOST_STUDENTS,
    episodes / EPISODES_PER_STUDENT,
    CLASSES_OF_ALL_STUDENTS / classes,
  ];
  return Math.max(1, Math.floor(Math.min(...bounds)));
}
