// Dates and amounts reach the model already worked out and written, so that it has only to copy them.
import type { DeadlineDto } from '#deadlines/deadline.dto';
import { spelledOut } from '#platform/clock/days';
import { counted, countedWorkingDays, formatEuros } from '#platform/text/spanish';

export function spelledDeadline(deadline: DeadlineDto, zone: string): string {
  const provisional = deadline.provisional ? '; la fecha es provisional' : '';
  if (deadline.latestPossible)
    return `Como muy tarde, ${spelledOut(deadline.at, zone)}; la notificación está sin abrir, y el plazo empieza al abrirla${provisional}`;
  return `${spelledOut(deadline.at, zone)}; ${timeLeft(deadline)}${provisional}`;
}

function timeLeft({ expired, daysLeft, inWorkingDays }: DeadlineDto): string {
  if (expired) return 'el plazo ha terminado';
  if (daysLeft === 0) return inWorkingDays ? 'no queda ningún otro día hábil' : 'termina hoy';
  const days = inWorkingDays ? countedWorkingDays(daysLeft) : counted(daysLeft, 'día', 'días');
  return `${daysLeft === 1 ? 'queda' : 'quedan'} ${days}`;
}

export function againstCap(total: number, cap: number | null): string {
  if (cap === null) return `${formatEuros(total)}, sin tope propio`;
  const margin = total > cap ? 'lo supera en' : 'quedan';
  return `${formatEuros(total)} de un tope de ${formatEuros(cap)}; ${margin} ${formatEuros(Math.abs(cap - total))}`;
}
