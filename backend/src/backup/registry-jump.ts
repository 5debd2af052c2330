const ROUND = 1000;
const MINUTE_MS = 60_000;

interface Loss {
  /** The last number in the backup. */
  last: number;
  accounts: number;
  drafts: number;
  /** The time between the backup and now. */
  lostMs: number;
}

/**
 * Past every number that can have been given since a backup: one for each draft, two for each
 * account, a thousand for newcomers, and one for each minute. The last also keeps a later restore
 * of the same backup clear of the numbers that an earlier one went on to give.
 */
export function nextSafeNumber({ last, accounts, drafts, lostMs }: Loss): number {
  const possible = Math.ceil((last + drafts + 2 * accounts + ROUND) / ROUND) * ROUND;
  return possible + Math.ceil(Math.max(lostMs, 0) / MINUTE_MS) + 1;
}
