import { validated } from '../../protocol/operations.js';
import { type BadRow, type PlacementRequest, placementRequest } from '../../protocol/placement.js';
import { OntograftError } from '../../runtime/errors.js';
import { contentOf, type Tabular } from './content.js';
import { termHeadings } from './headings.js';
import { jsonRows } from './json.js';
import { type Fields, tableOf, type Warn } from './table.js';

export type TermRow = { row: number; request: PlacementRequest } | BadRow;

/** Throws if the list as a whole is unreadable, ambiguous or empty. `warn` hears what was left unread. */
export async function readTerms(bytes: Uint8Array, name: string, warn: Warn = () => {}): Promise<TermRow[]> {
  const content = contentOf(bytes, name);
  const terms = content.kind === 'json' ? jsonTerms(content.text, name, warn) : await tableTerms(content, name, warn);
  if (terms.length === 0) throw new OntograftError('bad-request', `${name} holds no terms.`);
  return terms;
}

function jsonTerms(text: string, name: string, warn: Warn): TermRow[] {
  const rows = jsonRows(text, name);
  const keys = new Set(rows.flatMap((row) => ('error' in row ? [] : Object.keys(row.fields))));
  const unread = [...keys].filter((key) => !Object.hasOwn(placementRequest.shape, key));
  if (unread.length > 0) warn(`${name}: these fields are not read: "${unread.join('", "')}".`);
  return rows.map((row) => ('error' in row ? row : termRow(row.row, row.fields)));
}

async function tableTerms(content: Tabular, name: string, warn: Warn): Promise<TermRow[]> {
  const { rows, warnings } = await tableOf(content, name, termHeadings);
  for (const warning of warnings) warn(warning);
  return rows.map((row) => ('error' in row ? row : tableTerm(row.row, row.fields)));
}

function tableTerm(row: number, { synonyms, context, ...fields }: Fields<keyof typeof termHeadings>): TermRow {
  const label = fields.label?.replace(/\s+/g, ' ');
  const term = termRow(row, { ...fields, label, ...(synonyms && { synonyms: splitNames(synonyms) }) });
  if ('error' in term || !context) return term;
  // Only a label of checked length is safe to make a pattern of.
  return termRow(row, { ...term.request, context: splitRound(context, term.request.label) });
}

export function termRow(row: number, fields: Record<string, unknown>): TermRow {
  const id = placementRequest.shape.id.safeParse(fields.id).data;
  if (fields.label === undefined) return { id, row, error: 'It has no label.' };
  try {
    return { row, request: validated(placementRequest, fields) };
  } catch (error) {
    if (!(error instanceof OntograftError)) throw error;
    return { id, row, error: error.message };
  }
}

function splitNames(cell: string): string[] {
  return cell
    .split(/[|;\n]/)
    .map((name) => name.trim())
    .filter(Boolean);
}

function splitRound(passage: string, label: string): PlacementRequest['context'] {
  // Lower case can be longer than the original, so an index into it would not do.
  const pattern = label.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll(' ', '\\s+');
  const mention = new RegExp(pattern, 'iu').exec(passage);
  if (!mention) return { left: passage, right: '' };
  return { left: passage.slice(0, mention.index), right: passage.slice(mention.index + mention[0].length) };
}
