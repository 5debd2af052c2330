import { DAY_MS, dayOf, type Day } from './days.js';

export const DEFAULT_ZONE = 'Atlantic/Canary';

/** The only source of time. Tests set it; the sample portal moves it forward. */
export class Clock {
  /** Where days begin and end, whatever the server's or the browser's zone. */
  zone = DEFAULT_ZONE;
  daysAhead = 0;
  private fixedAt: Date | undefined;

  /** The portal's time: deadlines, statuses and records use it. */
  now(): Date {
    return daysAfter(this.wallNow(), this.daysAhead);
  }

  /** Ignores the sample portal's jumps, which must not end anybody's session. */
  wallNow(): Date {
    return this.fixedAt ?? new Date();
  }

  get isStopped(): boolean {
    return this.fixedAt !== undefined;
  }

  dayOf(instant: Date): Day {
    return dayOf(instant, this.zone);
  }

  /** Stops the clock at an instant, or lets it run again. */
  set(instant: Date | undefined): void {
    this.fixedAt = instant;
  }
}

export function daysAfter(instant: Date, days: number): Date {
  return new Date(instant.getTime() + Math.round(days * DAY_MS));
}
