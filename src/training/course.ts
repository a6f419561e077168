/** The loop of gradient steps: order, learning rate, time, progress and checkpoints. */
import { existsSync } from 'node:fs';
import { OntograftError } from '../runtime/errors.js';
import { Random } from '../runtime/random.js';
import type { Job } from './job.js';

/** What exporting a network takes, roughly. A course leaves that much of its time. */
export const EXPORT_SECONDS = 10;

const CHECKPOINT_SECONDS = 60;
const WARM_UP = 0.05;
/** Losses are reported as means over about this many steps. */
const LOSS_WINDOW = 20;
const PROGRESS_STEPS = 1_000;

export interface Course<Example, Batch> {
  name: string;
  examples: Example[];
  batchSize: number;
  batchOf: (examples: Example[], random: Random) => Batch;
  /** The highest learning rate. */
  rate: number;
  /** The course ends after so many epochs, or at this time by the workshop's clock, whichever comes first. */
  epochs: number;
  until: number;
}

/** Trains the network that the trainer has loaded, going on from its checkpoint if there is one. */
export async function runCourse<Example>(job: Job, course: Course<Example, object>): Promise<void> {
  const { trainer, workshop, resources } = job;
  if (course.examples.length === 0)
    throw new OntograftError('bad-request', `There is nothing for the ${course.name} to learn from.`);
  const state = workshop.course(course.name);
  const checkpoint = workshop.checkpoint(course.name);
  if (state.steps > 0 && existsSync(checkpoint)) {
    job.onStep(`Going on from step ${state.steps}`);
    await trainer.call('restore', checkpoint);
  }
  const stepsPerEpoch = Math.ceil(course.examples.length / course.batchSize);
  const steps = (job.epochs ?? course.epochs) * stepsPerEpoch;
  // The rate follows the clock, so it has fallen to zero when the time is up, however fast the machine.
  const progress = () => Math.max(state.steps / steps, state.seconds / (course.until - state.startedAt));
  async function save(): Promise<void> {
    await trainer.call('save', checkpoint);
    await workshop.record();
  }

  let order: Example[] | undefined;
  let savedAt = workshop.seconds;
  while (workshop.seconds < course.until && state.steps < steps) {
    const [epoch, position] = [Math.floor(state.steps / stepsPerEpoch), state.steps % stepsPerEpoch];
    if (!order || position === 0) order = new Random(job.seed + epoch).shuffled(course.examples);
    const examples = order.slice(position * course.batchSize, (position + 1) * course.batchSize);
    const batch = course.batchOf(examples, new Random(Math.imul(job.seed + state.steps, 1_000_003)));
    const rate = course.rate * Math.min((progress() + WARM_UP / 10) / WARM_UP, 1, (1 - progress()) / (1 - WARM_UP));
    const loss = await trainer.call('step', batch, rate);

    state.steps++;
    state.epochs = state.steps / stepsPerEpoch;
    state.seconds = workshop.seconds - state.startedAt;
    state.lastLoss += (loss - state.lastLoss) / Math.min(state.steps, LOSS_WINDOW);
    if (state.steps <= LOSS_WINDOW / 4) state.firstLoss = state.lastLoss;
    resources.onProgress({ task: 'train', done: Math.min(progress(), 0.999) * PROGRESS_STEPS, total: PROGRESS_STEPS });
    if (workshop.seconds - savedAt < CHECKPOINT_SECONDS) continue;
    await save();
    savedAt = workshop.seconds;
  }
  await save();
  resources.onProgress({ task: 'train', done: PROGRESS_STEPS, total: PROGRESS_STEPS });
}
