import type { ReactElement } from 'react';
import { useCountSubsanaciones } from '#api/generated/subsanaciones';
import { BigFigure } from '#components/big-figure';
import { ListSummary } from '#components/list-summary';
import { Loaded } from '#components/loaded';
import { Facts } from '#components/panel';
import { formatNumber } from '#lib/numbers';
import { FRESH } from '#lib/query-client';

export function SubsanacionCounts({ convocatoriaId }: { convocatoriaId?: number }): ReactElement {
  const query = useCountSubsanaciones({ convocatoriaId }, FRESH);
  const figure = (count: number): ReactElement => <BigFigure>{formatNumber(count)}</BigFigure>;
  return (
    <Loaded query={query}>
      {({ running, overdue, toVerify, closed }) => (
        <ListSummary title="Las subsanaciones, hoy">
          <Facts
            compact
            items={{
              'En plazo': figure(running),
              'Plazo terminado': figure(overdue),
              'Por verificar': figure(toVerify),
              Terminadas: figure(closed),
            }}
          />
        </ListSummary>
      )}
    </Loaded>
  );
}
