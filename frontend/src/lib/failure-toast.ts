import type { ApiError } from '#api/api-error';
import { toastError } from './toast';

/** Mutation options that report a failure in the server's words, or else in these. */
export function failingWith(fallback: string): {
  mutation: { meta: { ownErrors: true }; onError: (error: ApiError) => void };
} {
  return {
    mutation: {
      meta: { ownErrors: true },
      onError: (error) => toastError(error.serverText ?? fallback),
    },
  };
}
