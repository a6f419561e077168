import { z } from 'zod';

export const recipeNames = ['ranker', 'paper', 'llm', 'categories'] as const;
export type RecipeName = (typeof recipeNames)[number];

export const trainingOptions = z.object({
  recipe: z.enum(recipeNames).default('ranker').describe('what to train (default: ranker)'),
  minutes: z.number().min(0).max(100_000).default(20).describe('the time budget'),
  epochs: z
    .number()
    .min(0)
    .optional()
    .describe("the most passes over each network's examples (default: the recipe's own)"),
  output: z.string().min(1).optional().describe('the folder to write (default: NAME-RECIPE, in the current folder)'),
  base: z.string().min(1).optional().describe('the model to start from: a hub name or a folder, with PyTorch weights'),
  mentions: z.string().min(1).optional().describe('JSON Lines of mentions in context, each linked to its class'),
  seed: z.int32().default(1).describe('decides the samples and the starting weights'),
});

export type TrainingSettings = z.output<typeof trainingOptions>;

/** How the gradient steps on one network went. */
export interface CourseReport {
  name: string;
  steps: number;
  epochs: number;
  seconds: number;
  /** The mean over the first steps, and over the last. */
  firstLoss: number;
  lastLoss: number;
  /** How far the stored network's outputs are from PyTorch's, relative to their size. */
  exportError?: number;
}

/** The share of held-out classes whose first edge is right. */
export interface MixReport {
  name: string;
  edgeAt1: number;
  chosen: boolean;
}

export interface TrainingReport {
  output: string;
  recipe: RecipeName;
  base: string;
  /** What PyTorch ran on, such as `cpu` or `cuda`. */
  device: string;
  seconds: number;
  courses: CourseReport[];
  mixes?: MixReport[];
}
