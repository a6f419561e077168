import type { LanguageModel } from '../../models/language-model.js';
import type { RankedEdge, Suggestion } from '../../protocol/placement.js';
import { bestFirst } from '../../runtime/collections.js';
import { OntograftError } from '../../runtime/errors.js';
import type { Answer, Method } from '../method.js';
import { question, readChoice } from './dialogue.js';

export const LLM_CANDIDATES = 10;
/** Enough for the numbers with a sentence round them, and for five steps that name each option twice. */
const replyTokens = (options: number, explain: boolean) => 60 + options * (explain ? 30 : 3);
const EXPLANATION_CHARACTERS = 4_000;

/** Has a language model choose among another method's best edges. If it fails to, their order stands. */
export function selectingByLanguageModel(search: Method, model: LanguageModel | undefined): Method {
  if (!model)
    throw new OntograftError('model-unavailable', 'The llm method needs an endpoint. Name one with --llm-url.');
  return {
    ...search,
    async best(query, options, selecting) {
      const { top, candidates = LLM_CANDIDATES } = options;
      const found = await search.best(query, { ...options, top: Math.max(top, candidates) }, selecting);
      const offered = found.edges.slice(0, candidates);
      const earlier = cut(found, top);
      if (offered.length === 0) return earlier;
      selecting.onSearched(earlier);

      const standing = (problem: string) => ({
        ...earlier,
        notice: `The language model was not followed: ${problem}. The earlier ranking stands.`,
      });
      const { llmExplain } = model.settings;
      try {
        const prompt = question(query.request, offered, llmExplain);
        const reply = await model.reply(prompt, replyTokens(offered.length, llmExplain), selecting.signal);
        const choice = readChoice(reply, offered.length);
        if ('problem' in choice) return standing(choice.problem);
        const selected = promoted(
          found,
          choice.chosen.map((row) => offered[row]),
        );
        return { ...cut(selected, top), ...(llmExplain && { explanation: reply.slice(0, EXPLANATION_CHARACTERS) }) };
      } catch (error) {
        if (error instanceof OntograftError && error.code === 'model-unavailable') return standing(error.message);
        throw error;
      }
    },
  };
}

/** A chosen entry's score is the mean of its earlier one and 1, and any other's the mean with 0. */
function promoted(answer: Answer, chosen: RankedEdge[]): Answer {
  const mean = (score: number, isChosen: boolean) => (score + Number(isChosen)) / 2;
  const reordered = (list: Suggestion[], end: 'parent' | 'child') =>
    bestFirst(
      list.map((one) => {
        const isChosen = chosen.some((edge) => edge[end]?.id === one.id);
        const reasons = isChosen ? ['the language model chose it', ...one.reasons] : one.reasons;
        return { ...one, score: mean(one.score, isChosen), reasons };
      }),
    );
  return {
    ...answer,
    method: 'llm',
    edges: bestFirst(answer.edges.map((edge) => ({ ...edge, score: mean(edge.score, chosen.includes(edge)) }))),
    parents: reordered(answer.parents, 'parent'),
    children: reordered(answer.children, 'child'),
  };
}

const cut = (answer: Answer, top: number): Answer => ({
  ...answer,
  edges: answer.edges.slice(0, top),
  parents: answer.parents.slice(0, top),
  children: answer.children.slice(0, top),
  restrictions: answer.restrictions.slice(0, top),
  duplicates: answer.duplicates.slice(0, top),
});
