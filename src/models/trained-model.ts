import { existsSync } from 'node:fs';
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { entry } from '../runtime/collections.js';
import { OntograftError } from '../runtime/errors.js';
import { Encoder } from './encoder.js';
import { type Manifest, MANIFEST_FILE, readManifest, type Role } from './manifest.js';
import {
  networkFile,
  type Pooling,
  POOLING_FILE,
  poolingOf,
  TOKENIZER_CONFIG_FILE,
  TOKENIZER_FILE,
} from './model-folder.js';

/** A folder that `train` wrote. Its networks load when first needed, and end with the signal. */
export class TrainedModel {
  private readonly loaded = new Map<Role, Promise<Encoder>>();

  private constructor(
    private readonly folder: string,
    readonly manifest: Manifest,
    private readonly closing: AbortSignal,
  ) {}

  /** Gives nothing for any other kind of model. */
  static async open(folder: string | undefined, closing: AbortSignal): Promise<TrainedModel | undefined> {
    if (folder === undefined || !existsSync(join(folder, MANIFEST_FILE))) return undefined;
    return new TrainedModel(resolve(folder), await readManifest(join(folder, MANIFEST_FILE)), closing);
  }

  has(role: Role): boolean {
    return this.manifest.networks.includes(role);
  }

  network(role: Role): Promise<Encoder> {
    return entry(this.loaded, role, () => loadNetwork(this.folder, role, this.closing));
  }
}

export async function loadNetwork(folder: string, role: Role, closing: AbortSignal): Promise<Encoder> {
  const path = join(folder, role);
  if (!existsSync(path)) throw new OntograftError('model-unavailable', `${folder} has lost its folder "${role}".`);
  const network = await Encoder.load(path);
  if (closing.aborted) network.close();
  else closing.addEventListener('abort', () => network.close());
  return network;
}

/** Copies only what the encoder loads: its folder may hold gigabytes of other exports, or the user's own files. */
export async function copyEncoder(from: string, to: string, pooling: Pooling | undefined): Promise<void> {
  for (const name of [relative(from, networkFile(from)), TOKENIZER_FILE, TOKENIZER_CONFIG_FILE]) {
    if (existsSync(join(from, name))) await cp(join(from, name), join(to, name), { dereference: true });
  }
  // The pooling may come from a flag or from the folder's name, and the copy has neither.
  const poolingPath = join(to, POOLING_FILE);
  await mkdir(dirname(poolingPath), { recursive: true });
  await writeFile(poolingPath, JSON.stringify({ pooling_mode: pooling ?? (await poolingOf(from)) }));
}
