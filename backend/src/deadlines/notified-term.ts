import type { EarlierTerm } from '#model/master-records/calendar-change.entity';
import { addDays, type Day, dayOf, endOfDay } from '#platform/clock/days';
import { endOfTerm, type WorkingCalendar } from './terms.js';

/** A term in working days that somebody has been told of. */
export interface NotifiedTerm {
  noticeDay: Day;
  workingDays: number;
  addedDays: number;
  deadline: Date;
  deadlineIsProvisional: boolean;
  /** It runs from the opening of its notice. Until then, `noticeDay` is the latest that it can be. */
  fromAccess?: boolean;
}

export type Moved = Pick<NotifiedTerm, 'addedDays' | 'deadline' | 'deadlineIsProvisional'> &
  Partial<Pick<NotifiedTerm, 'noticeDay'>>;

export function notifiedAt(
  at: Date,
  workingDays: number,
  calendar: WorkingCalendar,
  zone: string,
): NotifiedTerm {
  const noticeDay = dayOf(at, zone);
  const { dueDate, provisional } = endOfTerm(
    noticeDay,
    { amount: workingDays, unit: 'habiles' },
    calendar,
  );
  return {
    noticeDay,
    workingDays,
    addedDays: 0,
    deadline: endOfDay(dueDate, zone),
    deadlineIsProvisional: provisional,
  };
}

/** A notice that nobody opens in this many calendar days counts as served (article 43.2 of Ley 39/2015). */
export const DAYS_TO_OPEN = 10;

/** A term that waits for its notice to be opened, at the latest that it can end. */
export function notifiedOnAccess(
  at: Date,
  workingDays: number,
  calendar: WorkingCalendar,
  zone: string,
): NotifiedTerm {
  const lastDay = addDays(dayOf(at, zone), DAYS_TO_OPEN);
  return { ...notifiedAt(endOfDay(lastDay, zone), workingDays, calendar, zone), fromAccess: true };
}

/** Whether opening its notice today would bring the term forward. */
export function awaitsOpening({ fromAccess, noticeDay }: NotifiedTerm, today: Day): boolean {
  return Boolean(fromAccess) && today < noticeDay;
}

/** The term once its notice is opened. It keeps the days that an outage has added meanwhile. */
export function openedAt(
  { workingDays, addedDays }: NotifiedTerm,
  at: Date,
  calendar: WorkingCalendar,
  zone: string,
): Moved {
  const { noticeDay, deadline, deadlineIsProvisional } = notifiedAt(
    at,
    workingDays + addedDays,
    calendar,
    zone,
  );
  return { noticeDay, addedDays, deadline, deadlineIsProvisional };
}

/** The term counted again on today's calendar. A notified deadline only ever moves later. */
export function recounted(
  { noticeDay, workingDays, addedDays, deadline, deadlineIsProvisional }: NotifiedTerm,
  calendar: WorkingCalendar,
  zone: string,
): Moved {
  // Then it ended under another zone: the portal's changes only while no term is running.
  if (deadline < endOfDay(dayOf(deadline, zone), zone))
    return { addedDays, deadline, deadlineIsProvisional };

  const counted = endOfTerm(
    noticeDay,
    { amount: workingDays + addedDays, unit: 'habiles' },
    calendar,
  );
  // The notified day may stand although a holiday has gone, and may itself have become one.
  const notified = endOfTerm(dayOf(deadline, zone), { amount: 0, unit: 'naturales' }, calendar);
  const { dueDate } = counted.dueDate > notified.dueDate ? counted : notified;
  return {
    addedDays,
    deadline: endOfDay(dueDate, zone),
    deadlineIsProvisional: counted.provisional || notified.provisional,
  };
}

/** The days are added to the deadline as notified, so that each of them is a real gain. */
export function lengthened(
  term: NotifiedTerm,
  workingDays: number,
  calendar: WorkingCalendar,
  zone: string,
): Moved {
  const { dueDate, provisional } = endOfTerm(
    dayOf(term.deadline, zone),
    { amount: workingDays, unit: 'habiles' },
    calendar,
  );
  return {
    addedDays: term.addedDays + workingDays,
    deadline: endOfDay(dueDate, zone),
    deadlineIsProvisional: provisional || term.deadlineIsProvisional,
  };
}

const COUNTED_FROM = ['noticeDay', 'workingDays', 'addedDays'] as const;

type Count = Pick<EarlierTerm, (typeof COUNTED_FROM)[number]>;

/** It has been neither opened anew nor extended in between. */
export function isSameTerm(one: Count, other: Count): boolean {
  return COUNTED_FROM.every((field) => one[field] === other[field]);
}

/** Whoever loses days that they had been told of keeps this many working days to act. */
const WORKING_DAYS_AFTER_TAKING_BACK = 3;

/**
 * The term without the days that a mistaken holiday gave it, as far as is fair. `earlier` is how it
 * stood before the mistake. Undefined if it has to stay, as when it has been extended since.
 */
export function takenBack(
  term: NotifiedTerm,
  earlier: Omit<EarlierTerm, 'key'>,
  { calendar, today, zone }: { calendar: WorkingCalendar; today: Day; zone: string },
): Moved | undefined {
  if (!isSameTerm(term, earlier)) return undefined;
  const counted = recounted({ ...term, deadline: endOfDay(earlier.lastDay, zone) }, calendar, zone);
  const soonest = notifiedAt(endOfDay(today, zone), WORKING_DAYS_AFTER_TAKING_BACK, calendar, zone);
  const { deadline } = counted.deadline > soonest.deadline ? counted : soonest;
  return deadline < term.deadline ? { ...counted, deadline } : undefined;
}
