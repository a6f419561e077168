import { EventEmitter } from 'node:events';
import { DEFAULT_MODEL, Encoder } from '../models/encoder.js';
import { LanguageModel } from '../models/language-model.js';
import { TrainedModel } from '../models/trained-model.js';
import type { Resources } from '../placement/resources.js';
import type { Progress } from '../protocol/ontology.js';
import { Cache } from '../runtime/cache.js';
import { messageOf } from '../runtime/errors.js';
import { Task, throwIfCancelled } from '../runtime/task.js';
import type { WorkspaceOptions } from './options.js';

const REPORT_MILLISECONDS = 200;

/** What outlasts any one revision of an ontology: the cache, the encoder, and word of how the work goes. */
export class Services extends EventEmitter<{ progress: [Progress] }> implements Resources {
  readonly cache: Cache;
  readonly encoder = new Task(() => this.loadEncoder());
  readonly trained = new Task(() => TrainedModel.open(this.options.model, this.closing));
  readonly languageModel?: LanguageModel;
  readonly warnings = new Set<string>();
  progress?: Progress;
  private reportedAt = 0;
  private readonly lifetime = new AbortController();
  readonly closing: AbortSignal = this.lifetime.signal;

  constructor(private readonly options: WorkspaceOptions) {
    super();
    this.cache = new Cache({ folder: options.cacheFolder, onWarning: (message) => this.warn(message) });
    this.languageModel = LanguageModel.named(options);
    if (options.onProgress) this.on('progress', options.onProgress);
  }

  /** Of the model in use, once it has loaded. */
  get modelName(): string | null {
    return (this.trained.value ? this.options.model : this.encoder.value?.name) ?? null;
  }

  warn(message: string): void {
    if (this.warnings.has(message)) return;
    this.warnings.add(message);
    if (this.options.onWarning) this.options.onWarning(message);
    else process.emitWarning(message, 'OntograftWarning');
  }

  readonly onProgress = (progress: Progress): void => {
    const finished = progress.done >= progress.total;
    this.progress = finished ? undefined : progress;
    if (!finished && Date.now() - this.reportedAt < REPORT_MILLISECONDS) return;
    this.reportedAt = Date.now();
    this.emit('progress', progress);
  };

  close(): void {
    this.lifetime.abort();
    this.encoder.value?.close();
  }

  /** A model that the user named must load. Without the default one, placement goes on by words alone. */
  private async loadEncoder(): Promise<Encoder | undefined> {
    const { model, pooling } = this.options;
    const signal = this.closing;
    if (model === 'none') return undefined;
    const trained = await this.trained.result();
    if (trained) return trained.has('encoder') ? trained.network('encoder') : undefined;
    try {
      const encoder = await Encoder.load(model ?? DEFAULT_MODEL, { pooling, signal, onProgress: this.onProgress });
      if (signal.aborted) encoder.close();
      return encoder;
    } catch (error) {
      throwIfCancelled(signal);
      if (model) throw error;
      this.warn(`Running without a sentence encoder, so suggestions rest on words alone. ${messageOf(error)}`);
      return undefined;
    }
  }
}
