import type { z } from 'zod';
import type { CallOptions } from '../placement/placer.js';
import type { CatalogueEdge } from '../protocol/ontology.js';
import { type OperationName, operations, type Result, validated } from '../protocol/operations.js';
import type { Concept } from '../protocol/placement.js';
import { OntograftError } from '../runtime/errors.js';
import { limits } from '../runtime/limits.js';
import { readTerms } from '../syntax/terms/read.js';
import type { Ontologies } from './ontologies.js';
import type { Workspace } from './workspace.js';

export interface Call extends CallOptions {
  /** Fires when the connection that carries the call closes, if it outlasts the call. */
  connection?: AbortSignal;
}

type Parameters<Name extends OperationName> = z.output<(typeof operations)[Name]['parameters']>;

type Handlers<Target, Names extends OperationName> = {
  [Name in Names]: (target: Target, parameters: Parameters<Name>, call: Call) => Result<Name> | Promise<Result<Name>>;
};

type ServerOperation = 'ontology/list' | 'ontology/open' | 'ontology/close' | 'terms/read';

const ofServer: Handlers<Ontologies, ServerOperation> = {
  'ontology/list': (ontologies) => ontologies.list().map((workspace) => workspace.status()),
  async 'ontology/open'(ontologies, { ontology, documents }, { connection }) {
    if (ontology === undefined) throw new OntograftError('bad-request', 'ontology: give the mirror a name');
    const revision = await ontologies.write(ontology, (workspace) => workspace.editor.open(documents));
    if (connection) ontologies.lease(ontology, connection);
    return revision;
  },
  async 'terms/read'(_, { name, base64 }) {
    const warnings: string[] = [];
    return {
      rows: await readTerms(Buffer.from(base64, 'base64'), name, (warning) => warnings.push(warning)),
      warnings,
    };
  },
  'ontology/close'(ontologies, { ontology }) {
    ontologies.drop(ontologies.get(ontology).name);
    return {};
  },
};

const ofWorkspace: Handlers<Workspace, Exclude<OperationName, ServerOperation>> = {
  place: (workspace, parameters, call) => workspace.place(parameters, call),
  placeTogether: (workspace, parameters, call) => workspace.placeTogether(parameters, call),
  edges: (workspace) => inOneMessage(workspace.edges()),
  verbalise: (workspace, parameters) => workspace.verbalise(parameters.class),
  'change/prepare': (workspace, parameters) => workspace.prepareChange(parameters),
  'change/preview': (workspace, parameters) => workspace.preview(parameters),
  'change/apply': (workspace, parameters) => workspace.apply(parameters),
  'change/export': (workspace, parameters) => workspace.export(parameters),
  'change/undo': (workspace) => workspace.undo(),
  refresh: (workspace) => workspace.refresh(),
  query: (workspace, parameters, call) => workspace.query(parameters, call),
  update: (workspace, parameters, call) => workspace.update(parameters.update, call),
  categorise: (workspace, parameters) => workspace.categorise(parameters),
  'category/distribution': (workspace, parameters) => workspace.distribution(parameters),
  'category/crossings': (workspace, parameters) => workspace.crossings(parameters),
  'category/tie': (workspace, parameters) => workspace.tie(parameters),
  'class/children': ({ browser }, { class: parent, offset, limit }) => browser.children(parent, offset, limit),
  'class/locate': ({ browser }, parameters) => browser.locate(parameters.class),
  'class/search': ({ browser }, { text, limit }) => browser.search(text, limit),
  'ontology/change': ({ editor }, parameters) => editor.change(parameters),
  status: (workspace) => workspace.status(),
};

/** What JSON adds to the ids and labels of an edge. */
const EDGE_OVERHEAD = 70;

function inOneMessage(edges: Iterable<CatalogueEdge>): CatalogueEdge[] {
  const length = (concept: Concept | null) => (concept ? concept.id.length + concept.label.length : 0);
  const all: CatalogueEdge[] = [];
  let characters = 0;
  for (const edge of edges) {
    all.push(edge);
    characters += length(edge.parent) + length(edge.child) + EDGE_OVERHEAD;
    if (characters <= limits.resultCharacters) continue;
    const advice = 'Ask for them over HTTP, where they are streamed.';
    throw new OntograftError('limit-exceeded', `The edges take over ${limits.resultCharacters} characters. ${advice}`);
  }
  return all;
}

const isOfServer = (name: OperationName): name is ServerOperation => name in ofServer;

/** Runs an operation from the table, on the ontology that its parameters name or else on the first. */
export async function perform(
  ontologies: Ontologies,
  name: OperationName,
  input: unknown,
  call: Call,
): Promise<unknown> {
  const parameters = validated(operations[name].parameters, input ?? {});
  if (isOfServer(name)) return ofServer[name](ontologies, parameters as never, call);
  return ofWorkspace[name](ontologies.get(parameters.ontology), parameters as never, call);
}
