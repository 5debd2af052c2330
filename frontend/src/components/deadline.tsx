import type { ReactElement } from 'react';
import type { DeadlineDto } from '#api/generated/api.schemas';
import { formatDateTime, zoneName } from '#lib/dates';
import { usePortal } from '#lib/portal';

const URGENT_DAYS = 3;

function timeLeft({ expired, daysLeft, inWorkingDays, latestPossible }: DeadlineDto): string {
  if (latestPossible) return 'Como muy tarde';
  if (expired) return 'Plazo terminado';
  if (daysLeft === 0) return 'Termina hoy';
  if (daysLeft === 1) return inWorkingDays ? 'Queda 1 día hábil' : 'Termina mañana';
  return `Quedan ${daysLeft} días${inWorkingDays ? ' hábiles' : ''}`;
}

interface Props {
  deadline: DeadlineDto;
  /** Whether nothing is due any more, so that a past deadline is not shown as a warning. */
  settled?: boolean;
}

export function Deadline({ deadline, settled }: Props): ReactElement {
  const { zone } = usePortal();
  if (settled) return <Instant at={deadline.at} withZone />;
  const urgency = deadline.expired
    ? 'error'
    : deadline.daysLeft <= URGENT_DAYS
      ? 'warning'
      : undefined;
  return (
    <span className="deadline two-lines" data-tone={urgency}>
      <strong>{timeLeft(deadline)}</strong>
      <time dateTime={deadline.at} className="muted small">
        {formatDateTime(deadline.at, zone)} ({zoneName(zone)})
      </time>
      {deadline.latestPossible && (
        <span className="muted small">El plazo empieza al abrir la notificación.</span>
      )}
      {deadline.provisional && (
        <span className="muted small">Fecha provisional: faltan los festivos de ese año.</span>
      )}
    </span>
  );
}

export function Instant({ at, withZone }: { at: string; withZone?: boolean }): ReactElement {
  const { zone } = usePortal();
  return (
    <time dateTime={at}>
      {formatDateTime(at, zone)}
      {withZone && ` (${zoneName(zone)})`}
    </time>
  );
}
