import { FILE_HEADERS_ONLY, formatPatch, structuredPatch, type StructuredPatchHunk } from 'diff';
import type { Span } from '../syntax/owl-document.js';
import type { Splice } from './patcher.js';
import { inOrder, spliced, startOfLine, startOfNextLine } from './splices.js';

const CONTEXT_LINES = 3;
/** A change can slide along lines that repeat, and must still have its context. */
const WINDOW_LINES = 24;

/** Only the lines round the splices are compared, so the size of the file hardly counts. */
export function unifiedDiff(name: string, text: string, splices: Splice[]): string {
  const hunks: StructuredPatchHunk[] = [];
  let [offset, line, shift] = [0, 0, 0];
  for (const window of windowsRound(text, inOrder(splices))) {
    line += lineBreaks(text, offset, window.start);
    offset = window.start;
    const before = text.slice(window.start, window.end);
    const after = spliced(
      before,
      window.splices.map((splice) => ({ ...splice, start: splice.start - offset, end: splice.end - offset })),
    );
    for (const hunk of structuredPatch('', '', before, after, undefined, undefined, { context: CONTEXT_LINES }).hunks) {
      hunks.push({ ...hunk, oldStart: hunk.oldStart + line, newStart: hunk.newStart + line + shift });
    }
    shift += lineBreaks(after, 0, after.length) - lineBreaks(before, 0, before.length);
  }
  return formatPatch(
    { oldFileName: `a/${name}`, newFileName: `b/${name}`, oldHeader: undefined, newHeader: undefined, hunks },
    FILE_HEADERS_ONLY,
  );
}

function windowsRound(text: string, splices: Splice[]): (Span & { splices: Splice[] })[] {
  const windows: (Span & { splices: Splice[] })[] = [];
  for (const splice of splices) {
    let { start, end } = splice;
    for (let step = 0; step < WINDOW_LINES; step++) {
      start = startOfLine(text, Math.max(0, start - 2));
      end = startOfNextLine(text, end);
    }
    const last = windows.at(-1);
    if (last && start <= last.end) {
      last.end = end;
      last.splices.push(splice);
    } else {
      windows.push({ start, end, splices: [splice] });
    }
  }
  return windows;
}

function lineBreaks(text: string, start: number, end: number): number {
  let count = 0;
  for (let at = text.indexOf('\n', start); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
