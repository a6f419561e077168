/** https://www.w3.org/TR/sparql11-http-rdf-update/, with graphs identified indirectly. */
import { randomUUID } from 'node:crypto';
import type { Request, Response } from 'express';
import { escapeIri } from '../../owl/turtle-terms.js';
import { graphTypes } from '../../protocol/sparql.js';
import { OntograftError } from '../../runtime/errors.js';
import { isAbsolute } from '../../syntax/prefixes.js';
import type { Ontologies } from '../../workspace/ontologies.js';
import { disconnection } from '../disconnection.js';
import { requiredType } from './negotiation.js';
import { unsupportedType } from './refusals.js';
import { atMostOne, bodyType, readBody, urlParameters } from './requests.js';
import { namingSource } from './source.js';

type GraphRequest = Request<{ name: string }>;
/** An IRI, or undefined for the default graph. */
type Graph = string | undefined;

const MAX_BODY_BYTES = 2 ** 28;

/** The syntax is told from the content, so general types will do. The last is what curl sends unless told otherwise. */
const BODY_TYPES = [
  ...graphTypes,
  'application/n-quads',
  'application/trig',
  'application/x-turtle',
  'application/owl+xml',
  'text/owl-functional',
  'text/owl-manchester',
  'text/obo',
  'text/plain',
  'text/xml',
  'application/xml',
  'application/json',
  'application/octet-stream',
  'application/x-www-form-urlencoded',
];

export function graphStore(ontologies: Ontologies) {
  async function write(graph: Graph, request: GraphRequest, response: Response): Promise<void> {
    const type = bodyType(request);
    if (type && !BODY_TYPES.includes(type)) throw unsupportedType(request, BODY_TYPES);
    const bytes = await readBody(request, response, MAX_BODY_BYTES);
    const { created } = await namingSource(ontologies, response).write(request.params.name, (workspace) =>
      workspace.writeGraph(graph, bytes, { replace: request.method === 'PUT' }),
    );
    if (created) response.location(graph === undefined ? '?default' : `?graph=${encodeURIComponent(graph)}`);
    response.status(created ? 201 : 204).end();
  }

  return {
    get: async (request: GraphRequest, response: Response) => {
      const workspace = namingSource(ontologies, response).get(request.params.name);
      const graph = graphOf(request);
      const type = requiredType(request, response, graphTypes);
      const text = await workspace.readGraph(graph, type, { signal: disconnection(response) });
      if (text === undefined) throw noSuchGraph(graph);
      response.type(type).send(text);
    },
    put: (request: GraphRequest, response: Response) => write(graphOf(request), request, response),
    post: (request: GraphRequest, response: Response) => {
      // A POST to the store itself makes a new graph.
      const graph = urlParameters(request).size === 0 ? `urn:uuid:${randomUUID()}` : graphOf(request);
      return write(graph, request, response);
    },
    delete: async (request: GraphRequest, response: Response) => {
      const workspace = namingSource(ontologies, response).get(request.params.name);
      const graph = graphOf(request);
      if (!(await workspace.deleteGraph(graph))) throw noSuchGraph(graph);
      response.status(204).end();
    },
  };
}

function graphOf(request: Request): Graph {
  const parameters = urlParameters(request);
  const graph = atMostOne(parameters, 'graph');
  if (parameters.has('default') === (graph !== undefined)) {
    throw new OntograftError('bad-request', 'Name one graph, with either ?default or ?graph=IRI.');
  }
  if (graph !== undefined && (!isAbsolute(graph) || escapeIri(graph) !== graph)) {
    throw new OntograftError('bad-request', `The graph "${graph}" is not an absolute IRI.`);
  }
  return graph;
}

function noSuchGraph(graph: Graph): OntograftError {
  return new OntograftError('not-found', `There is no ${graph === undefined ? 'default graph' : `graph <${graph}>`}.`);
}
