import { divideHalfUp, hundredths } from './decimal.js';

// The browser runs this file too, to show a certificate's hours as its days are corrected.

/** The first and the last day, both included, as `YYYY-MM-DD`. */
export interface Period {
  firstDay: string;
  lastDay: string;
}

const daysIn = ({ firstDay, lastDay }: Period): bigint =>
  BigInt((Date.parse(lastDay) - Date.parse(firstDay)) / 86_400_000 + 1);

/** The hours of the whole execution, in proportion to the days served, to the hundredth and half up. */
export function hoursServed(wholeHours: number, execution: Period, served: Period): number {
  return Number(divideHalfUp(hundredths(wholeHours) * daysIn(served), daysIn(execution))) / 100;
}
