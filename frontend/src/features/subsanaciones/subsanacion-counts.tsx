import type { ReactElement } from 'react';
import { useCountSubsanaciones } from '#api/generated/subsanaciones';
import { Loaded } from '#components/loaded';
import { Facts, Panel } from '#components/panel';
import { formatNumber } from '#lib/numbers';
import { FRESH } from '#lib/query-client';

export function SubsanacionCounts({ convocatoriaId }: { convocatoriaId?: number }): ReactElement {
  const query = useCountSubsanaciones({ convocatoriaId }, FRESH);
  const figure = (count: number): ReactElement => (
    <span className="big-figure figure">{formatNumber(count)}</span>
  );
  return (
    <Loaded query={query}>
      {({ running, overdue, toVerify, closed }) => (
        <Panel>
          <Facts
            compact
            items={{
              'En plazo': figure(running),
              'Plazo terminado': figure(overdue),
              'Por verificar': figure(toVerify),
              Terminadas: figure(closed),
            }}
          />
        </Panel>
      )}
    </Loaded>
  );
}
