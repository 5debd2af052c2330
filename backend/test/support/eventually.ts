import { setTimeout as sleep } from 'node:timers/promises';

/** Only ends a wait that would never finish. */
const ATTEMPTS = 600;
const LONGEST_PAUSE_MS = 100;

/** Repeats a check until it stops throwing. */
export async function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt += 1) {
    try {
      return await check();
    } catch (error) {
      if (attempt === ATTEMPTS) throw error;
      await sleep(Math.min(10 * attempt, LONGEST_PAUSE_MS));
    }
  }
}
