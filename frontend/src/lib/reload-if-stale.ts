import type { ApiError } from '#api/api-error';
import { refreshScreen } from './query-client';

/** Reloads the screen after a stale refusal, for a mutation that otherwise keeps the cache. */
export function reloadIfStale(error: ApiError): void {
  if (error.isStale) void refreshScreen();
}
