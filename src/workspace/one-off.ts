/** For a job that opens no workspace, and ends. */
import { Snapshot } from '../hierarchy/snapshot.js';
import { encodeCached } from '../models/vector-cache.js';
import type { EncodeAll } from '../toplevel/classifier.js';
import { FileOrigin } from './file-origin.js';
import type { WorkspaceOptions } from './options.js';
import { Services } from './services.js';

export async function withServices<Result>(
  options: WorkspaceOptions,
  use: (services: Services) => Promise<Result>,
): Promise<Result> {
  const services = new Services(options);
  try {
    return await use(services);
  } finally {
    services.close();
  }
}

export async function loadSnapshot(location: string, options: WorkspaceOptions, services: Services): Promise<Snapshot> {
  return new Snapshot(await new FileOrigin(location, options, services).load());
}

export async function cachedEncoding(services: Services): Promise<EncodeAll | undefined> {
  const encoder = await services.encoder.result();
  return encoder && ((texts) => encodeCached(encoder, services.cache, texts, services.onProgress));
}
