/** `POST /api/{operation}` for every operation in the table. */
import { json, raw, type RequestHandler, Router } from 'express';
import { type OperationName, operations } from '../protocol/operations.js';
import { OntograftError } from '../runtime/errors.js';
import { packagePath } from '../runtime/package.js';
import type { Ontologies } from '../workspace/ontologies.js';
import { placeBatch } from './batch.js';
import type { Calls } from './calls.js';
import { disconnection } from './disconnection.js';
import { mediaTypesOf, streamed } from './formats.js';
import type { ServerLimits } from './limits.js';
import { sendLines } from './lines.js';
import { MANUAL_PATH, openApiDocument } from './openapi.js';
import { HttpError } from './problem.js';

export function apiRoutes(ontologies: Ontologies, calls: Calls, limits: ServerLimits): Router {
  const router = Router();
  const post = (path: string, ...handlers: RequestHandler[]) => router.route(path).post(handlers).all(onlyPost);
  // Whatever the stated type: `curl -d` calls its body a form.
  const parsing = { type: () => true, limit: limits.bodyBytes };

  router.get('/openapi.json', (_request, response) => {
    response.json(openApiDocument());
  });
  router.get(MANUAL_PATH, (_request, response) => {
    response.type('text').sendFile(MANUAL_PATH, { root: packagePath() });
  });
  post('/api/place/batch', raw(parsing), placeBatch(ontologies, calls, limits.batchLines));
  for (const name of Object.keys(operations) as OperationName[]) {
    post(`/api/${name}`, json(parsing), answer(name, ontologies, calls));
  }
  return router;
}

function answer(name: OperationName, ontologies: Ontologies, calls: Calls): RequestHandler {
  const offered = mediaTypesOf(name);
  return async (request, response) => {
    response.vary('Accept');
    const mediaType = request.accepts(offered);
    if (!mediaType) throw new OntograftError('not-acceptable', `${name} answers in ${offered.join(' or ')}.`);
    const input: unknown = request.body ?? {};
    const call = { signal: disconnection(response) };
    const lines = streamed[name]?.[mediaType];
    if (lines) await sendLines(response, mediaType, lines(input, { ontologies, calls, call }));
    else response.json(await calls.perform(name, input, call));
  };
}

const onlyPost: RequestHandler = (request, response) => {
  response.set('Allow', 'POST');
  throw new HttpError(405, `${request.path} takes POST, with its parameters in the body.`);
};
