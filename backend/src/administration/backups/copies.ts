// The folder itself says which daily copies there are, so one that has been deleted stops counting.
import { DateTime } from 'luxon';
import { addDays, dayOf, hourOf } from '#platform/clock/days';

const DUE_HOUR = 3;
const STAMP = "yyyy-MM-dd'T'HHmmss'Z'";
const NAME = /^red-fp-([0-9a-f]{8})-([\dT-]+Z)(-incompleta)?\.zip(?:\.age)?$/;

/** The last copy of each of the latest days, weeks and months that have one is kept. */
const KEPT = { day: 7, week: 4, month: 3 } as const;

export interface Copy {
  name: string;
  madeAt: Date;
  /** False if some stored file was already missing or altered. */
  isWhole: boolean;
}

export function copyName(
  tag: string,
  { madeAt, isWhole, isEncrypted }: Omit<Copy, 'name'> & { isEncrypted: boolean },
): string {
  const stamp = DateTime.fromJSDate(madeAt, { zone: 'utc' }).toFormat(STAMP);
  return `red-fp-${tag}-${stamp}${isWhole ? '' : '-incompleta'}.zip${isEncrypted ? '.age' : ''}`;
}

/** This portal's copies among a folder's names, newest first. It never counts or removes another's. */
export function copiesAmong(names: readonly string[], tag: string): Copy[] {
  const copies = names.flatMap((name) => {
    const [, owner, stamp = '', fault] = NAME.exec(name) ?? [];
    const madeAt = DateTime.fromFormat(stamp, STAMP, { zone: 'utc' });
    return owner === tag && madeAt.isValid
      ? { name, madeAt: madeAt.toJSDate(), isWhole: !fault }
      : [];
  });
  return copies.sort((a, b) => b.madeAt.getTime() - a.madeAt.getTime());
}

/** A copy is due when none has been made since 03:00 last came round. */
export function isDue([latest]: readonly Copy[], now: Date, zone: string): boolean {
  const nightOf = (instant: Date): string =>
    addDays(dayOf(instant, zone), hourOf(instant, zone) < DUE_HOUR ? -1 : 0);
  return !latest || nightOf(latest.madeAt) < nightOf(now);
}

/** The newest whole copy always stays, since it may be the only one with a file that is now lost. */
export function surplusOf(copies: readonly Copy[], zone: string): Copy[] {
  const kept = new Set([copies.find(({ isWhole }) => isWhole)]);
  for (const [unit, most] of Object.entries(KEPT) as [keyof typeof KEPT, number][]) {
    const periods = new Set<number>();
    for (const copy of copies) {
      const period = DateTime.fromJSDate(copy.madeAt, { zone }).startOf(unit).toMillis();
      if (periods.has(period) || periods.size === most) continue;
      periods.add(period);
      kept.add(copy);
    }
  }
  return copies.filter((copy) => !kept.has(copy));
}
