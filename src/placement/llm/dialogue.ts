/** What is said to a language model, and by it: after sections 4.3.2 and 4.3.3 of Dong et al. (2024). */
import { firstWords, lastWords } from '../../models/markers.js';
import type { PlacementRequest, RankedEdge } from '../../protocol/placement.js';
import { unique } from '../../runtime/collections.js';

export type Option = Pick<RankedEdge, 'parent' | 'child'>;

const NAME_WORDS = 30;
const TEXT_WORDS = 60;
const LEAF = 'nothing';

/** On one line and in quotes, so that a label cannot pass for another option or for an answer. */
const quoted = (text: string, words = NAME_WORDS) => JSON.stringify(firstWords(text, words));
const childName = ({ child }: Option) => (child ? quoted(child.label) : LEAF);
const listed = (items: (string | number)[]) => unique(items).join(', ') || 'none';

const BRIEFLY = 'Reply with one line: "Answer:" and the numbers of the right options, or "Answer: none".';
const IN_STEPS = [
  'Reply in five lines.',
  '"Parents:" the parents on offer.',
  '"Right parents:" those that the term is a kind of.',
  '"Children:" the children on offer under those.',
  '"Right children:" those that are a kind of the term.',
  '"Answer:" the numbers of the right options, or none.',
].join(' ');

export function question(
  { label, definition, context }: PlacementRequest,
  options: Option[],
  explain: boolean,
): string {
  const passage = context && [
    lastWords(context.left, TEXT_WORDS / 2),
    label,
    firstWords(context.right, TEXT_WORDS / 2),
  ];
  return [
    'A new term is to go into an ontology, directly under its parent and directly over its child, if it has one.',
    `Term: ${quoted(label)}`,
    ...(definition ? [`Definition: ${quoted(definition, TEXT_WORDS)}`] : []),
    ...(passage ? [`Seen in: ${quoted(passage.join(' '), TEXT_WORDS + NAME_WORDS)}`] : []),
    ...options.map((option, row) => `${row + 1}. under ${quoted(option.parent.label)}, over ${childName(option)}`),
    explain ? IN_STEPS : BRIEFLY,
  ].join('\n');
}

/** The reply that a model is tuned to give, with the paper's five steps. */
export function explainedAnswer(
  options: Option[],
  isRight: (option: Option) => boolean,
  rightParents: string[],
): string {
  const narrowed = options.filter(({ parent }) => rightParents.includes(parent.id));
  const numbers = (some: Option[]) => listed(some.map((option) => options.indexOf(option) + 1));
  const parents = (some: Option[]) => listed(some.map(({ parent }) => quoted(parent.label)));
  return [
    `Parents: ${parents(options)}`,
    `Right parents: ${parents(narrowed)}`,
    `Children: ${listed(narrowed.map((option) => `${childName(option)} (${numbers([option])})`))}`,
    `Right children: ${listed(narrowed.filter(isRight).map(childName))}`,
    `Answer: ${numbers(narrowed.filter(isRight))}`,
  ].join('\n');
}

const NUMBERS = String.raw`(none|-?\d+(?:(?: *, *| *,? and | +)-?\d+)*)`;
const STATED = new RegExp(
  String.raw`^[ *#"\d.]*(?:(?:the |final )*answers?(?: is| are)?[ *:"]+(?:options? )?)${NUMBERS}(?![.,]?\d|\w)`,
  'gim',
);
const BARE = new RegExp(String.raw`^${NUMBERS}\.?$`, 'i');

/**
 * The positions of the chosen options, or what is wrong with the reply. Only a line that gives the answer counts,
 * the last if there are several: numbers in chatter are not choices.
 */
export function readChoice(reply: string, optionCount: number): { chosen: number[] } | { problem: string } {
  const answer = ([...reply.matchAll(STATED)].at(-1) ?? BARE.exec(reply.trim()))?.[1];
  if (answer === undefined) return { problem: 'its reply gave no answer' };
  const numbers = unique((answer.match(/-?\d+/g) ?? []).map(Number));
  const stray = numbers.find((number) => number < 1 || number > optionCount);
  if (stray !== undefined) return { problem: `it chose option ${stray}, which is not among the ${optionCount}` };
  return numbers.length > 0 ? { chosen: numbers.map((number) => number - 1) } : { problem: 'it found no option right' };
}
