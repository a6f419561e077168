import { localName } from '../owl/iri.js';
import {
  type BadRow,
  BATCH_TERM,
  isComplexId,
  type Placement,
  type PlacementRequest,
  type RankedEdge,
  type Suggestion,
} from '../protocol/placement.js';
import { joinList } from '../syntax/terms/list-cells.js';
import { PLACEMENT_PREFIXES, placementLines } from '../workspace/placement-graph.js';
import { printable } from './terminal.js';
import { tsvLine } from './tsv.js';

interface Format {
  heading: string[];
  lines(placement: Placement, request: PlacementRequest): string[];
  /** What stands in a bad row's place. Standard error has it in any format. */
  badRow(badRow: BadRow): string[];
}

const KINDS = { duplicates: 'duplicate', parents: 'parent', children: 'child', restrictions: 'restriction' } as const;

/** The table leaves out what is less likely than this, apart from the first few edges and parents. */
const NEGLIGIBLE = 0.03;
const ALWAYS_SHOWN = 3;

const LIKELY_PARENT = 0.5;
const LIKELY_DUPLICATE = 0.9;

function readable(placement: Placement): string[] {
  const { label, edges, parents, children, restrictions, duplicates, category, explanation } = placement;
  const notable = <Entry extends { score: number }>(list: Entry[], atLeast = 0) =>
    list.filter(({ score }, position) => position < atLeast || score >= NEGLIGIBLE);
  const section = (title: string, lines: string[]) => (lines.length > 0 ? ['', `  ${title}`, ...lines] : []);
  const explained = ({ score, label, id, reasons, warning }: Suggestion) => [
    `    ${score.toFixed(2)}  ${label}${isComplexId(id) ? '' : `  [${id.startsWith(BATCH_TERM) ? 'in this list' : localName(id)}]`}`,
    ...(reasons.length > 0 ? [`          ${reasons.join('; ')}`] : []),
    ...(warning ? [`          warning: ${warning}`] : []),
  ];
  const edgeLine = ({ score, parent, child }: RankedEdge) =>
    `    ${score.toFixed(2)}  ${parent.label} → ${child?.label ?? '(leaf)'}`;
  return [
    category ? `${label}  (${category.category}, ${category.scores[category.category]!.toFixed(2)})` : label,
    ...section('It may exist already', duplicates.flatMap(explained)),
    ...section('Edges (parent → child)', notable(edges, ALWAYS_SHOWN).map(edgeLine)),
    ...section('Parents', notable(parents, ALWAYS_SHOWN).flatMap(explained)),
    ...section('Children', notable(children).flatMap(explained)),
    ...section('Restrictions', notable(restrictions).flatMap(explained)),
    ...section('The language model says', explanation?.split('\n').map((line) => `    ${line}`) ?? []),
    ...(edges.length === 0 ? ['', '  Nothing in the ontology resembles it.'] : []),
    '',
  ].map(printable);
}

/** The rows that a reviewer finds marked already. */
function proposed({ parents, duplicates }: Placement): Suggestion[] {
  if (duplicates.some(({ score }) => score >= LIKELY_DUPLICATE)) return [];
  return parents.filter(({ score }, position) => position === 0 || score >= LIKELY_PARENT);
}

/** A row for each suggestion. `add --input` reads it back. */
function spreadsheet(placement: Placement, { definition, synonyms = [] }: PlacementRequest): string[] {
  const term = [placement.id, placement.label, definition, joinList(synonyms)];
  const marked = proposed(placement);
  const row = (kind: string, suggestion: Suggestion) => {
    const { id, label, score, reasons } = suggestion;
    const accept = marked.includes(suggestion) ? 'x' : '';
    return tsvLine([...term, accept, kind, label, id, Number(score.toFixed(3)), reasons.join('; ')]);
  };
  const rows = Object.entries(KINDS).flatMap(([list, kind]) =>
    placement[list as keyof typeof KINDS].map((suggestion) => row(kind, suggestion)),
  );
  return rows.length > 0 ? rows : [tsvLine([...term, '', 'none', '', '', '', ''])];
}

export const placementFormats: Record<'table' | 'jsonl' | 'tsv' | 'turtle', Format> = {
  table: { heading: [], lines: readable, badRow: () => [] },
  jsonl: {
    heading: [],
    lines: (placement) => [JSON.stringify(placement)],
    badRow: (badRow) => [JSON.stringify(badRow)],
  },
  turtle: { heading: PLACEMENT_PREFIXES, lines: placementLines, badRow: () => [] },
  tsv: {
    heading: [
      tsvLine([
        'id',
        'label',
        'definition',
        'synonyms',
        'accept',
        'kind',
        'suggestion',
        'suggestion id',
        'score',
        'reasons',
      ]),
    ],
    lines: spreadsheet,
    badRow: () => [],
  },
};
