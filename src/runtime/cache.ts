import { mkdir, readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import envPaths from 'env-paths';
import writeFileAtomic from 'write-file-atomic';
import { messageOf } from './errors.js';

const CHECKSUM_BYTES = 8;
const DEFAULT_CAPACITY = 2 * 2 ** 30;
/** An entry's name, or that of a write which was cut short. The folder may be shared with other files. */
const ENTRY_NAME = /^[\w-]+-[\da-f]{64}\.entry(\.\d+)?$/;

export const userCacheFolder = envPaths('ontograft', { suffix: '' }).cache;

/** Enough to notice damage, and ten times as fast as a digest. */
function checksum(body: Uint8Array): Buffer {
  const bytes = Buffer.alloc(CHECKSUM_BYTES);
  bytes.writeUInt32LE(crc32(body));
  bytes.writeUInt32LE(body.length, 4);
  return bytes;
}

export interface CacheOptions {
  folder?: string;
  /** In bytes. The entries that were used longest ago make room. */
  capacity?: number;
  onWarning?: (message: string) => void;
}

/** Derived data on disk. Every entry can be rebuilt, so one that is missing or damaged is only a miss. */
export class Cache {
  private readonly folder: string;
  private writable = true;

  constructor(private readonly options: CacheOptions = {}) {
    this.folder = options.folder ?? (process.env.ONTOGRAFT_CACHE || join(userCacheFolder, 'indexes'));
  }

  async get<Value>(kind: string, key: string): Promise<Value | undefined> {
    await utimes(this.path(kind, key), new Date(), new Date()).catch(() => undefined);
    return this.peek(kind, key);
  }

  /** Reads an entry without counting that as a use. */
  async peek<Value>(kind: string, key: string): Promise<Value | undefined> {
    try {
      const bytes = await readFile(this.path(kind, key));
      const body = bytes.subarray(CHECKSUM_BYTES);
      return checksum(body).equals(bytes.subarray(0, CHECKSUM_BYTES)) ? (deserialize(body) as Value) : undefined;
    } catch {
      return undefined;
    }
  }

  async set(kind: string, key: string, value: unknown): Promise<void> {
    if (this.writable) await this.setSerialised(kind, key, serialize(value));
  }

  /** For a value that `v8.serialize` has already made into bytes. */
  async setSerialised(kind: string, key: string, body: Uint8Array): Promise<void> {
    if (!this.writable) return;
    try {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeFileAtomic(this.path(kind, key), Buffer.concat([checksum(body), body]), { fsync: false });
      await this.evict();
    } catch (error) {
      this.writable = false;
      this.options.onWarning?.(`Nothing is cached (${messageOf(error)}). Set ONTOGRAFT_CACHE to a writable folder.`);
    }
  }

  /** The keys of one kind of entry, most recently used first. */
  async keys(kind: string): Promise<string[]> {
    const names = (await this.entries()).map(({ name }) => name);
    return names
      .filter((name) => name.startsWith(`${kind}-`) && name.endsWith('.entry'))
      .map((name) => name.slice(kind.length + 1, -'.entry'.length));
  }

  private path(kind: string, key: string): string {
    return join(this.folder, `${kind}-${key}.entry`);
  }

  private async entries(): Promise<{ name: string; size: number; used: number }[]> {
    const entries = [];
    for (const name of await readdir(this.folder).catch(() => [])) {
      const stats = ENTRY_NAME.test(name) && (await stat(join(this.folder, name)).catch(() => undefined));
      if (stats) entries.push({ name, size: stats.size, used: stats.mtimeMs });
    }
    return entries.sort((first, second) => second.used - first.used);
  }

  private async evict(): Promise<void> {
    let total = 0;
    for (const { name, size } of await this.entries()) {
      total += size;
      if (total > (this.options.capacity ?? DEFAULT_CAPACITY)) await rm(join(this.folder, name), { force: true });
    }
  }
}
