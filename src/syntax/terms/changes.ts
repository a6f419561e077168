import type { z } from 'zod';
import type { newClass, newSynonym } from '../../protocol/change.js';
import type { BadRow } from '../../protocol/placement.js';
import { OntograftError } from '../../runtime/errors.js';
import { type ChangeRow, classRow, synonymRow } from './change-rows.js';
import { contentOf, type Tabular } from './content.js';
import { recogniser, termHeadings } from './headings.js';
import { type JsonRow, jsonRows } from './json.js';
import { splitList } from './list-cells.js';
import { reviewedChanges, reviewHeadings } from './review.js';
import { type Fields, gridOf, tableOf, type Warn } from './table.js';

export interface Changes {
  classes: z.input<typeof newClass>[];
  synonyms: z.input<typeof newSynonym>[];
}

const classHeadings = {
  label: termHeadings.label,
  definition: termHeadings.definition,
  synonyms: termHeadings.synonyms,
  parents: termHeadings.parent,
  children: ['children', 'child', 'subclass', 'subclasses'],
  restrictions: ['restriction'],
  iri: ['iri', 'uri'],
} as const;

const BAD_ROWS_SHOWN = 50;

/** Reads a reviewed table, a table of classes or JSON. A change is all or nothing, so any bad row throws. */
export async function readChanges(bytes: Uint8Array, name: string, warn: Warn): Promise<Changes> {
  const content = contentOf(bytes, name);
  const rows =
    content.kind === 'json' ? jsonRows(content.text, name).map(jsonChange) : await tableChanges(content, name, warn);
  const badRows = rows.filter((row) => 'error' in row);
  if (badRows.length > 0) throw refusal(badRows, name);
  if (rows.length === 0) throw new OntograftError('bad-request', `${name} holds nothing to add.`);
  return {
    classes: rows.flatMap((row) => ('newClass' in row ? row.newClass : [])),
    synonyms: rows.flatMap((row) => ('newSynonym' in row ? row.newSynonym : [])),
  };
}

function jsonChange(row: JsonRow): ChangeRow {
  if ('error' in row) return row;
  return 'class' in row.fields ? synonymRow(row.row, row.fields) : classRow(row.row, row.fields);
}

async function tableChanges(content: Tabular, name: string, warn: Warn): Promise<ChangeRow[]> {
  const warnOfFile = (message: string) => warn(`${name}: ${message}`);
  const columns = await reviewColumns(content, name);
  if (columns.includes('suggestionId') || columns.includes('suggestion')) {
    const table = await tableOf(content, name, reviewHeadings);
    for (const warning of table.warnings) warn(warning);
    return reviewedChanges(table, columns.includes('accept'), warnOfFile);
  }
  if (columns.includes('accept')) {
    throw new OntograftError('bad-request', `${name} has an accept column, but no "suggestion id" column.`);
  }
  const { rows, warnings } = await tableOf(content, name, classHeadings);
  for (const warning of warnings) warn(warning);
  return rows.map((row) => ('error' in row ? row : plainClass(row.row, row.fields, warnOfFile)));
}

/** The rows alone cannot tell a blank accept column, which rejects them all, from none, which accepts them all. */
async function reviewColumns(content: Tabular, name: string): Promise<(string | undefined)[]> {
  const recognise = recogniser({ ...classHeadings, ...reviewHeadings });
  const { header } = await gridOf(content, name, recognise);
  return header?.cells.map((cell) => recognise(String(cell))) ?? [];
}

function plainClass(row: number, fields: Fields<keyof typeof classHeadings>, warn: Warn): ChangeRow {
  if (/[;\n]/.test(fields.synonyms ?? '')) {
    warn(`row ${row} has a semicolon or a line break in its synonyms. Only | separates them.`);
  }
  return classRow(row, {
    ...fields,
    synonyms: splitList(fields.synonyms),
    parents: splitList(fields.parents),
    children: splitList(fields.children),
    restrictions: splitList(fields.restrictions),
  });
}

function refusal(badRows: BadRow[], name: string): OntograftError {
  const sorted = badRows.toSorted((first, second) => first.row - second.row);
  const lines = sorted.slice(0, BAD_ROWS_SHOWN).map(({ row, error }) => `row ${row}: ${error}`);
  const further = sorted.slice(BAD_ROWS_SHOWN).map(({ row }) => row);
  if (further.length > 0) lines.push(`and rows ${further.join(', ')}`);
  return new OntograftError('bad-request', [`${name} has bad rows, so nothing is added:`, ...lines].join('\n  '));
}
