import type { Span } from '../syntax/owl-document.js';
import type { Splice } from './patcher.js';

export const insertion = (offset: number, text: string): Splice => ({ start: offset, end: offset, text });

export function inOrder(splices: Splice[]): Splice[] {
  return splices.toSorted((first, second) => first.start - second.start || first.end - second.end);
}

export function spliced(text: string, splices: Splice[]): string {
  const parts: string[] = [];
  let offset = 0;
  for (const splice of inOrder(splices)) {
    if (splice.start < offset) throw new RangeError('Splices overlap.');
    parts.push(text.slice(offset, splice.start), splice.text);
    offset = splice.end;
  }
  return parts.join('') + text.slice(offset);
}

/** The line break that the file uses. */
export function lineEndOf(text: string): string {
  return /\r\n|\n|\r/.exec(text)?.[0] ?? '\n';
}

export function startOfLine(text: string, offset: number): number {
  while (offset > 0 && text[offset - 1] !== '\n' && text[offset - 1] !== '\r') offset--;
  return offset;
}

/** Where the next line starts, or the end of the text. */
export function startOfNextLine(text: string, offset: number): number {
  const rest = /[^\r\n]*(\r\n|\n|\r)?/y;
  rest.lastIndex = offset;
  rest.test(text);
  return rest.lastIndex;
}

/** The white space that the line at an offset begins with. */
export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(startOfLine(text, offset), offset))![0];
}

/** Removes a span, with its lines if nothing else is on them. */
export function removal(text: string, { start, end }: Span): Splice {
  const [from, to] = [startOfLine(text, start), startOfNextLine(text, end)];
  const isAlone = (text.slice(from, start) + text.slice(end, to)).trim() === '';
  return isAlone ? { start: from, end: to, text: '' } : { start, end, text: '' };
}
