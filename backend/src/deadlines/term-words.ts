import { spelledDay, spelledOut } from '#platform/clock/days';
import { countedWorkingDays } from '#platform/text/spanish';
import type { NotifiedTerm } from './notified-term.js';

/** Tells its addressee a term that has just been opened. `act` follows «para», as in «aceptarla». */
export function termToldInWords(term: NotifiedTerm, act: string, zone: string): string {
  const end = spelledOut(term.deadline, zone);
  if (!term.fromAccess) return `Tienes hasta el ${end} para ${act}.`;
  return [
    `Tienes ${countedWorkingDays(term.workingDays)} para ${act},`,
    'desde el día siguiente a aquel en que tú o un coautor abráis la notificación en el portal.',
    `Si nadie la abre, cuentan desde el día siguiente al ${spelledDay(term.noticeDay)}:`,
    `el plazo terminará, como muy tarde, el ${end}.`,
  ].join(' ');
}

/** All that the mail and the bell say of a notice whose term waits for its opening. */
export function announcementOf(term: NotifiedTerm, zone: string): string {
  return `Hay una notificación para ti, que aún no has abierto. ${termToldInWords(term, 'atenderla', zone)}`;
}
