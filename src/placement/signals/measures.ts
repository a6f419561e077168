import type { Lexicon } from '../search/lexicon.js';

/** How much of a name's weight, by the rarity of its words, lies in words of another text. */
export function coverage(lexicon: Lexicon, name: readonly string[], text: Set<string> | readonly string[]): number {
  const held = name.filter(text instanceof Set ? (word) => text.has(word) : (word) => text.includes(word));
  // Most often it is none or all, and no word need be looked up.
  if (held.length === 0 || held.length === name.length) return Math.sign(held.length);
  return lexicon.weight(held) / lexicon.weight(name);
}

export function maxOf<Item>(items: readonly Item[], measure: (item: Item) => number | boolean): number {
  let highest = 0;
  for (let at = 0; at < items.length; at++) highest = Math.max(highest, +measure(items[at]));
  return highest;
}

export function sumOf<Item>(items: readonly Item[], measure: (item: Item) => number | boolean): number {
  let sum = 0;
  for (let at = 0; at < items.length; at++) sum += +measure(items[at]);
  return sum;
}

export const meanOf = <Item>(items: readonly Item[], measure: (item: Item) => number | boolean): number =>
  sumOf(items, measure) / (items.length || 1);

/** A count as a feature: 0 for none, and about 1 for 150. */
export const magnitude = (count: number): number => Math.log1p(count) / 5;

/** At most `count` items, evenly spread. */
export function thinned<Item>(items: readonly Item[], count: number): readonly Item[] {
  if (items.length <= count) return items;
  const sample: Item[] = [];
  while (sample.length < count) sample.push(items[Math.floor((sample.length * items.length) / count)]);
  return sample;
}
