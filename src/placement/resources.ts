import type { Encoder } from '../models/encoder.js';
import type { LanguageModel } from '../models/language-model.js';
import type { TrainedModel } from '../models/trained-model.js';
import type { Progress } from '../protocol/ontology.js';
import type { Cache } from '../runtime/cache.js';
import type { Task } from '../runtime/task.js';

/** What the methods need from outside. */
export interface Resources {
  cache: Cache;
  /** Gives nothing where there is no model. */
  encoder: Task<Encoder | undefined>;
  /** Gives nothing unless the model is a folder that `train` wrote. */
  trained: Task<TrainedModel | undefined>;
  /** Present if the user named an endpoint. */
  languageModel?: LanguageModel;
  onProgress: (progress: Progress) => void;
  /** Fires when background work should end. */
  closing: AbortSignal;
}
