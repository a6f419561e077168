/** Each name is explained in docs/errors.md. */
export type ErrorCode =
  | 'bad-request'
  | 'busy'
  | 'cancelled'
  | 'change-refused'
  | 'file-changed'
  | 'limit-exceeded'
  | 'model-unavailable'
  | 'not-acceptable'
  | 'not-found'
  | 'query-timeout'
  | 'read-only'
  | 'stale-change'
  | 'store-failed'
  | 'syntax-error'
  | 'training-failed'
  | 'unreadable-file'
  | 'unwritable';

/** A failure that the user can act on. Any other error is a fault in Ontograft. */
export class OntograftError extends Error {
  override readonly name = 'OntograftError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function messageOf(error: unknown): string {
  const message = (error as Partial<Error> | undefined)?.message;
  return message ?? String(error);
}
