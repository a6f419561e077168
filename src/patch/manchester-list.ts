/** Edits the comma-separated items of a Manchester section. */
import type { Axiom } from '../owl/axioms.js';
import type { Section } from '../syntax/manchester/read.js';
import type { Statement } from '../syntax/owl-document.js';
import { axiomKey } from './axiom-tree.js';
import type { Splice } from './patcher.js';
import { placesAmong } from './sorted-place.js';

/** An item with the white space and comments that lie between it and its commas. */
interface Item {
  axiom: Axiom;
  text: string;
}

const UP_TO_COMMA = /^(?:\s|#.*)*/;

/** At least one item must be left. `write` gives an item with the white space that leads up to it. */
export function editedList(
  text: string,
  section: Section,
  added: Axiom[],
  removed: Set<Statement>,
  write: (axiom: Axiom) => string,
): Splice {
  const start = listStart(text, section);
  const kept: Item[] = [];
  let offset = start;
  let comments = '';
  for (const statement of section.statements) {
    const lead = text.slice(offset, statement.start);
    const tail = UP_TO_COMMA.exec(text.slice(statement.end, section.end))![0];
    offset = statement.end + tail.length + 1;
    if (removed.has(statement)) {
      if ((lead + tail).includes('#')) comments += lead + tail;
      continue;
    }
    kept.push({ axiom: statement.axiom, text: comments + lead + text.slice(statement.start, statement.end) + tail });
    comments = '';
  }

  const items = [...kept];
  const fresh = added.map((axiom) => ({ axiom, text: write(axiom) }));
  for (const { anchor, side, item } of placesAmong(kept, fresh, ({ axiom }) => axiomKey(axiom)).reverse()) {
    items.splice(side === 'after' ? items.indexOf(anchor) + 1 : 0, 0, item);
  }
  const list = items.map((item) => item.text).join(',') + comments;
  return narrowed(text, { start, end: Math.max(start, section.end), text: list });
}

/** The space that the OWL API leaves after a keyword is no part of the first item. */
function listStart(text: string, { start, end, keyword }: Section): number {
  const afterColon = start + keyword.length + 1;
  return afterColon + (/^[ \t]*(?=[\r\n])/.exec(text.slice(afterColon, end))?.[0].length ?? 0);
}

/** Leaves out what the splice would not change at either end. */
function narrowed(text: string, { start, end, text: replacement }: Splice): Splice {
  const most = Math.min(end - start, replacement.length);
  let head = 0;
  while (head < most && text[start + head] === replacement[head]) head++;
  let tail = 0;
  while (head + tail < most && text[end - tail - 1] === replacement.at(-tail - 1)) tail++;
  return { start: start + head, end: end - tail, text: replacement.slice(head, replacement.length - tail) };
}
