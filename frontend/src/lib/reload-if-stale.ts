import type { ApiError } from '#api/api-error';
import { refreshScreen } from './query-client';

/** For a mutation that keeps the cache when it succeeds: its stale refusal still has to show what is there now. */
export function reloadIfStale(error: ApiError): void {
  if (error.isStale) void refreshScreen();
}
