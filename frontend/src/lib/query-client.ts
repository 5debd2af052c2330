import { MutationCache, type Query, QueryCache, QueryClient } from '@tanstack/react-query';
import { ApiError } from '#api/api-error';
import { apiFetch, takeWrittenPaths } from '#api/api-fetch';
import { noticeMaintenance } from './maintenance';
import { dismissErrorToast, toastError } from './toast';
import {
  hasWorkInProgress,
  inEvaluation,
  otherUserEntered,
  sessionEnded,
} from './work-in-progress';

declare module '@tanstack/react-query' {
  interface Register {
    mutationMeta: {
      /** Marks a mutation that changes nothing on screen, so that nothing is reloaded. */
      keepsCache?: true;
      /** Marks a mutation whose caller reports the failure in its own words. */
      ownErrors?: true;
    };
  }
}

const MINUTE = 60_000;

export const USER_KEY = ['/api/user'];
const PORTAL_KEY = ['/api/portal'];

/** Query options that reload on each visit, for what other people change. */
export const FRESH = { query: { refetchOnMount: 'always' } } as const;

export function cachedFor(minutes: number): {
  query: { staleTime: number; gcTime: number; refetchOnMount: true };
} {
  return { query: { staleTime: minutes * MINUTE, gcTime: minutes * MINUTE, refetchOnMount: true } };
}

/** Query options for the directories that selects draw from, which seldom change. */
export const HOURLY = cachedFor(60);

/** The loader for what the portal asks by itself, which must not disturb an evaluation. */
async function loadInBackground({ queryKey }: { queryKey: readonly unknown[] }): Promise<unknown> {
  if (!inEvaluation()) return apiFetch(String(queryKey[0]), { method: 'GET' });
  const cached = queryClient.getQueryData(queryKey);
  if (cached === undefined) throw new Error('Carga automática bloqueada durante evaluación');
  return cached;
}

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    queries: {
      queryFn: loadInBackground,
      staleTime: Infinity,
      gcTime: Infinity,
      refetchOnMount: false,
      refetchOnReconnect: false,
      refetchOnWindowFocus: false,
      // A request that the server refused is not tried again, since it would be refused again.
      retry: (failures, error) =>
        failures < 1 && !(error instanceof ApiError && (!error.isTransient || error.isMaintenance)),
      retryDelay: 1000,
      networkMode: 'always',
    },
    mutations: { retry: false, networkMode: 'always' },
  },
  queryCache: new QueryCache({ onError: (error) => noticeFailure(error) }),
  mutationCache: new MutationCache({
    onMutate: dismissErrorToast,
    onSuccess: (_data, _variables, _result, { meta }) => {
      if (!meta?.keepsCache) void refreshScreen();
    },
    onError: (error, _variables, _result, { meta }) => {
      console.warn('La operación ha fallado', error);
      noticeFailure(error, 'action');
      // The refusal asks the user to look again, so the screen must show what is there now.
      if (error instanceof ApiError && error.isStale && !meta?.keepsCache)
        void Promise.all([refreshScreen(), reloadUser()]);
      if (!meta?.ownErrors) toastError(error.message);
    },
  }),
});

const isShell = ({ queryKey: [path] }: Query): boolean =>
  path === USER_KEY[0] || path === PORTAL_KEY[0];

/** These queries stay cached after a mutation, unless it wrote to their own address. */
const LASTING = ['/api/educational-centers', '/api/professional-families', '/api/user/settings'];

/** One step of the procedure changes many views: reload what is on screen, and forget the rest. */
export function refreshScreen(): Promise<void> {
  const written = takeWrittenPaths();
  const intact = LASTING.filter((path) => !written.some((url) => url.startsWith(path)));
  const predicate = (query: Query): boolean =>
    !isShell(query) && !intact.includes(String(query.queryKey[0]));
  queryClient.removeQueries({ type: 'inactive', predicate });
  return queryClient.invalidateQueries({ predicate });
}

/** Nothing that one role or user loaded may show under another. */
export function forgetData(type: 'all' | 'inactive' = 'all'): void {
  queryClient.removeQueries({ type, predicate: (query) => !isShell(query) });
}

export function reloadUser(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: USER_KEY });
}

export function reloadPortal(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: PORTAL_KEY });
}

/** Reacts to the failures that concern the whole portal, whichever request met them. */
export function noticeFailure(error: unknown, source: 'load' | 'action' = 'load'): void {
  if (!(error instanceof ApiError)) return;
  if (error.isMaintenance) noticeMaintenance(source);
  else if (error.code === 'role_not_held' || error.code === 'totp_setup_required')
    void reloadUser();
  else if (error.code === 'other_user') otherUserEntered.set(true);
  else if (error.code !== 'unauthenticated') return;
  else if (hasWorkInProgress() || inEvaluation()) sessionEnded.set(true);
  else void reloadUser();
}
