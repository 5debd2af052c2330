import { MutationCache, QueryCache, QueryClient, type Query } from '@tanstack/react-query';
import { ApiError } from '../api/api-error';
import { toastError } from './toast';
import { hasWorkInProgress, sessionEnded } from './work-in-progress';

declare module '@tanstack/react-query' {
  interface Register {
    mutationMeta: {
      /** It changes nothing that is on screen. */
      keepsCache?: true;
      /** Its caller reports the failure in its own words. */
      ownErrors?: true;
    };
  }
}

export const USER_KEY = ['/api/user'];
const PORTAL_KEY = ['/api/portal'];

/** For queues and details that other people change. */
export const FRESH = { query: { refetchOnMount: 'always' } } as const;

/** For the directories that selects draw from. */
export const HOURLY = {
  query: { staleTime: 3_600_000, gcTime: 3_600_000, refetchOnMount: true },
} as const;

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: Infinity,
      gcTime: Infinity,
      refetchOnMount: false,
      refetchOnReconnect: false,
      refetchOnWindowFocus: false,
      // A refusal would only be repeated.
      retry: (failures, error) =>
        failures < 1 && !(error instanceof ApiError && !error.isTransient),
      retryDelay: 1000,
      networkMode: 'always',
    },
    mutations: { retry: false, networkMode: 'always' },
  },
  queryCache: new QueryCache({ onError: noticeEndedSession }),
  mutationCache: new MutationCache({
    onSuccess: (_data, _variables, _result, { meta }) => {
      if (!meta?.keepsCache) void refreshScreen();
    },
    onError: (error, _variables, _result, { meta }) => {
      console.warn('La operación ha fallado', error);
      noticeEndedSession(error);
      if (!meta?.ownErrors) toastError(error.message);
    },
  }),
});

const isShell = ({ queryKey: [path] }: Query): boolean =>
  path === USER_KEY[0] || path === PORTAL_KEY[0];

/** One step of the procedure changes many views: reload what is on screen, and forget the rest. */
export function refreshScreen(): Promise<void> {
  queryClient.removeQueries({ type: 'inactive', predicate: (query) => !isShell(query) });
  return queryClient.invalidateQueries({ predicate: (query) => !isShell(query) });
}

/** Nothing that one role or user loaded may show under another. */
export function forgetData(): void {
  queryClient.removeQueries({ predicate: (query) => !isShell(query) });
}

export function noticeEndedSession(error: unknown): void {
  if (!(error instanceof ApiError) || error.code !== 'unauthenticated') return;
  if (hasWorkInProgress()) sessionEnded.set(true);
  else void queryClient.invalidateQueries({ queryKey: USER_KEY });
}
