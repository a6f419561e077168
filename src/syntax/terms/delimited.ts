/** CSV, TSV and bare lists of labels. */
import { CsvError, parse } from 'csv-parse/sync';
import { OntograftError } from '../../runtime/errors.js';
import {
  bestHeader,
  checkHeaderStandsOut,
  type Grid,
  type GridRow,
  HEADER_SEARCH_ROWS,
  isFilled,
  missingHeader,
} from './grid.js';
import type { Recogniser } from './headings.js';

interface Line {
  row: number;
  text: string;
}

const DELIMITERS = ['\t', ',', ';', '|'];
/** A blank row, a Markdown fence, or Excel's note of the delimiter, which the header shows as well. */
const HOLDS_NO_TERM = /^[\s,;|"]*$|^```\w*$|^"?sep=.?"?[\s,;]*$/i;
const COMMENT = /^# [^\t]*$/;
/** A delimiter as labels do not use it: they have "mellitus, type 2", "1,2-diol" and "N,N-dimethyl". */
const BARE_DELIMITER = /(?<!\b[A-Z\d]['′]?)[,;|][^\s,;|]|\d[,;|][^\s\d,;|]/;

export function delimitedGrid(text: string, name: string, recognise: Recogniser): Grid {
  const allLines = text.split(/\r\n?|\n/);
  const lines = allLines
    .map((text, index) => ({ row: index + 1, text }))
    .filter(({ text }) => !HOLDS_NO_TERM.test(text) && !COMMENT.test(text));
  const readings = lines
    .slice(0, HEADER_SEARCH_ROWS)
    .flatMap(({ row, text }) => DELIMITERS.map((delimiter) => ({ row, delimiter, cells: split(text, delimiter) })))
    .sort((first, second) => first.row - second.row || second.cells.length - first.cells.length);
  const header = bestHeader(readings, recognise);
  if (!header) {
    checkOneColumn(lines, name);
    return { body: lines.map(wholeLine) };
  }
  checkHeaderStandsOut(header, readings, name);
  if (header.cells.length === 1) {
    return { header, body: lines.filter(({ row }) => row > header.row).map(wholeLine) };
  }
  const body = records(allLines.slice(header.row).join('\n'), header.delimiter, header.row + 1, name);
  return { header, body: withWidthChecked(body, header) };
}

function dialect(delimiter: string) {
  // Without relax_quotes, the inch mark in `12" cymbal` is an error.
  return { delimiter, record_delimiter: '\n', relax_column_count: true, relax_quotes: true, trim: delimiter !== '\t' };
}

/** A line that is not valid in this dialect, as a title need not be, is one cell. */
function split(line: string, delimiter: string): string[] {
  try {
    return parse(line, dialect(delimiter))[0].map((cell) => cell.trim());
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return [line.trim()];
  }
}

function checkOneColumn(lines: Line[], name: string): void {
  const hasColumns = (text: string, delimiter: string) =>
    text.includes(delimiter) && split(text, delimiter).filter(isFilled).length > 1;
  const certain = /\.csv$/i.test(name) ? ['\t', ',', ';'] : ['\t'];
  const divided = lines.find(({ text }) => certain.some((delimiter) => hasColumns(text, delimiter)));
  if (divided) throw missingHeader(name, divided.row);
  const suspects = lines.filter(
    ({ text }) => BARE_DELIMITER.test(text) && DELIMITERS.some((delimiter) => hasColumns(text, delimiter)),
  );
  if (suspects.length > lines.length / 2) throw missingHeader(name, suspects[0].row);
}

/** One label, with its commas, but without the quotes and the empty cells that a spreadsheet puts round it. */
function wholeLine({ row, text }: Line): GridRow {
  const label = text.replace(/^[\s,;]+|(?<![\s,;])[\s,;]+$/g, '');
  const cells = split(label, '\t');
  if (cells.length > 1) return { row, cells, error: 'It holds a tab, but the list has one column.' };
  if (/^"[^"]*$/.test(label)) return { row, cells, error: 'It opens a quote that it does not close.' };
  return { row, cells };
}

function records(text: string, delimiter: string, firstRow: number, name: string): GridRow[] {
  const rows: GridRow[] = [];
  let row = firstRow;
  const badQuote = (cause?: unknown) =>
    new OntograftError(
      'syntax-error',
      `${name}: row ${row} opens a quote that is not closed at the end of its cell. Close it, and double any quote inside.`,
      { cause },
    );
  let searched = 0;
  // With relax_quotes, an unclosed quote runs on to the next quote and stays in the cell.
  const ranOn = (cell: string) => {
    if (!cell.startsWith('"') || !(cell.includes('\n') || cell.includes(delimiter))) return false;
    searched = text.indexOf(`"${cell.replaceAll('"', '""')}"`, searched);
    return searched < 0;
  };
  const collect = (cells: string[]) => {
    if (cells.some(ranOn)) throw badQuote();
    const joined = cells.join(delimiter);
    const isComment = cells.length === 1 && COMMENT.test(joined);
    if (!isComment && !HOLDS_NO_TERM.test(joined)) rows.push({ row, cells: cells.map((cell) => cell.trim()) });
    row += joined.split('\n').length;
    return null;
  };
  try {
    parse(text, { ...dialect(delimiter), on_record: collect });
  } catch (error) {
    throw error instanceof CsvError ? badQuote(error) : error;
  }
  return rows;
}

/** An unquoted delimiter shifts the cells after it, even if the one that it pushes out is empty. */
function withWidthChecked(body: GridRow[], header: GridRow & { delimiter: string }): GridRow[] {
  const headed = header.cells.map(isFilled).lastIndexOf(true) + 1;
  const paddedAlike = body.length > 1 && body.every(({ cells }) => cells.length === body[0].cells.length);
  const delimiter = header.delimiter === '\t' ? 'a tab' : `"${header.delimiter}"`;
  return body.map(({ row, cells }) => {
    const tooLong = cells.length > header.cells.length && !paddedAlike;
    if (!tooLong && !cells.slice(headed).some(isFilled)) return { row, cells };
    const error = `It has ${cells.length} cells under ${headed} headings. Put quotes round a cell that holds ${delimiter}.`;
    return { row, cells, error };
  });
}
