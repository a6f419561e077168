import { z } from 'zod';
import { placementOptions } from '../protocol/placement.js';
import { DEFAULT_KS } from './metrics.js';

export const DEFAULT_SAMPLE = 300;

export const evaluationOptions = z.object({
  cases: z.string().optional().describe("JSON Lines of cases, ours or the paper's"),
  new: z.string().optional().describe('a later version, whose added classes are the cases'),
  sample: z
    .number()
    .int()
    .min(1)
    .optional()
    .describe(`how many cases at most (default: ${DEFAULT_SAMPLE} hidden classes, or all other cases)`),
  seed: z.int32().default(1).describe('decides the samples'),
  k: z.array(placementOptions.shape.top.unwrap()).min(1).default(DEFAULT_KS).describe('the cut-offs'),
  method: placementOptions.shape.method,
  candidates: placementOptions.shape.candidates,
  labelOnly: z.boolean().default(false).describe('place each case by its label alone'),
  duplicates: z.boolean().default(false).describe('also measure duplicate detection'),
});

export type EvaluationSettings = z.output<typeof evaluationOptions>;
