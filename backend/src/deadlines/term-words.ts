import { spelledDay, spelledOut } from '#platform/clock/days';
import { countedWorkingDays } from '#platform/text/spanish';
import type { NotifiedTerm } from './notified-term.js';

/** Tells its addressee a term that has just been opened. `act` follows «para», as in «aceptarla». */
export function termToldInWords(term: NotifiedTerm, act: string, zone: string): string {
  const end = spelledOut(term.deadline, zone);
  if (!term.fromAccess) return `Tienes hasta el ${end} para ${act}.`;
  return `Tienes ${countedWorkingDays(term.workingDays)} para ${act}, desde el día siguiente a aquel en que tú o un coautor abráis esta notificación. Si nadie la abre, cuentan desde el día siguiente al ${spelledDay(term.noticeDay)}: el plazo terminará, como muy tarde, el ${end}.`;
}
