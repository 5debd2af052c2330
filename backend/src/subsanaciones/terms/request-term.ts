import { endOfTerm, type WorkingCalendar } from '../../deadlines/terms.js';
import type { Subsanacion } from '../../model/subsanaciones/subsanacion.entity.js';
import { dayOf, endOfDay } from '../../platform/clock/days.js';

export type RequestTerm = Pick<
  Subsanacion,
  'noticeDay' | 'workingDays' | 'addedDays' | 'deadline' | 'deadlineIsProvisional'
>;
type Moved = Pick<Subsanacion, 'addedDays' | 'deadline' | 'deadlineIsProvisional'>;

/** The term counted again on today's calendar. A notified deadline only ever moves later. */
export function recounted(
  { noticeDay, workingDays, addedDays, deadline, deadlineIsProvisional }: RequestTerm,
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
  term: RequestTerm,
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
