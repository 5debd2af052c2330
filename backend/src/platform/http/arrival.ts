import { performance } from 'node:perf_hooks';
import type { RequestHandler } from 'express';
import type { Clock } from '#platform/clock/clock';

const MINUTE_MS = 60_000;
const BEAT_MS = 50;
/** A beat this much later than the last one means that nothing was being read meanwhile. */
const STALL_MS = 150;
/** No proxy or browser keeps a request waiting for much longer. */
const LONGEST_WAIT_MS = 2 * MINUTE_MS;

/**
 * Tells how long a request may have lain unread. The doubt begins with a stall of the main thread,
 * and ends when the thread next finds nothing to do, which is when it has read all that had piled up.
 */
export class StallWatch {
  private stalledAt: number | undefined;
  private last: { at: number; idle: number } | undefined;

  /** Both are in milliseconds: the time now, and all the time that the thread has spent idle. */
  observe(at: number, idle: number): number {
    const { last = { at, idle } } = this;
    const busy = at - last.at - (idle - last.idle);
    if (idle > last.idle) this.stalledAt = undefined;
    if (busy > STALL_MS) this.stalledAt ??= last.at;
    this.last = { at, idle };
    return Math.min(at - (this.stalledAt ?? at), LONGEST_WAIT_MS);
  }
}

/** Every term ends with a minute. What may have come within one counts as having come within it. */
export function arrivalOf(now: Date, waitedMs: number): Date {
  const earliest = now.getTime() - Math.ceil(waitedMs);
  const minuteEnd = earliest - (earliest % MINUTE_MS) + MINUTE_MS - 1;
  return minuteEnd < now.getTime() ? new Date(minuteEnd) : now;
}

const stalls = new StallWatch();
const waited = (): number => stalls.observe(performance.now(), performance.nodeTiming.idleTime);
let heartbeat: NodeJS.Timeout | undefined;

/** Sets `arrivedAt`, by which every deadline is judged. */
export function stampArrival(clock: Clock): RequestHandler {
  heartbeat ??= setInterval(waited, BEAT_MS).unref();
  return (request, _response, next) => {
    request.arrivedAt = arrivalOf(clock.now(), clock.isStopped ? 0 : waited());
    next();
  };
}
