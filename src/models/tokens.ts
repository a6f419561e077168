/** Texts to tokens, for training and for inference alike. */
import { Tokenizer } from '@huggingface/tokenizers';
import { PAIR } from './markers.js';
import { readSettings, TOKENIZER_CONFIG_FILE, TOKENIZER_FILE } from './model-folder.js';

export const MAX_TOKENS = 128;
const MAX_CHARACTERS = 2_000;

export interface Tokens {
  ids: number[];
  /** 1 in the second text of a pair, and otherwise 0. */
  types: number[];
}

interface TextTokenizer {
  encode(
    text: string,
    options: { text_pair?: string; return_token_type_ids: true },
  ): {
    ids: number[];
    token_type_ids?: number[];
  };
}

export interface Vocabulary {
  tokenise: (text: string) => Tokens;
  /** All that decides the tokens. */
  settings: unknown[];
}

export async function loadVocabulary(folder: string): Promise<Vocabulary> {
  const files = [await readSettings(folder, TOKENIZER_FILE), await readSettings(folder, TOKENIZER_CONFIG_FILE)];
  const tokenizer = new (Tokenizer as new (...files: object[]) => TextTokenizer)(...files);
  return {
    settings: files,
    tokenise(text) {
      const [first, second] = text.split(PAIR, 2).map((part) => part.slice(0, MAX_CHARACTERS));
      const { ids, token_type_ids } = tokenizer.encode(first, { text_pair: second, return_token_type_ids: true });
      return truncated({ ids, types: token_type_ids ?? ids.map(() => 0) });
    },
  };
}

/** Cuts the end of the longer text. Each keeps its closing token. */
function truncated(tokens: Tokens): Tokens {
  const { ids, types } = tokens;
  if (ids.length <= MAX_TOKENS) return tokens;
  const split = types.includes(1) ? types.indexOf(1) : ids.length;
  const firstLength = Math.min(split, Math.max(MAX_TOKENS / 2, MAX_TOKENS - (ids.length - split)));
  const cut = (part: number[], length: number) =>
    part.length > length ? [...part.slice(0, length - 1), part[part.length - 1]] : part;
  const both = (values: number[]) => [
    ...cut(values.slice(0, split), firstLength),
    ...cut(values.slice(split), MAX_TOKENS - firstLength),
  ];
  return { ids: both(ids), types: both(types) };
}
