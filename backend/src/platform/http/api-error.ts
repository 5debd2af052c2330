export type FieldErrors = Record<string, string>;

/** A refusal that the user can read. The error filter sends it as it is. */
export class ApiError extends Error {
  constructor(
    readonly statusCode: number,
    readonly code: string,
    message: string,
    readonly fields?: FieldErrors,
  ) {
    // A list makes several for each row, to explain its buttons, and only a failure's stack is read.
    const { stackTraceLimit } = Error;
    if (statusCode < 500) Error.stackTraceLimit = 0;
    super(message);
    Error.stackTraceLimit = stackTraceLimit;
  }
}

export class MaintenanceError extends ApiError {
  constructor(message: string) {
    super(503, 'maintenance', message);
  }
}

export class TooManyAttempts extends ApiError {
  constructor(
    readonly retryAfterSeconds: number,
    cause = 'Demasiados intentos.',
  ) {
    const minutes = Math.ceil(retryAfterSeconds / 60);
    super(
      429,
      'too_many_attempts',
      `${cause} Espera ${minutes === 1 ? 'un minuto' : `${minutes} minutos`}.`,
    );
  }
}

export function invalidFields(fields: FieldErrors): ApiError {
  const messages = [...new Set(Object.values(fields))];
  // Some messages have no full stop, and would run into the next one.
  const text = messages
    .slice(0, 3)
    .map((message) => (messages.length > 1 ? message.replace(/\.?$/, '.') : message))
    .join(' ');
  return new ApiError(400, 'invalid_input', text, fields);
}

export function badRequest(code: string, message: string): ApiError {
  return new ApiError(400, code, message);
}

export function forbidden(code: string, message: string): ApiError {
  return new ApiError(403, code, message);
}

/** What exists but the user may not see gets this same answer. */
export function notFound(what: string): ApiError {
  return new ApiError(404, 'not_found', `No se ha encontrado ${what}.`);
}

export function conflict(code: string, message: string): ApiError {
  return new ApiError(409, code, message);
}

/** Well-formed content that is not ready for the step asked of it. */
export function incomplete(message: string, fields: FieldErrors): ApiError {
  return new ApiError(422, 'incomplete', message, fields);
}

/** Work that would take more memory, pages or time than any one request may. */
export function tooHeavy(message: string): ApiError {
  return new ApiError(422, 'too_heavy', message);
}

export function isTooHeavy(error: unknown): error is ApiError {
  return error instanceof ApiError && error.code === 'too_heavy';
}

export function found<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw notFound(what);
  return value;
}
