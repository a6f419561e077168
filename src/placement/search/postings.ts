/** An inverted index as typed arrays. A row is one text of a class, such as one of its names. */
export interface Postings {
  /** A hash table with open addressing: a key, then its number plus one, or zero for a free slot. */
  table: Int32Array;
  /** Where each key's rows start in `rows`. */
  starts: Int32Array;
  rows: Int32Array;
  /** The class of each row. */
  owners: Int32Array;
}

const NO_ROWS = new Int32Array();
/** A key that its row has had already. */
const REPEAT = -1;

function slotOf(table: Int32Array, key: number): number {
  const mask = table.length - 2;
  let slot = (Math.imul(key, 0x9e3779b1) >>> 4) & mask;
  while (table[slot + 1] !== 0 && table[slot] !== key) slot = (slot + 2) & mask;
  return slot;
}

/** The rows that hold a key, in order. */
export function rowsWith({ table, starts, rows }: Postings, key: number): Int32Array {
  const number = table[slotOf(table, key) + 1];
  return number === 0 ? NO_ROWS : rows.subarray(starts[number - 1], starts[number]);
}

export function countWith({ table, starts }: Postings, key: number): number {
  const number = table[slotOf(table, key) + 1];
  return number === 0 ? 0 : starts[number] - starts[number - 1];
}

/** For each row, the sum over its keys of a weight, which is given the key and how many rows hold it. */
export function rowSums(
  { table, starts, rows, owners }: Postings,
  weigh: (key: number, count: number) => number,
): Float32Array {
  const sums = new Float32Array(owners.length);
  for (let slot = 0; slot < table.length; slot += 2) {
    const number = table[slot + 1];
    if (number === 0) continue;
    const weight = weigh(table[slot], starts[number] - starts[number - 1]);
    for (let position = starts[number - 1]; position < starts[number]; position++) sums[rows[position]] += weight;
  }
  return sums;
}

export class PostingsBuilder {
  private readonly owners = new IntegerList();
  private readonly keys = new IntegerList();
  /** Where each row's keys end. */
  private readonly ends = new IntegerList();

  add(owner: number, keys: number[]): void {
    this.owners.push(owner);
    for (const key of keys) this.keys.push(key);
    this.ends.push(this.keys.length);
  }

  /** Uses up the builder. */
  finish(): Postings {
    const [entries, ends] = [this.keys.values, this.ends.values];
    const { table, counts } = this.numberKeys();
    const starts = new Int32Array(counts.length + 1);
    for (let number = 0; number < counts.length; number++) starts[number + 1] = starts[number] + counts.values[number];
    const rows = new Int32Array(starts[counts.length]);
    const next = starts.slice();
    for (let row = 0, position = 0; row < this.ends.length; row++) {
      for (; position < ends[row]; position++) if (entries[position] !== REPEAT) rows[next[entries[position]]++] = row;
    }
    return { table, starts, rows, owners: this.owners.values.slice(0, this.owners.length) };
  }

  /** Puts each key's number in its place, and counts the rows that hold each. */
  private numberKeys(): { table: Int32Array; counts: IntegerList } {
    const [entries, ends] = [this.keys.values, this.ends.values];
    const [counts, lastRows] = [new IntegerList(), new IntegerList()];
    let table: Int32Array = new Int32Array(64);
    for (let row = 0, position = 0; row < this.ends.length; row++) {
      for (; position < ends[row]; position++) {
        if (counts.length * 3 > table.length) table = doubled(table);
        const slot = slotOf(table, entries[position]);
        if (table[slot + 1] === 0) {
          table[slot] = entries[position];
          table[slot + 1] = counts.push(0);
          lastRows.push(-1);
        }
        const number = table[slot + 1] - 1;
        const isRepeat = lastRows.values[number] === row;
        entries[position] = isRepeat ? REPEAT : number;
        if (!isRepeat) counts.values[number]++;
        lastRows.values[number] = row;
      }
    }
    return { table, counts };
  }
}

/** Half the size of an array, and no work for the garbage collector. */
class IntegerList {
  values = new Int32Array(64);
  length = 0;

  /** Gives the new length. */
  push(value: number): number {
    if (this.length === this.values.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length] = value;
    return ++this.length;
  }
}

function doubled(table: Int32Array): Int32Array {
  const larger = new Int32Array(table.length * 2);
  for (let old = 0; old < table.length; old += 2) {
    if (table[old + 1] === 0) continue;
    const slot = slotOf(larger, table[old]);
    larger[slot] = table[old];
    larger[slot + 1] = table[old + 1];
  }
  return larger;
}
