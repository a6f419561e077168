import { availableParallelism } from 'node:os';
import { basename, join, resolve } from 'node:path';
import type { z } from 'zod';
import { readLabelledSet } from '../evaluate/category-sets.js';
import type { Snapshot } from '../hierarchy/snapshot.js';
import { MODEL_FORMAT, type Role } from '../models/manifest.js';
import { copyEncoder } from '../models/trained-model.js';
import { validated } from '../protocol/operations.js';
import { type TrainingReport, trainingOptions, type TrainingSettings } from '../protocol/training.js';
import { digest } from '../runtime/digest.js';
import { OntograftError } from '../runtime/errors.js';
import { codeDigest } from '../runtime/package.js';
import { trainCategoryNetwork } from '../training/category-recipe.js';
import { type Conversation, conversations, trainChat } from '../training/chat-recipe.js';
import type { Job, Product } from '../training/job.js';
import { type Corpus, learnableNodes, readCorpus } from '../training/mentions.js';
import { trainPaper } from '../training/paper-recipe.js';
import { pythonWithRequirements } from '../training/python.js';
import { trainRanker } from '../training/ranker-recipe.js';
import { startTrainer } from '../training/trainer.js';
import { Workshop } from '../training/workshop.js';
import { loadSnapshot, withServices } from './one-off.js';
import type { WorkspaceOptions } from './options.js';
import type { Services } from './services.js';

export type TrainingOptions = WorkspaceOptions & z.input<typeof trainingOptions> & { onStep?: (step: string) => void };

const ENCODER_BASE = 'sentence-transformers/all-MiniLM-L6-v2';
const CHAT_BASE = 'HuggingFaceTB/SmolLM2-135M-Instruct';
const LEAST_CLASSES = 20;

const ONTOLOGY_RECIPES = { ranker: trainRanker, paper: trainPaper, llm: trainChat };

/** A recipe with its data. */
interface Material {
  digest: string;
  train(job: Job): Promise<Product>;
}

/** Trains a model on an ontology or, for the `categories` recipe, on a labelled set. */
export async function train(location: string, options: TrainingOptions = {}): Promise<TrainingReport> {
  const settings = validated(trainingOptions, options);
  const { recipe, minutes, epochs, seed, base = recipe === 'llm' ? CHAT_BASE : ENCODER_BASE } = settings;
  const { onStep = () => undefined } = options;
  const output = resolve(settings.output ?? `${basename(location).replace(/\..*/, '')}-${recipe}`);
  Workshop.refuseToOverwrite(output);
  return withServices(options, async (services) => {
    const material = await loadMaterial(location, settings, options, services);
    const encoder = await services.encoder.result();
    const python = await pythonWithRequirements(onStep);
    const choices = JSON.stringify([recipe, base, seed, minutes, epochs, encoder?.fingerprint]);
    const workshop = await Workshop.open(output, digest(codeDigest('dist/src/training'), material.digest, choices));
    try {
      const trainer = startTrainer(python, services.closing);
      const device = await trainer.call('start', availableParallelism(), seed);
      const job = { base, seed, budget: minutes * 60, epochs, trainer, workshop, resources: services, onStep };
      const { networks, mix, mixes } = await material.train(job);
      if (encoder) await copyEncoder(encoder.folder, join(workshop.folder, 'encoder'), options.pooling);
      const seconds = Math.round(workshop.seconds);
      const roles: Role[] = encoder ? ['encoder', ...networks] : networks;
      await workshop.finish({ format: MODEL_FORMAT, recipe, base, seconds, networks: roles, mix });
      return { output, recipe, base, device, seconds, courses: workshop.reports, mixes };
    } catch (error) {
      await workshop.abandonIfIdle();
      throw error;
    } finally {
      await workshop.release();
    }
  });
}

/** The examples of the `llm` recipe, for tuning a model elsewhere. This needs no Python. */
export async function chatExamples(location: string, options: TrainingOptions = {}): Promise<Conversation[]> {
  const settings = validated(trainingOptions, options);
  return withServices(options, async (services) => {
    const { snapshot, corpus } = await loadOntology(location, settings, options, services);
    const total = learnableNodes(snapshot).length;
    const examples = [];
    for await (const conversation of conversations(snapshot, corpus, settings.seed, services)) {
      services.onProgress({ task: 'place', done: examples.push(conversation), total });
    }
    return examples;
  });
}

async function loadMaterial(
  location: string,
  settings: TrainingSettings,
  options: WorkspaceOptions,
  services: Services,
): Promise<Material> {
  const { recipe } = settings;
  if (recipe === 'categories') {
    if (settings.mentions) throw new OntograftError('bad-request', 'The categories recipe takes no mentions.');
    const concepts = await readLabelledSet(location);
    return { digest: digest(JSON.stringify(concepts)), train: (job) => trainCategoryNetwork(job, concepts) };
  }
  const { snapshot, corpus } = await loadOntology(location, settings, options, services);
  return {
    digest: digest(snapshot.fingerprint(), JSON.stringify([...corpus])),
    train: (job) => ONTOLOGY_RECIPES[recipe](job, snapshot, corpus),
  };
}

async function loadOntology(
  location: string,
  { mentions }: TrainingSettings,
  options: WorkspaceOptions,
  services: Services,
): Promise<{ snapshot: Snapshot; corpus: Corpus }> {
  if (await services.trained.result()) {
    const advice = 'Here --model names the sentence encoder, and --base the model to start from.';
    throw new OntograftError('bad-request', `${options.model} is trained already. ${advice}`);
  }
  const snapshot = await loadSnapshot(location, options, services);
  const count = learnableNodes(snapshot).length;
  if (count < LEAST_CLASSES) {
    const problem = `${location} has ${count} classes with a label and a parent. Training takes ${LEAST_CLASSES}.`;
    throw new OntograftError('bad-request', problem);
  }
  const corpus = mentions ? await readCorpus(mentions, snapshot, (message) => services.warn(message)) : new Map();
  return { snapshot, corpus };
}
