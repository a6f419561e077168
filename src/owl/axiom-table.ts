import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Iri } from './expressions.js';
import { type StatedAxiom, subjectsOf } from './stated-axioms.js';

const BLOCK_AXIOMS = 64;

/**
 * Lines of JSON, deflated to a tenth. They are in base64, since a view of bytes would keep
 * alive the whole cache entry that it was read from.
 */
interface Block {
  deflated: string;
}

/** Placing a term needs no axioms and a change needs few, so they stay packed until they are asked for. */
export interface AxiomTable {
  /** An axiom's position counts every block before it as full. */
  blocks: Block[];
  removed: ReadonlySet<number>;
  /** A class's number, followed by the position of an axiom that describes it. */
  subjects: Int32Array;
}

export const NO_AXIOMS: AxiomTable = { blocks: [], removed: new Set(), subjects: new Int32Array() };

const opened = new WeakMap<Block, string[]>();

function linesOf(block: Block): string[] {
  if (!opened.has(block))
    opened.set(block, inflateRawSync(Buffer.from(block.deflated, 'base64')).toString().split('\n'));
  return opened.get(block)!;
}

/** Those that have not been removed. */
export function axiomsAt({ blocks, removed }: AxiomTable, positions: readonly number[]): StatedAxiom[] {
  return positions
    .filter((position) => !removed.has(position))
    .map((position) => linesOf(blocks[Math.floor(position / BLOCK_AXIOMS)])[position % BLOCK_AXIOMS])
    .map((line) => JSON.parse(line) as StatedAxiom);
}

export function allAxioms(table: AxiomTable): StatedAxiom[] {
  const positions = table.blocks.flatMap((block, number) =>
    linesOf(block).map((_, line) => number * BLOCK_AXIOMS + line),
  );
  return axiomsAt(table, positions);
}

export function packed(axioms: StatedAxiom[]): Block[] {
  const blocks: Block[] = [];
  for (let start = 0; start < axioms.length; start += BLOCK_AXIOMS) {
    const lines = axioms.slice(start, start + BLOCK_AXIOMS).map((axiom) => JSON.stringify(axiom));
    blocks.push({ deflated: deflateRawSync(lines.join('\n'), { level: 1 }).toString('base64') });
  }
  return blocks;
}

/** The axioms can be packed beforehand, while their classes have no numbers yet. */
export function withAxioms(
  table: AxiomTable,
  axioms: StatedAxiom[],
  numberOf: (iri: Iri) => number | undefined,
  blocks = packed(axioms),
): AxiomTable {
  const first = table.blocks.length * BLOCK_AXIOMS;
  const added: number[] = [];
  axioms.forEach((axiom, position) => {
    for (const number of subjectsOf(axiom).map(numberOf))
      if (number !== undefined) added.push(number, first + position);
  });
  const subjects = new Int32Array(table.subjects.length + added.length);
  subjects.set(table.subjects);
  subjects.set(added, table.subjects.length);
  return { ...table, blocks: table.blocks.concat(blocks), subjects };
}
