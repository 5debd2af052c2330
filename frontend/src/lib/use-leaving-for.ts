import type { UseMutationOptions } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import type { ApiError } from '#api/api-error';
import { refreshScreen } from './query-client';

/** Mutation options for removing what a page is about. Only a stale refusal reloads that page. */
export function useLeavingFor<Reply, Variables>(
  path: string,
): { mutation: UseMutationOptions<Reply, ApiError, Variables> } {
  const navigate = useNavigate();
  const onError = (error: ApiError): void => {
    if (error.isStale) void refreshScreen();
  };
  return { mutation: { meta: { keepsCache: true }, onSuccess: () => navigate(path), onError } };
}
