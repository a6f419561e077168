/** Errors over HTTP, as problem details: https://www.rfc-editor.org/rfc/rfc9457 */
import { STATUS_CODES } from 'node:http';
import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { z } from 'zod';
import { type ErrorCode, messageOf, OntograftError } from '../runtime/errors.js';
import { logFault } from './log.js';

export const PROBLEM_JSON = 'application/problem+json';

const STATUSES: Record<ErrorCode, number> = {
  'bad-request': 400,
  busy: 503,
  cancelled: 503,
  'change-refused': 422,
  'file-changed': 409,
  'limit-exceeded': 413,
  'model-unavailable': 503,
  'not-acceptable': 406,
  'not-found': 404,
  'query-timeout': 504,
  'read-only': 403,
  'stale-change': 409,
  'store-failed': 502,
  'syntax-error': 400,
  'unreadable-file': 422,
  'training-failed': 500,
  unwritable: 409,
};

export const problem = z.object({
  title: z.string(),
  status: z.number().int(),
  detail: z.string().describe('what is wrong, and what to do'),
  code: z.enum(Object.keys(STATUSES)).optional().describe("the error's name, unless it concerns only HTTP"),
});

/** A refusal that concerns only HTTP. Express's body parsers throw errors of the same shape. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function problemResponse(error: unknown): { status: number; headers: Record<string, string>; body: string } {
  const code = error instanceof OntograftError ? error.code : undefined;
  const status = code ? STATUSES[code] : ((error as Partial<HttpError>).status ?? 500);
  const details: z.output<typeof problem> = { title: STATUS_CODES[status]!, status, detail: messageOf(error), code };
  const headers = {
    'Content-Type': PROBLEM_JSON,
    ...(code === 'busy' && { 'Retry-After': '1' }),
    // Some SPARQL clients send a password only after a Basic challenge.
    ...(status === 401 && { 'WWW-Authenticate': 'Basic realm="Ontograft", Bearer realm="Ontograft"' }),
  };
  return { status, headers, body: JSON.stringify(details) };
}

export function answerWithProblem(log: Logger): ErrorRequestHandler {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Express knows an error handler by its four parameters.
  return (error, _request, response, _next) => {
    if (response.destroyed) return;
    const { status, headers, body } = problemResponse(error);
    if (status === 500) logFault(log, error);
    // A stream that has begun is broken off, so that nobody takes it for the whole answer.
    if (response.headersSent) response.destroy();
    else response.status(status).set(headers).end(body);
  };
}
