import { unwatchFile, watchFile } from 'node:fs';
import { resolve } from 'node:path';
import { editorsNumbering } from '../change/id-ranges.js';
import type { Numbering } from '../change/minting.js';
import type { Plan } from '../change/plan.js';
import { fileChanged, saveSpliced } from '../change/save.js';
import type { Facts } from '../owl/facts.js';
import type { ByteSplice } from '../patch/bytes.js';
import type { FilePatch } from '../patch/patch-file.js';
import { exportFormats } from '../protocol/change.js';
import { OntograftError } from '../runtime/errors.js';
import { lazy } from '../runtime/lazy.js';
import { Remote } from '../runtime/remote.js';
import type { Contents } from '../store/contents.js';
import { loadFacts, loadOptionsOf } from '../store/facts-loader.js';
import type { PatchService } from '../store/patch-worker.js';
import type { LoadOptions } from '../store/facts-worker.js';
import { areUnchanged, type Inputs } from '../syntax/inputs.js';
import { isUrl } from '../syntax/source.js';
import type { Origin, Saved } from './origin.js';
import type { Services } from './services.js';

const POLL_MILLISECONDS = 500;

/** A file with its imports, or a URL, which cannot be saved to. */
export class FileOrigin implements Origin {
  readonly kind = 'file';
  private readonly location: string;
  private inputs: Inputs = new Map();
  private graph?: string;
  private watched: string[] = [];
  private onChange?: () => void;

  constructor(
    location: string,
    private readonly options: LoadOptions,
    private readonly services: Services,
  ) {
    this.location = isUrl(location) ? location : resolve(location);
  }

  async load(): Promise<Facts> {
    const { facts, inputs } = await loadFacts(this.location, this.options, this.services.cache);
    this.inputs = inputs;
    this.graph = facts.documents[0].graph;
    if (this.onChange) this.watch(this.onChange);
    for (const warning of facts.warnings) this.services.warn(warning);
    return facts;
  }

  contents(): Contents {
    return { kind: 'file', location: this.location, options: loadOptionsOf(this.options) };
  }

  async isStale(): Promise<boolean> {
    return !(await areUnchanged(new Map(this.files().map((path) => [path, this.inputs.get(path)!]))));
  }

  /** Polling sees a file that an editor or git has replaced, on any file system. */
  watch(onChange: () => void): void {
    this.unwatch();
    this.onChange = onChange;
    this.watched = this.files();
    for (const path of this.watched) watchFile(path, { interval: POLL_MILLISECONDS, persistent: false }, onChange);
    this.patcher()
      .call('warmUp')
      .catch(() => undefined);
  }

  async numbering(editor?: string): Promise<Numbering | undefined> {
    return isUrl(this.location) ? undefined : editorsNumbering(this.location, editor);
  }

  async diff(plan: Plan): Promise<string> {
    return (await this.patch(plan)).diff;
  }

  async save(plan: Plan): Promise<Saved> {
    const { splices, diff, syntax } = await this.patch(plan);
    const inverse = await this.write(splices);
    // An OBO stanza states more than the plan does, so the store would not match the file.
    return {
      diff,
      graph: syntax === 'obo' ? undefined : this.graph,
      undo: async () => void (await this.write(inverse)),
    };
  }

  close(): void {
    this.unwatch();
  }

  private readonly patcher = lazy(() => Remote.thread<PatchService>('patch-worker', this.services.closing));

  private files(): string[] {
    return [...this.inputs.keys()].filter((path) => !isUrl(path) && !/[\\/]$/.test(path));
  }

  private unwatch(): void {
    for (const path of this.watched) unwatchFile(path, this.onChange);
  }

  private async patch({ add, remove, labels }: Plan): Promise<Omit<FilePatch, 'check'>> {
    const { location } = this;
    try {
      if (isUrl(location)) throw new OntograftError('unwritable', 'It is not a local file');
      const patch = await this.patcher().call('patch', location, this.inputs.get(location)!, { add, remove }, labels);
      if (!patch) throw fileChanged(location);
      return patch;
    } catch (error) {
      if (!(error instanceof OntograftError) || error.code !== 'unwritable') throw error;
      const advice = `Export the change instead, with --export ${exportFormats.join('|')}.`;
      throw new OntograftError(
        'unwritable',
        `${location} was not changed. ${error.message.replace(/\.$/, '')}. ${advice}`,
      );
    }
  }

  private async write(splices: ByteSplice[]): Promise<ByteSplice[]> {
    const { fingerprint, inverse } = await saveSpliced(this.location, this.inputs.get(this.location)!, splices);
    this.inputs.set(this.location, fingerprint);
    return inverse;
  }
}
