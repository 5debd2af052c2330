import { queryOptions, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { ApiError } from '#api/api-error';
import { sendPageUser } from '#api/api-fetch';
import type { SignedInDto, UserDto } from '#api/generated/api.schemas';
import { getCurrentUser } from '#api/generated/auth';
import { forgetData, queryClient, USER_KEY } from '#lib/query-client';
import {
  hasWorkInProgress,
  inEvaluation,
  otherUserEntered,
  sessionEnded,
} from '#lib/work-in-progress';

const MINUTE = 60_000;

async function loadUser(): Promise<UserDto | null> {
  // The first load is explicit, so a deep link works; after it, an evaluation is left undisturbed.
  const state = queryClient.getQueryState<UserDto | null>(USER_KEY);
  if (inEvaluation() && state?.data && !state.isInvalidated) return state.data;
  try {
    const user = await getCurrentUser();
    sendPageUser(user.id);
    otherUserEntered.set(false);
    return user;
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 401) throw error;
    if (state?.data && error.code === 'other_user') {
      otherUserEntered.set(true);
      return state.data;
    }
    if (!state?.data || !(hasWorkInProgress() || inEvaluation())) {
      sendPageUser(undefined);
      return null;
    }
    sessionEnded.set(true);
    return state.data;
  }
}

export const CURRENT_USER = queryOptions({
  queryKey: USER_KEY,
  queryFn: loadUser,
  staleTime: 5 * MINUTE,
  gcTime: 60 * MINUTE,
  refetchInterval: 10 * MINUTE,
});

/** Its data is null when nobody is signed in. */
export function useCurrentUser(): UseQueryResult<UserDto | null> {
  return useQuery(CURRENT_USER);
}

export function enterAs({ user }: SignedInDto): void {
  // What is on screen is a public page's, and a spent link cannot be loaded again.
  forgetData('inactive');
  sessionEnded.set(false);
  otherUserEntered.set(false);
  sendPageUser(user.id);
  queryClient.setQueryData(USER_KEY, user);
}
