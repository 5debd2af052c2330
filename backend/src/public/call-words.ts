import { CONVOCATORIA_LABELS } from '#convocatorias/exports/columns';
import { Clock } from '#platform/clock/clock';
import { daysBetween, spelledDay, spelledOut } from '#platform/clock/days';
import { formatEuros } from '#platform/text/spanish';
import { PublicConvocatoriaSummaryDto } from './public.dto.js';

export function termInBrief(
  { status, opensOn, closesAt }: PublicConvocatoriaSummaryDto,
  zone: string,
): string {
  const close = spelledOut(closesAt, zone);
  if (status === 'anulada') return 'Esta convocatoria se ha anulado.';
  if (status === 'programada')
    return `Se abre el ${spelledDay(opensOn)}, y admite proyectos hasta el ${close}.`;
  return status === 'en_curso'
    ? `Admite proyectos hasta el ${close}.`
    : `El plazo terminó el ${close}.`;
}

export function callInBrief(convocatoria: PublicConvocatoriaSummaryDto, zone: string): string {
  const credit = convocatoria.credit > 0 ? ` Crédito: ${formatEuros(convocatoria.credit)}.` : '';
  return `${CONVOCATORIA_LABELS[convocatoria.status]}. ${termInBrief(convocatoria, zone)}${credit}`;
}

/** It is empty unless the call is open. */
export function timeLeft({ status, closesOn }: PublicConvocatoriaSummaryDto, clock: Clock): string {
  if (status !== 'en_curso') return '';
  const days = daysBetween(clock.dayOf(clock.now()), closesOn);
  return ['Hoy es el último día', 'Termina mañana'][days] ?? `Quedan ${days} días`;
}
