import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { ApiError } from '#api/api-error';
import { refreshScreen } from '#lib/query-client';
import type { Autosaver } from './autosaver';

/** Waits for the pending saves, then sends the document as the user last saw it. */
export function useSend<Doc, Reply>(
  saver: Autosaver<Doc>,
  send: (doc: Doc) => Promise<Reply>,
  onSuccess: (reply: Reply) => void,
): UseMutationResult<Reply, ApiError, void> {
  return useMutation<Reply, ApiError>({
    mutationFn: async () => {
      if (await saver.flush()) return send(saver.state.get().doc);
      const message = 'Antes de enviar, elige con qué texto te quedas.';
      throw saver.state.get().error ?? new ApiError(409, '', { message });
    },
    onSuccess,
    // The reason may be a change made elsewhere, which the user now has to see.
    onError: (error) =>
      error.status === 409 ? Promise.allSettled([saver.refresh(), refreshScreen()]) : undefined,
  });
}
