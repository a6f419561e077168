/** The table of `place --format tsv`, after a reviewer has been through it. */
import type { BadRow } from '../../protocol/placement.js';
import { entry, unique } from '../../runtime/collections.js';
import { type ChangeRow, classRow, synonymRow } from './change-rows.js';
import { termHeadings } from './headings.js';
import { splitList } from './list-cells.js';
import type { Fields, Table, Warn } from './table.js';

export const reviewHeadings = {
  id: termHeadings.id,
  label: termHeadings.label,
  definition: termHeadings.definition,
  synonyms: termHeadings.synonyms,
  accept: ['accept', 'accepted', 'approve', 'approved'],
  kind: ['kind'],
  suggestion: ['suggestion'],
  suggestionId: ['suggestion id'],
  score: ['score'],
  reasons: ['reasons'],
} as const;

type Column = keyof typeof reviewHeadings;

interface Row {
  row: number;
  fields: Fields<Column>;
}

interface ReviewedRow extends Row {
  accepted?: { kind: string; target: string };
}

const YES = /^(x|yes|y|true|1|✓|✔\ufe0f?)$/i;
const NO = /^(|no|n|false|0)$/i;
const KINDS = ['parent', 'child', 'restriction', 'duplicate'];

/** Without an accept column, the reviewer has deleted the rows that they reject. */
export function reviewedChanges({ rows }: Table<Column>, hasAcceptColumn: boolean, warn: Warn): ChangeRow[] {
  const badRows: BadRow[] = [];
  const terms = new Map<string, ReviewedRow[]>();
  for (const row of rows) {
    const reviewed = 'error' in row ? row : reviewedRow(row, hasAcceptColumn);
    if ('error' in reviewed) badRows.push(reviewed);
    else entry(terms, JSON.stringify([reviewed.fields.id, reviewed.fields.label]), () => []).push(reviewed);
  }
  return [...badRows, ...[...terms.values()].flatMap((term) => termChange(term, warn) ?? [])];
}

function reviewedRow({ row, fields }: Row, hasAcceptColumn: boolean): ReviewedRow | BadRow {
  const { accept = '' } = fields;
  const kind = fields.kind?.toLowerCase() ?? '';
  const target = fields.suggestionId ?? fields.suggestion;
  if (!YES.test(accept) && !NO.test(accept)) {
    return { row, error: `Its accept cell says "${accept}". Write x to accept the row, or leave the cell blank.` };
  }
  const isAccepted = hasAcceptColumn ? YES.test(accept) : kind !== 'none' || target !== undefined;
  if (!fields.label) return { row, error: 'It has no label.' };
  if (!isAccepted) return { row, fields };
  if (!KINDS.includes(kind)) return { row, error: `Its kind is "${kind}". Write one of: ${KINDS.join(', ')}.` };
  if (!target) return { row, error: 'It is accepted, but has no suggestion.' };
  return { row, fields, accepted: { kind, target } };
}

function termChange(rows: ReviewedRow[], warn: Warn): ChangeRow | undefined {
  const { label } = rows[0].fields;
  const chosen = rows.flatMap(({ row, accepted }) => (accepted ? { row, ...accepted } : []));
  if (chosen.length === 0) {
    warn(`nothing is accepted for "${label}", so it is skipped.`);
    return undefined;
  }
  const duplicate = chosen.find(({ kind }) => kind === 'duplicate');
  if (duplicate) {
    const other = chosen.find(({ kind, target }) => kind !== 'duplicate' || target !== duplicate.target);
    if (!other) return synonymRow(duplicate.row, { class: duplicate.target, synonym: label });
    const error = `It accepts "${label}" as a duplicate, so row ${other.row} cannot be accepted too. Clear one.`;
    return { row: duplicate.row, error };
  }
  const conflict = disagreement(rows, 'definition') ?? disagreement(rows, 'synonyms');
  if (conflict) return conflict;
  const cell = (column: Column) => rows.find(({ fields }) => fields[column])?.fields[column];
  const targets = (wanted: string) => unique(chosen.filter(({ kind }) => kind === wanted).map(({ target }) => target));
  return classRow(chosen[0].row, {
    label,
    definition: cell('definition'),
    synonyms: splitList(cell('synonyms')),
    parents: targets('parent'),
    children: targets('child'),
    restrictions: targets('restriction'),
  });
}

/** If one of a term's rows was edited, nothing tells which. */
function disagreement(rows: Row[], column: Column): BadRow | undefined {
  const [first, ...others] = rows.filter(({ fields }) => fields[column]);
  const other = others.find(({ fields }) => fields[column] !== first.fields[column]);
  if (!other) return undefined;
  const error = `Its ${column} cell differs from that of row ${first.row}. Make a term's rows agree, or fill only one.`;
  return { row: other.row, error };
}
