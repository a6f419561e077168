import { meanOf, thinned } from '../signals/measures.js';
import type { Knowledge } from './knowledge.js';

const SAMPLED_CHILDREN = 24;

/** What the children of a class are like, whatever the term. */
export interface Brood {
  sample: readonly number[];
  /** The shares that are native, that name the parent in their label, and in their genus, and that have its head noun. */
  shares: number[];
  heads: string[];
  labelLengths: number[];
}

export function broodOf(knowledge: Knowledge, parent: number, children: readonly number[]): Brood {
  const { lexicon } = knowledge;
  const sample = thinned(children, SAMPLED_CHILDREN);
  const wordings = sample.map((child) => lexicon.wording(child));
  const { label, head } = lexicon.wording(parent);
  const namesIt = (words: string[]) => words.length > 0 && label.every((word) => words.includes(word));
  return {
    sample,
    shares: [
      meanOf(sample, (child) => knowledge.isNative(child)),
      meanOf(wordings, (child) => namesIt(child.label)),
      meanOf(wordings, (child) => namesIt(child.body.slice(0, label.length + 2))),
      meanOf(wordings, (child) => child.head === head),
    ],
    heads: wordings.map((child) => child.head),
    labelLengths: wordings.map((child) => child.label.length),
  };
}
