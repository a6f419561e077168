import { z } from 'zod';
import type { Categorisation } from './categories.js';

const text = (limit: number) => z.string().trim().max(limit);
const name = text(1_000);
/** Not trimmed: the spaces round a mention are part of it. */
const contextSide = z.string().max(100_000).default('');

export const placementRequest = z.object({
  id: z.union([z.string(), z.number()]).optional().describe('repeated in the answer'),
  label: name.min(1).describe('the name of the new term'),
  definition: text(20_000).optional().describe('its definition'),
  synonyms: z.array(name).max(1_000).optional().describe('its other names'),
  context: z.object({ left: contextSide, right: contextSide }).optional().describe('the text round a mention of it'),
  parent: text(4_000).optional().describe('a proposed parent, taken as a hint'),
  hide: text(4_000).optional().describe('an existing class that is being placed again: its links are hidden'),
});

export const methodNames = ['learned', 'embedding', 'index', 'bi-encoder', 'cross-encoder', 'llm'] as const;
export type MethodName = (typeof methodNames)[number];

/** A language model selects from the default method's ranking. */
export const restsOnRanker = (method: MethodName): boolean => method === 'learned' || method === 'llm';

export const placementOptions = z.object({
  top: z.number().int().min(1).max(1_000).default(10).describe('how many entries each list holds at most'),
  method: z.enum(methodNames).default('learned').describe('how to rank'),
  candidates: z
    .number()
    .int()
    .min(1)
    .max(200)
    .optional()
    .describe('how many edges to select among (default: 50 for cross-encoder, 10 for llm)'),
  within: z
    .string()
    .min(1)
    .max(2 ** 16)
    .optional()
    .describe('a class, or a SELECT query, that limits the candidates'),
  complexEdges: z.boolean().default(false).describe('rank edges from existential restrictions among the others'),
});

export type PlacementRequest = z.output<typeof placementRequest>;
export type PlacementOptions = z.output<typeof placementOptions>;

/** With `together`, another term of the batch has this id, followed by its percent-encoded label. */
export const BATCH_TERM = 'urn:ontograft:new:';

/** A named class by its IRI, or a complex concept by its functional syntax. */
export interface Concept {
  id: string;
  label: string;
}

export const isComplexId = (id: string): boolean => id.startsWith('ObjectSomeValuesFrom(');

export interface Suggestion extends Concept {
  score: number;
  reasons: string[];
  /** On a parent whose DOLCE category does not suit the term's. */
  warning?: string;
  /** A named class's definition, if it has one. */
  definition?: string;
}

export interface Duplicate extends Suggestion {
  /** Present if the class is obsolete. */
  replacedBy?: Concept[];
}

/** The term goes under `parent` and over `child`. A leaf edge has no child. */
export interface RankedEdge {
  parent: Concept;
  child: Concept | null;
  score: number;
}

/** Each list is best first. */
export interface Ranking {
  edges: RankedEdge[];
  parents: Suggestion[];
  children: Suggestion[];
  restrictions: Suggestion[];
  duplicates: Duplicate[];
}

export interface Placement extends Ranking {
  id?: string | number;
  label: string;
  revision: number;
  /** False while what the method needs is still being built. */
  complete: boolean;
  /** The method that gave this answer. */
  method: MethodName;
  /** Whether a sentence encoder took part. */
  usedEncoder: boolean;
  /** The term's DOLCE category, in a complete answer of the default method. */
  category?: Categorisation;
  /** Why the language model's choice was not used, so that an earlier ranking stands. */
  notice?: string;
  /** The language model's own account of its choice, if it was asked for one. */
  explanation?: string;
}

/** `lexical` is from words alone. `search` is the ranking that a cross-encoder or a language model then selects from. */
export type Stage = 'lexical' | 'search';

export interface BadRow {
  id?: string | number;
  row: number;
  error: string;
}
