import type { ReactElement } from 'react';
import type { ListKind, Outcome } from '#api/generated/api.schemas';
import { StatusTag, Tag } from '#components/status-tag';

/** A provisional list grants nothing: it proposes. */
export function OutcomeTag({ kind, outcome }: { kind: ListKind; outcome: Outcome }): ReactElement {
  if (outcome === 'pendiente') return <Tag tone="warning">Pendiente</Tag>;
  return kind === 'provisional' && outcome === 'concedido' ? (
    <Tag tone="success">Propuesto para ayuda</Tag>
  ) : (
    <StatusTag of="project" status={outcome} />
  );
}
