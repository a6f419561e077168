import type { LanguageModelOptions } from '../models/language-model.js';
import type { Pooling } from '../models/model-folder.js';
import type { Progress } from '../protocol/ontology.js';
import type { LoadOptions } from '../store/facts-worker.js';
import type { EndpointOptions } from './endpoint-origin.js';

export interface WorkspaceOptions extends LoadOptions, EndpointOptions, LanguageModelOptions {
  /** A hub name, an encoder's folder, a folder that `train` wrote, or `none` to do without an encoder. */
  model?: string;
  /** Overrides the pooling that the model states. */
  pooling?: Pooling;
  /** Loads the encoder while the ontology loads, rather than when it is first needed. */
  preloadModel?: boolean;
  /** Where derived indexes are kept. The default is `ONTOGRAFT_CACHE`, else the user's cache folder. */
  cacheFolder?: string;
  /** How long a SPARQL query may run. The default is 30. */
  querySeconds?: number;
  /** The default is `process.emitWarning`. */
  onWarning?: (message: string) => void;
  onProgress?: (progress: Progress) => void;
}
