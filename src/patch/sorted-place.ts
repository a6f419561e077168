import type { Span } from '../syntax/owl-document.js';

/** Gives a string that sorts as its item should. */
export type SortKey<Item> = (item: Item) => string;

export function sortedBy<Item>(items: Iterable<Item>, keyOf: SortKey<Item>): Item[] {
  const keyed = Array.from(items, (item) => ({ item, key: keyOf(item) }));
  keyed.sort((first, second) => Number(first.key > second.key) - Number(first.key < second.key));
  return keyed.map(({ item }) => item);
}

export interface Place<Anchor = Span> {
  anchor: Anchor;
  side: 'before' | 'after';
}

/**
 * Gives each new item, in order, a place after the greatest item that is not greater, or else before the first.
 * So a sorted file stays sorted, and in any other an item lands next to its like. There must be an existing item.
 */
export function placesAmong<Old, New>(
  existing: Old[],
  added: New[],
  key: (item: Old | New) => string,
): (Place<Old> & { item: New })[] {
  if (added.length === 0) return [];
  const entries = [...existing.map((old) => ({ old })), ...added.map((item) => ({ item }))];
  const places: (Place<Old> & { item: New })[] = [];
  let place: Place<Old> = { anchor: existing[0], side: 'before' };
  for (const entry of sortedBy(entries, (entry) => key('old' in entry ? entry.old : entry.item))) {
    if ('old' in entry) place = { anchor: entry.old, side: 'after' };
    else places.push({ ...place, item: entry.item });
  }
  return places;
}

/** Puts new items among old ones, which keep their order. Each joins the others of its group, if there are any. */
export function merged<Item>(old: Item[], added: Item[], groupOf: SortKey<Item>, keyOf: SortKey<Item>): Item[] {
  const keyed = (item: Item) => ({ item, group: groupOf(item), key: `${groupOf(item)}\0${keyOf(item)}` });
  const entries = old.map(keyed);
  for (const fresh of sortedBy(added.map(keyed), ({ key }) => key)) {
    const predecessor = predecessorOf(fresh.key, entries);
    const precedingGroup = entries[predecessor]?.group;
    const firstOfGroup = entries.findIndex(({ group }) => group === fresh.group);
    if (firstOfGroup < 0) entries.splice(entries.findLastIndex(({ group }) => group === precedingGroup) + 1, 0, fresh);
    else entries.splice(precedingGroup === fresh.group ? predecessor + 1 : firstOfGroup, 0, fresh);
  }
  return entries.map(({ item }) => item);
}

/** The position of the greatest key that is not above a new one, or -1. The keys need not be sorted. */
function predecessorOf(key: string, entries: { key: string }[]): number {
  let best = -1;
  entries.forEach((candidate, position) => {
    if (candidate.key <= key && (best < 0 || candidate.key >= entries[best].key)) best = position;
  });
  return best;
}
