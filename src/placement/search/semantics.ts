import { VectorTable } from '../../models/vector-table.js';
import { type Direction, directionOf, halves, vectorAt, type Vectors } from '../../models/vectors.js';
import type { NamedClass } from '../../owl/facts.js';
import type { Described } from '../text/wording.js';
import { currentLabel } from './lexicon.js';

const DEFINITION_CHARACTERS = 300;
const BASELINE_SAMPLE = 500;

export type Encode = (texts: string[]) => Promise<Int8Array[]>;
export type Side = 'label' | 'text';

export function fullText({ label, definition }: Described): string {
  return definition ? `${label}: ${definition.slice(0, DEFINITION_CHARACTERS)}` : label;
}

/** What is embedded for a list of classes: all their labels, then all their texts. */
export function classTexts(classes: readonly NamedClass[]): string[] {
  const texts = classes.map((named) => (named.obsolete ? currentLabel(named) : fullText(named)));
  return [...classes.map(currentLabel), ...texts];
}

export interface Phrasebook {
  texts: string[];
  vectors: Vectors;
}

/** The classes' vectors. */
export class Semantics {
  constructor(
    readonly encode: Encode,
    private readonly tables = { label: new VectorTable(), text: new VectorTable() },
  ) {}

  /** For texts that were all encoded beforehand. */
  static from({ texts, vectors }: Phrasebook): Semantics {
    const rows = new Map(texts.map((text, row) => [text, row]));
    return new Semantics((asked) => Promise.resolve(asked.map((text) => vectorAt(vectors, rows.get(text)!))));
  }

  /** Takes the vectors of `classTexts` for the classes that come next. */
  async with(all: Vectors): Promise<Semantics> {
    const [labels, texts] = halves(all);
    return new Semantics(this.encode, {
      label: await this.tables.label.with(labels),
      text: await this.tables.text.with(texts),
    });
  }

  /** Each vector's similarity to each class, in arrays that `allocate` gives. */
  async similarities(side: Side, vectors: Int8Array[], allocate: () => Float32Array): Promise<Float32Array[]> {
    const all = vectors.map(allocate);
    await this.tables[side].writeCosines(vectors, all);
    for (const cosines of all) rebase(cosines, this.tables[side].firstRows);
    return all;
  }

  direction(side: Side, number: number): Direction {
    return directionOf(this.tables[side].row(number));
  }
}

/**
 * Makes 0 the mean cosine with the classes as loaded, and leaves 1 as identity.
 * Raw cosines run high in a narrow ontology and with some encoders; these mean about the same everywhere.
 */
function rebase(cosines: Float32Array, loaded: number): void {
  const step = Math.ceil(loaded / BASELINE_SAMPLE) || 1;
  let sum = 0;
  for (let row = 0; row < loaded; row += step) sum += cosines[row];
  const baseline = sum / (Math.ceil(loaded / step) + 1);
  const scale = 1 / (1 - baseline);
  for (let row = 0; row < cosines.length; row++) cosines[row] = (cosines[row] - baseline) * scale;
}
