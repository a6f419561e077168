/** The value under a key, made and stored if there is none yet. */
export function entry<Key, Value>(map: Map<Key, Value>, key: Key, create: () => NoInfer<Value>): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = create();
    map.set(key, value);
  }
  return value;
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

/** Several times as fast as `flat`. */
export function flattened<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const items: Item[] = [];
  for (const list of lists) for (const item of list) items.push(item);
  return items;
}

/** The positions of the highest scores above zero, best first. Ties go to the earlier position. */
export function topPositions(scores: Float32Array | Float64Array, count: number): number[] {
  const best: number[] = [];
  let threshold = 0;
  for (let position = 0; position < scores.length; position++) {
    const score = scores[position];
    if (score <= threshold) continue;
    let slot = Math.min(best.length, count - 1);
    for (; slot > 0 && scores[best[slot - 1]] < score; slot--) best[slot] = best[slot - 1];
    best[slot] = position;
    if (best.length === count) threshold = scores[best[count - 1]];
  }
  return best;
}

export function bestFirst<Item extends { score: number }>(items: Iterable<Item>): Item[] {
  return [...items].sort((first, second) => second.score - first.score);
}
