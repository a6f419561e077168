import { createHash } from 'node:crypto';

export function digest(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) {
    hash.update(`${part.length}:`).update(part);
  }
  return hash.digest('hex');
}

const ITEMS_AT_ONCE = 500;

/** A digest of what a long list maps to, as JSON, which never holds all that text at once. */
export function digestOfEach<Item>(items: readonly Item[], map: (item: Item, position: number) => unknown): string {
  const hash = createHash('sha256');
  for (let start = 0; start < items.length; start += ITEMS_AT_ONCE) {
    hash.update(
      JSON.stringify(items.slice(start, start + ITEMS_AT_ONCE).map((item, offset) => map(item, start + offset))),
    );
  }
  return hash.digest('hex');
}
