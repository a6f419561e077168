import type { Perceptron } from '../../models/perceptron.js';
import { toFunctional } from '../../owl/functional.js';
import type { FeatureTable } from '../learning/signal.js';
import { type Example, type Schedule, train } from '../learning/training.js';
import type { Semantics } from '../search/semantics.js';
import { childTables } from './children.js';
import { duplicateTable } from './duplicates.js';
import { type Episode, queryOf } from './episodes.js';
import { type Evidence, gatherEvidence, release } from './evidence.js';
import type { Knowledge } from './knowledge.js';
import { parentTable } from './parents.js';
import { restrictionTable } from './restrictions.js';
import { firstPass } from './rivals.js';
import type { Adapted } from './weights.js';

/** Children and restrictions move least: their shipped weights have seen real new terms, which hidden classes only resemble. */
const ADAPTATION: Record<keyof Adapted, Schedule> = {
  parents: { loss: 'choice', epochs: 6, rate: 0.0025, decay: 0.7 },
  children: { loss: 'each', epochs: 2, rate: 0.0007, decay: 3 },
  restrictions: { loss: 'each', epochs: 2, rate: 0.0007, decay: 3 },
  duplicates: { loss: 'each', epochs: 8, rate: 0.003, decay: 1 },
};

export function exampleOf<Candidate>(
  table: FeatureTable<Candidate>,
  isRight: (candidate: Candidate) => boolean,
): Example {
  return { rows: table.rows, right: table.candidates.map(isRight) };
}

export type Examples = Record<'parents' | 'children' | 'restrictions' | 'synonyms' | 'newTerms', Example[]>;

/** Training examples, made from terms with known placements by the code that serves suggestions. */
export class Lessons {
  readonly examples: Examples = { parents: [], children: [], restrictions: [], synonyms: [], newTerms: [] };

  static joining(parts: Examples[]): Lessons {
    const lessons = new Lessons();
    for (const kind of Object.keys(lessons.examples) as (keyof Examples)[]) {
      lessons.examples[kind] = parts.flatMap((part) => part[kind]);
    }
    return lessons;
  }

  /** What one network learns from. For duplicates, that is as many terms that are as terms that are not. */
  of(network: keyof Adapted): Example[] {
    if (network !== 'duplicates') return this.examples[network];
    const { synonyms, newTerms } = this.examples;
    const count = Math.min(synonyms.length, newTerms.length);
    return [...synonyms.slice(0, count), ...newTerms.slice(0, count)];
  }

  /** Without a network for parents, on which restrictions depend, only parents are learnt. */
  async learn(
    episodes: Episode[],
    knowledge: Knowledge,
    semantics?: Semantics,
    parentNetwork?: Perceptron,
  ): Promise<this> {
    for (const episode of episodes) {
      const evidence = await gatherEvidence(queryOf(episode, knowledge), knowledge, semantics);
      if (episode.original === undefined) await this.learnPlacement(episode, evidence, parentNetwork);
      else
        this.examples.synonyms.push(
          exampleOf(duplicateTable(evidence), (found) => knowledge.snapshot.nodeOf[found] === episode.original),
        );
      release(evidence);
    }
    return this;
  }

  /** Goes on training shipped networks on these lessons. */
  async adapt(shipped: Adapted): Promise<Adapted> {
    const adapted = { ...shipped };
    for (const name of Object.keys(ADAPTATION) as (keyof Adapted)[]) {
      adapted[name] = await train(shipped[name], this.of(name), ADAPTATION[name]);
    }
    return adapted;
  }

  private async learnPlacement(episode: Episode, evidence: Evidence, parentNetwork?: Perceptron): Promise<void> {
    const parents = parentTable(evidence);
    this.examples.parents.push(exampleOf(parents, (node) => episode.parents.includes(node)));
    if (!parentNetwork) return;

    const moved = new Set(episode.children);
    const children = episode.parents.slice(0, 2).map(childTables(evidence));
    this.examples.children.push(...children.map((table) => exampleOf(table, (node) => moved.has(node))));
    const restrictions = restrictionTable(evidence, await firstPass(parents, parentNetwork));
    this.examples.restrictions.push(
      exampleOf(restrictions, ({ expression }) => episode.restrictions.includes(toFunctional(expression))),
    );
    const isBareLabel = evidence.term.names.length === 1 && evidence.term.body.length === 0;
    if (isBareLabel) this.examples.newTerms.push(exampleOf(duplicateTable(evidence), () => false));
  }
}
