import { VectorTable } from '../../models/vector-table.js';
import { type Direction, directionOf, split, vectorAt, type Vectors } from '../../models/vectors.js';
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

const hasOwnText = ({ obsolete, definition }: NamedClass) => !obsolete && Boolean(definition);

/** What is embedded for a list of classes: all their labels, then the texts of those whose label is not all there is. */
export function classTexts(classes: readonly NamedClass[]): string[] {
  return classes.map(currentLabel).concat(classes.filter(hasOwnText).map(fullText));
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
    /** For each class, its row among the texts, or else -1. */
    private readonly textRows: number[] = [],
  ) {}

  /** For texts that were all encoded beforehand. */
  static from({ texts, vectors }: Phrasebook): Semantics {
    const rows = new Map(texts.map((text, row) => [text, row]));
    return new Semantics((asked) => Promise.resolve(asked.map((text) => vectorAt(vectors, rows.get(text)!))));
  }

  /** Takes the classes that come next, and the vectors of their `classTexts`. */
  async with(classes: readonly NamedClass[], vectors: Vectors): Promise<Semantics> {
    const [labels, texts] = split(vectors, classes.length);
    let row = this.tables.text.count;
    return new Semantics(
      this.encode,
      { label: await this.tables.label.with(labels), text: await this.tables.text.with(texts) },
      this.textRows.concat(classes.map((named) => (hasOwnText(named) ? row++ : -1))),
    );
  }

  /** The similarity of a text to each class's text, and then of some names to each label, in arrays that `allocate` gives. */
  async similarities(text: Int8Array, names: Int8Array[], allocate: () => Float32Array): Promise<Float32Array[]> {
    const { tables, textRows } = this;
    const all = [text, ...names].map(allocate);
    await tables.label.writeCosines([text, ...names], all);
    const withOwnTexts = await tables.text.cosines(text);
    for (let number = 0; number < textRows.length; number++) {
      if (textRows[number] >= 0) all[0][number] = withOwnTexts[textRows[number]];
    }
    for (const cosines of all) rebase(cosines, tables.label.firstRows);
    return all;
  }

  direction(side: Side, number: number): Direction {
    const row = side === 'text' ? this.textRows[number] : -1;
    return directionOf(row < 0 ? this.tables.label.row(number) : this.tables.text.row(row));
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
