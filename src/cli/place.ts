import { Command } from 'commander';
import { operations, validated } from '../protocol/operations.js';
import {
  type BadRow,
  type Placement,
  type PlacementOptions,
  placementOptions,
  type PlacementRequest,
  placementRequest,
  restsOnRanker,
} from '../protocol/placement.js';
import { OntograftError } from '../runtime/errors.js';
import { readInput } from '../syntax/terms/input.js';
import { readTerms, type TermRow } from '../syntax/terms/read.js';
import type { WorkspaceOptions } from '../workspace/options.js';
import { placeRows, type PlaceTerm } from '../workspace/rows.js';
import type { Workspace } from '../workspace/workspace.js';
import {
  addLanguageModelOptions,
  addModelOptions,
  addOntologyOptions,
  addParameters,
  formatOption,
  withWorkspace,
} from './options.js';
import { placementFormats } from './placement-formats.js';
import { printLines, report } from './terminal.js';

interface Flags extends WorkspaceOptions, PlacementOptions, Partial<PlacementRequest> {
  input?: string;
  termsQuery?: string;
  together?: boolean;
  format: keyof typeof placementFormats;
}

const termFlags = placementRequest.pick({ definition: true, synonyms: true, parent: true, hide: true }).shape;

export const placeCommand = new Command('place')
  .description(operations.place.summary)
  .argument('<ontology>', 'the file')
  .argument('[label]', placementRequest.shape.label.description)
  .option('--input <file>', 'a list of terms: CSV, TSV, xlsx, JSON Lines or one label a line; - for standard input')
  .option(
    '--terms-query <query>',
    'a SELECT query that gives the terms: ?label, and ?id, ?definition, ?synonym, ?parent',
  )
  .option('--together', 'let a term of the list go under another')
  .addOption(formatOption(...Object.keys(placementFormats)))
  .action(place);
addParameters(placeCommand, termFlags);
addParameters(placeCommand, placementOptions.shape);
addOntologyOptions(addLanguageModelOptions(addModelOptions(placeCommand)));

async function place(ontology: string, label: string | undefined, flags: Flags): Promise<void> {
  if ([label, flags.input, flags.termsQuery].filter((source) => source !== undefined).length !== 1) {
    throw new OntograftError('bad-request', 'Give either a label or --input, or else --terms-query.');
  }
  const settings = { ...flags, preloadModel: restsOnRanker(validated(placementOptions, flags).method) };
  if (label === undefined) await placeList(ontology, settings);
  else await placeOne(ontology, validated(placementRequest, { ...flags, label }), settings);
}

async function placeOne(ontology: string, request: PlacementRequest, flags: Flags): Promise<void> {
  const options = validated(placementOptions, flags);
  const format = placementFormats[flags.format];
  await withWorkspace(ontology, flags, async (workspace) => {
    const placement = noticed(await workspace.place({ ...request, ...options }));
    await printLines([...format.heading, ...format.lines(placement, request)]);
  });
}

async function placeList(ontology: string, flags: Flags): Promise<void> {
  const stray = Object.keys(termFlags).find((flag) => flag in flags);
  if (stray) throw new OntograftError('bad-request', `--${stray} is for one label. Give the list a ${stray} column.`);
  const options = validated(placementOptions, flags);
  const format = placementFormats[flags.format];
  const file = flags.input === undefined ? undefined : await readInput(flags.input);
  const name = file?.name ?? 'the query';
  const listed = file && (await readTerms(file.bytes, name, (message) => report(`warning: ${message}`)));
  const reject = (badRow: BadRow) => {
    report(`${name}, row ${badRow.row}: ${badRow.error}`);
    process.exitCode = 1;
    return format.badRow(badRow);
  };
  await withWorkspace(ontology, flags, async (workspace) => {
    const terms = listed ?? (await workspace.terms(flags.termsQuery!));
    // A fault in --within is the command's, and not that of each row.
    if (options.within) await workspace.place({ ...options, label: name, method: 'index' });
    const placeTerm = flags.together
      ? await placedTogether(workspace, terms, options)
      : (request: PlacementRequest) => workspace.place({ ...request, ...options });
    await printLines(format.heading);
    let row = 0;
    for await (const outcome of placeRows(terms, options.method, placeTerm)) {
      const term = terms[row++];
      if ('error' in outcome) await printLines(reject(outcome));
      else if ('request' in term) await printLines(format.lines(noticed(outcome), term.request));
    }
  });
}

function noticed(placement: Placement): Placement {
  if (placement.notice) report(`warning: ${placement.label}: ${placement.notice}`);
  return placement;
}

/** A row that hides an unknown class is left out of the batch, and fails when it is placed by itself. */
async function placedTogether(workspace: Workspace, rows: TermRow[], options: PlacementOptions): Promise<PlaceTerm> {
  const requests = rows.flatMap((row) => ('error' in row ? [] : row.request));
  const terms = requests.filter(({ hide }) => !hide || workspace.find(hide).length === 1);
  const placements = terms.length > 0 ? await workspace.placeTogether({ terms, ...options }) : [];
  const byTerm = new Map(terms.map((term, position) => [term, placements[position]]));
  return async (request) => byTerm.get(request) ?? workspace.place({ ...request, ...options });
}
