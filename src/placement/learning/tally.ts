import { topPositions } from '../../runtime/collections.js';

/** A number for each key, which starts at zero and only grows. */
export class Tally<Key = number> {
  /** The numbers lie in an array, since a map would box each. */
  private readonly slots = new Map<Key, number>();
  private readonly values: number[] = [];
  readonly keys: Key[] = [];

  get(key: Key): number {
    const slot = this.slots.get(key);
    return slot === undefined ? 0 : this.values[slot];
  }

  add(key: Key, amount = 1): void {
    this.values[this.slotOf(key)] += amount;
  }

  raise(key: Key, value: number): void {
    const slot = this.slotOf(key);
    if (value > this.values[slot]) this.values[slot] = value;
  }

  /** The keys with the highest numbers. */
  best(count: number): Key[] {
    return topPositions(new Float64Array(this.values), count).map((slot) => this.keys[slot]);
  }

  private slotOf(key: Key): number {
    let slot = this.slots.get(key);
    if (slot === undefined) {
      slot = this.keys.push(key) - 1;
      this.values.push(0);
      this.slots.set(key, slot);
    }
    return slot;
  }
}
