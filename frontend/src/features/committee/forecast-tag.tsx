import { isUnfunded } from 'backend/src/platform/text/award-remarks';
import type { ReactElement } from 'react';
import type { TableRowDto } from '#api/generated/api.schemas';
import { StatusTag, Tag } from '#components/status-tag';

type Forecast = Pick<
  TableRowDto,
  'outcome' | 'awarded' | 'eligible' | 'requested' | 'committeeAmount' | 'position' | 'score'
>;

/** What a project would get if the list were published now. */
export function ForecastTag({ item }: { item: Forecast }): ReactElement {
  const { outcome, awarded, eligible, requested } = item;
  if (outcome === 'pendiente') return <Tag tone="warning">En revisión</Tag>;
  if (isUnfunded(item)) return <Tag tone="info">Sin financiación</Tag>;
  if (outcome === 'concedido')
    return (
      <Tag tone="success">
        {requested === 0 ? 'Con plaza' : awarded < eligible ? 'Financiado en parte' : 'Financiado'}
      </Tag>
    );
  // One that has a position passed, and was denied afterwards.
  if (outcome !== 'denegado' || item.position !== null || item.score === null)
    return <StatusTag of="project" status={outcome} />;
  return (
    <Tag tone="error">
      {eligible > 0 || requested === 0 ? 'No supera la rúbrica' : 'Sin gastos válidos'}
    </Tag>
  );
}
