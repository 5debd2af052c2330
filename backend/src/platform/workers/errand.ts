import { ApiError } from '../http/api-error.js';

export interface Errand {
  file: string;
  input: unknown;
}

/** An error loses its class between threads, so a refusal travels as its parts. */
export type Outcome = { result: unknown } | { refusal: ConstructorParameters<typeof ApiError> };

/** What each thread of the pool runs. */
export default async function runErrand({ file, input }: Errand): Promise<Outcome> {
  const { default: run } = (await import(file)) as { default: (input: unknown) => unknown };
  try {
    return { result: await run(input) };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { refusal: [error.statusCode, error.code, error.message, error.fields] };
  }
}
