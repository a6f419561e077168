import type { Manifest } from '../models/manifest.js';
import type { Resources } from '../placement/resources.js';
import type { MixReport } from '../protocol/training.js';
import type { Trainer } from './trainer.js';
import type { Workshop } from './workshop.js';

/** One run of `train`. */
export interface Job {
  base: string;
  seed: number;
  /** In seconds, by the workshop's clock. */
  budget: number;
  /** In place of each course's own. */
  epochs?: number;
  trainer: Trainer;
  workshop: Workshop;
  resources: Resources;
  onStep: (step: string) => void;
}

/** What a recipe leaves in the workshop. */
export interface Product extends Pick<Manifest, 'networks' | 'mix'> {
  mixes?: MixReport[];
}

/** The time at which this share of what is left of the budget will have gone. */
export function afterShare({ workshop, budget }: Job, share: number): number {
  return workshop.seconds + share * Math.max(0, budget - workshop.seconds);
}
