import type { BadRow } from '../../protocol/placement.js';
import { OntograftError } from '../../runtime/errors.js';
import type { Tabular } from './content.js';
import { type Grid, type GridRow, isFilled } from './grid.js';
import { type Headings, recogniser, type Recogniser } from './headings.js';

/** The filled cells of the recognised columns. */
export type Fields<Column extends string> = Partial<Record<Column | 'label', string>>;

export interface Table<Column extends string> {
  rows: ({ row: number; fields: Fields<Column> } | BadRow)[];
  /** What was left unread, for the user to see. */
  warnings: string[];
}

export type Warn = (message: string) => void;

/** What `tsvLine` puts before a cell that a spreadsheet would take for a formula. */
const FORMULA_GUARD = /^'(?=[-=+@\t\r－＝＋＠])/;
/** The second row of a ROBOT template. */
const LABEL_TEMPLATE = /^(LABEL|A rdfs:label|AL rdfs:label@\S+)$/;

/** Reads CSV, TSV, xlsx or a bare list of labels. */
export async function tableOf<Column extends string>(
  content: Tabular,
  name: string,
  headings: Headings<Column>,
): Promise<Table<Column>> {
  const recognise = recogniser(headings);
  const { header, body } = await gridOf(content, name, recognise);
  if (!header) return { rows: body.map((row) => withFields<Column>(row, ['label'])), warnings: [] };
  const columns = header.cells.map((cell) => recognise(String(cell)));
  checkDistinct(header, columns, name);
  const isTemplate = ({ cells }: GridRow) => LABEL_TEMPLATE.test(String(cells[columns.indexOf('label')]));
  const repeatsHeader = ({ cells }: GridRow) =>
    cells.length > 1 && header.cells.every((heading, index) => heading === cells[index]);
  const terms = body.filter((row, index) => !repeatsHeader(row) && !(index === 0 && isTemplate(row)));
  const unread = header.cells.flatMap((heading, index) => {
    if (columns[index] || !terms.some(({ cells }) => isFilled(cells[index] ?? ''))) return [];
    return isFilled(heading) ? `"${String(heading)}"` : `number ${index + 1}`;
  });
  const warnings = [];
  if (header.row > 1) warnings.push(`${name}: the header is row ${header.row}, and the rows above it are not read.`);
  if (unread.length > 0) warnings.push(`${name}: these columns are not read: ${unread.join(', ')}.`);
  return { rows: terms.map((row) => withFields(row, columns)), warnings };
}

/** The parsers are loaded here, so that commands with no list start without them. */
export async function gridOf(content: Tabular, name: string, recognise: Recogniser): Promise<Grid> {
  return content.kind === 'workbook'
    ? (await import('./workbook.js')).workbookGrid(content.bytes, name, recognise)
    : (await import('./delimited.js')).delimitedGrid(content.text, name, recognise);
}

function checkDistinct({ row, cells }: GridRow, columns: (string | undefined)[], name: string): void {
  for (const [index, column] of columns.entries()) {
    const first = columns.indexOf(column);
    if (column === undefined || first === index) continue;
    const both = `"${String(cells[first])}" and "${String(cells[index])}"`;
    throw new OntograftError('syntax-error', `${name}: row ${row} has two ${column} columns, ${both}. Rename one.`);
  }
}

function withFields<Column extends string>(
  { row, cells, error }: GridRow,
  columns: (Column | 'label' | undefined)[],
): Table<Column>['rows'][number] {
  const fields: Fields<Column> & { id?: string } = {};
  const problems = error ? [error] : [];
  for (const [index, column] of columns.entries()) {
    const cell = cells[index];
    if (!column || !cell) continue;
    if (typeof cell === 'string') Object.assign(fields, { [column]: cell.replace(FORMULA_GUARD, '') });
    else problems.push(`The spreadsheet made a date of its ${column}. Format the cell as text and type it again.`);
  }
  return problems.length > 0 ? { id: fields.id, row, error: problems.join(' ') } : { row, fields };
}
