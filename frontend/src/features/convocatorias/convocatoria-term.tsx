import type { ReactElement } from 'react';
import type { ConvocatoriaSummaryDto } from '#api/generated/api.schemas';
import { Deadline } from '#components/deadline';
import { TwoLines } from '#components/panel';
import { formatDay } from '#lib/dates';

export function ConvocatoriaTerm({
  convocatoria,
}: {
  convocatoria: ConvocatoriaSummaryDto;
}): ReactElement {
  const { status, opensOn, closes } = convocatoria;
  if (!closes || !opensOn) return <span className="muted">Sin fechas</span>;
  if (convocatoria.lateUntil)
    return (
      <TwoLines detail="Tienes autorización para presentar fuera de plazo.">
        <Deadline deadline={convocatoria.lateUntil} />
      </TwoLines>
    );
  if (status === 'anulada') return <span className="muted">Sin efecto</span>;
  if (status === 'en_curso') return <Deadline deadline={closes} />;
  const ahead = status === 'borrador' || status === 'programada';
  return (
    <TwoLines
      detail={
        <>
          Cierre: <Deadline deadline={closes} settled />
        </>
      }
    >
      <strong>{ahead ? `Desde el ${formatDay(opensOn)}` : 'Plazo terminado'}</strong>
    </TwoLines>
  );
}
