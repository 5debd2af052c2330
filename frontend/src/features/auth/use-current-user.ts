import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { ApiError } from '../../api/api-error';
import type { SignedInDto, UserDto } from '../../api/generated/api.schemas';
import { getCurrentUser } from '../../api/generated/auth';
import { forgetData, queryClient, USER_KEY } from '../../lib/query-client';
import { hasWorkInProgress, sessionEnded } from '../../lib/work-in-progress';

const MINUTE = 60_000;

async function loadUser(): Promise<UserDto | null> {
  try {
    return await getCurrentUser();
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 401) throw error;
    if (!hasWorkInProgress()) return null;
    sessionEnded.set(true);
    return queryClient.getQueryData<UserDto>(USER_KEY) ?? null;
  }
}

/** Null when nobody is signed in. */
export function useCurrentUser(): UseQueryResult<UserDto | null> {
  return useQuery({
    queryKey: USER_KEY,
    queryFn: loadUser,
    staleTime: 5 * MINUTE,
    gcTime: 60 * MINUTE,
    refetchInterval: 10 * MINUTE,
    retry: 1,
  });
}

export function enterAs({ user }: SignedInDto): void {
  forgetData();
  sessionEnded.set(false);
  queryClient.setQueryData(USER_KEY, user);
}
