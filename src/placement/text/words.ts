/** Lower-case words without accents. Scripts that use no spaces give a word per character. */
export function words(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const folded = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '');
  return folded.replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, ' $& ').match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
}

const MOST_REMEMBERED_STEMS = 500_000;
const knownStems = new Map<string, string>();

/** Texts share one string for each stem, which saves memory, and makes comparing them quick. */
export function stem(word: string): string {
  let known = knownStems.get(word);
  if (known === undefined) {
    if (knownStems.size >= MOST_REMEMBERED_STEMS) knownStems.clear();
    known = singularOf(word);
    knownStems.set(word, known);
  }
  return known;
}

/** Takes English plural endings off. Anything bolder would merge terms that ontologies keep apart. */
function singularOf(word: string): string {
  if (word.length < 4 || !word.endsWith('s') || /(ss|us|is)$/.test(word)) return word;
  if (word.endsWith('ies')) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(ss|x|ch|sh)es$/.test(word) ? -2 : -1);
}

export const stems = (text: string): string[] => words(text).map(stem);

const wordSet = (list: string) => new Set(list.split(' '));

export const ARTICLES = wordSet('a an the any some');

/** Words at which a noun phrase ends. */
export const CONNECTIVES = wordSet(
  'about after as at between by during for from in into of on over through to under via with within without ' +
    'that which who whose where when whereby having has have is are using',
);

const FUNCTION_WORDS = new Set([...ARTICLES, ...CONNECTIVES, 'and', 'or']);

export const isFunctionWord = (word: string): boolean => FUNCTION_WORDS.has(word);

/** Whether a word only numbers a thing, as in "type 2", "IIb" or "B". */
export const isOrdinal = (word: string): boolean => /\d|^.$|^[ivx]+[a-d]?$/.test(word);

/** Where `part` starts in `whole`, or -1. */
export function indexOfPhrase(whole: readonly string[], part: readonly string[]): number {
  if (part.length === 0) return -1;
  for (let start = whole.indexOf(part[0]); start >= 0; start = whole.indexOf(part[0], start + 1)) {
    if (part.every((word, offset) => whole[start + offset] === word)) return start;
  }
  return -1;
}

export function endsWithPhrase(whole: readonly string[], part: readonly string[]): boolean {
  const start = whole.length - part.length;
  return part.length > 0 && start >= 0 && part.every((word, offset) => whole[start + offset] === word);
}

export function isSamePhrase(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && endsWithPhrase(one, other);
}
