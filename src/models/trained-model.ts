import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { entry } from '../runtime/collections.js';
import { OntograftError } from '../runtime/errors.js';
import { Encoder } from './encoder.js';
import { type Manifest, MANIFEST_FILE, readManifest, type Role } from './manifest.js';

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
