/** Fine-tunes encoders, exports them, and checks that the exports compute what PyTorch does. */
import { cp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Encoder } from '../models/encoder.js';
import type { Role } from '../models/manifest.js';
import { markers } from '../models/markers.js';
import { loadVocabulary, type Vocabulary } from '../models/tokens.js';
import { loadNetwork } from '../models/trained-model.js';
import { OntograftError } from '../runtime/errors.js';
import { Random } from '../runtime/random.js';
import { type Course, EXPORT_SECONDS, runCourse } from './course.js';
import type { Job } from './job.js';
import { loadingBase, type Loss } from './trainer.js';

/** A float export is off only by rounding. One with eight-bit weights is kept in its place if it is this close. */
const FLOAT_ERROR = 0.001;
const QUANTISED_ERROR = 0.25;
const PROBES = 16;

export const RIGHT = 1;
export const WRONG = 0;
export const IGNORED = -1;

/** With `keys`, a target is for a text and a key. Without, the texts' logits fill the targets' rows in turn. */
export interface TextBatch {
  texts: string[];
  keys?: string[];
  targets: number[][];
}

export interface EncoderCourse<Example> extends Course<Example, TextBatch> {
  /** A network for each. Of two, the second reads the keys. */
  roles: Role[];
  /** An earlier course, whose weights this one starts from in place of the base's. */
  startFrom?: string;
  loss: Loss;
  /** How many logits a text gets. With none, it gets a vector. */
  outputs: number;
}

/** Gives the networks as they will be served. */
export async function tuneEncoders<Example>(job: Job, course: EncoderCourse<Example>): Promise<Encoder[]> {
  const { trainer, workshop, base } = job;
  const state = workshop.course(course.name);
  // Only a network that has been exported has this figure.
  if (state.exportError === undefined) {
    job.onStep(`Tuning the ${course.name}, on ${course.examples.length} examples`);
    const tokenizer = workshop.scratch('tokenizer');
    const size = await loadingBase(base, trainer.call('write_tokenizer', base, Object.values(markers), tokenizer));
    const vocabulary = await loadVocabulary(tokenizer);
    await loadingBase(
      base,
      trainer.call('load_encoders', base, size, course.loss, course.roles.length, course.outputs),
    );
    if (course.startFrom) await trainer.call('adopt', workshop.checkpoint(course.startFrom));
    await runCourse(job, {
      ...course,
      until: course.until - course.roles.length * EXPORT_SECONDS,
      batchOf(examples, random) {
        const { texts, keys, targets } = course.batchOf(examples, random);
        return { texts: texts.map(vocabulary.tokenise), keys: keys?.map(vocabulary.tokenise), targets };
      },
    });

    const folders = course.roles.map((role) => join(workshop.folder, role));
    for (const folder of folders) await cp(tokenizer, folder, { recursive: true });
    await trainer.call('export', folders);
    const { texts, keys = [] } = course.batchOf(course.examples.slice(0, course.batchSize), new Random(1));
    const probes = [...texts.slice(0, PROBES), ...keys.slice(0, PROBES)];
    const errors = [];
    for (const [tower, folder] of folders.entries()) errors.push(await check(job, tower, folder, probes, vocabulary));
    state.exportError = Math.max(...errors);
    await workshop.record();
  }
  return Promise.all(course.roles.map((role) => loadNetwork(workshop.folder, role, job.resources.closing)));
}

/** Leaves one of the two exports in the folder, and gives its error. */
async function check(
  job: Job,
  tower: number,
  folder: string,
  probes: string[],
  vocabulary: Vocabulary,
): Promise<number> {
  const expected = (await job.trainer.call('outputs', tower, probes.map(vocabulary.tokenise))).flat();
  async function error(): Promise<number> {
    const network = await Encoder.load(folder);
    const outputs = await network.outputs(probes).finally(() => network.close());
    const differences = outputs.flatMap((values) => [...values]).map((value, at) => value - expected[at]);
    return Math.hypot(...differences) / Math.hypot(...expected);
  }

  // A folder's quantised network is the one that loads, so it waits elsewhere while the other is checked.
  const [quantised, aside] = [join(folder, 'model_quantized.onnx'), job.workshop.scratch('aside.onnx')];
  const quantisedError = await error();
  await rename(quantised, aside);
  const floatError = await error();
  if (!(floatError < FLOAT_ERROR)) {
    throw new OntograftError(
      'training-failed',
      `The export of ${job.base} is ${floatError} off what PyTorch computes.`,
    );
  }
  if (!(quantisedError < QUANTISED_ERROR)) return floatError;
  await rename(aside, quantised);
  await rm(join(folder, 'model.onnx'));
  return quantisedError;
}
