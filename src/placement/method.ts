import type { Placement, PlacementOptions, Ranking } from '../protocol/placement.js';
import type { Task } from '../runtime/task.js';
import type { Query } from './ranker/evidence.js';

export type Answer = Ranking & Pick<Placement, 'method' | 'usedEncoder' | 'notice' | 'explanation'>;

export interface Selecting {
  /** Gets the ranking that a slower model is about to select from. */
  onSearched: (answer: Answer) => void;
  signal?: AbortSignal;
}

export interface Method {
  /** What the final answer waits for. */
  needs?: Task<unknown>;
  /** An answer from words alone. */
  lexical: (query: Query, options: PlacementOptions) => Promise<Answer>;
  /** The best answer that is possible now. */
  best: (query: Query, options: PlacementOptions, selecting: Selecting) => Promise<Answer>;
}
