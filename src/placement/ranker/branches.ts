/** The likeliest parents of a term, each with the classes below it that might go under the term. */
import { NULL } from '../../hierarchy/edges.js';
import { type Perceptron, scoreRows } from '../../models/perceptron.js';
import { bestFirst } from '../../runtime/collections.js';
import { sigmoid } from '../learning/probability.js';
import type { FeatureTable } from '../learning/signal.js';
import { maxOf } from '../signals/measures.js';
import { childTables } from './children.js';
import type { Evidence } from './evidence.js';
import { parentTable } from './parents.js';
import { type Contender, firstPass, rivalTable } from './rivals.js';
import type { Networks } from './weights.js';

/** Children are looked for under this many of the best parents. */
const PARENTS_WITH_CHILDREN = 6;

export interface Scored<Candidate> {
  candidate: Candidate;
  score: number;
  reasons(): Promise<string[]>;
}

export interface Branch extends Scored<number> {
  /** A child's score is its probability given this parent. */
  children: Scored<number>[];
}

export async function judged<Candidate>(
  table: FeatureTable<Candidate>,
  network: Perceptron,
): Promise<Scored<Candidate>[]> {
  const logits = await scoreRows(network, table.rows);
  return bestFirst(
    table.candidates.map((candidate, row) => ({
      candidate,
      score: sigmoid(logits[row]),
      reasons: () => table.reasons(network, candidate),
    })),
  );
}

export async function judgeBranches(
  evidence: Evidence,
  { shipped, adapted }: Networks,
  count: number,
  withChildren = true,
): Promise<{ branches: Branch[]; contenders: Contender[] }> {
  const weights = { ...shipped, ...adapted };
  const table = parentTable(evidence);
  const contenders = await firstPass(table, shipped.parents, weights.parents);
  const childTable = childTables(evidence);
  const branches: Branch[] = [];
  for (const { candidate, score } of await judged(rivalTable(evidence, contenders, count), weights.rivals)) {
    const { node } = candidate;
    const isExplored = withChildren && branches.length < PARENTS_WITH_CHILDREN;
    const children = isExplored ? await judged(childTable(node), weights.children) : [];
    branches.push({ candidate: node, score, children, reasons: () => table.reasons(weights.parents, node) });
  }
  return { branches, contenders };
}

/** An edge is right if its parent is, and given that parent, its child is. */
export function edgesOf(branches: Branch[]): { parent: number; child: number; score: number }[] {
  return branches.flatMap(({ candidate: parent, score, children }) => [
    { parent, child: NULL, score: score * (1 - maxOf(children, (child) => child.score)) },
    ...children.map((child) => ({ parent, child: child.candidate, score: score * child.score })),
  ]);
}
