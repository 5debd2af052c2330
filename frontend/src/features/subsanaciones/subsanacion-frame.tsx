import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type {
  SubsanacionDto,
  SubsanacionItemDto,
  SubsanacionSummaryDto,
} from '#api/generated/api.schemas';
import { Deadline, Instant } from '#components/deadline';
import { Page } from '#components/page';
import { Facts, Panel } from '#components/panel';
import { StatusTag, Tag } from '#components/status-tag';
import { ExtensionNotice } from './extension';
import './subsanaciones.css';

const KIND_LABELS = { reformulacion: 'Reformulación', justificacion: 'De la justificación' };

/** A final report's corrections are verified beside the report. */
export function verifyPath({ id, projectId, kind }: SubsanacionSummaryDto): string {
  return kind === 'justificacion'
    ? `/proyectos/${projectId}?vista=justificacion`
    : `/subsanaciones/verificar/${id}`;
}

export function SubsanacionStatus({
  subsanacion,
}: {
  subsanacion: SubsanacionSummaryDto;
}): ReactElement {
  return (
    <span className="row">
      {subsanacion.status === 'rechazada' && subsanacion.items.some(({ accepted }) => accepted) ? (
        <Tag tone="warning">Rechazada en parte</Tag>
      ) : (
        <StatusTag of="subsanacion" status={subsanacion.status} />
      )}
      {subsanacion.actions.decideExtension?.allowed && <Tag tone="info">Pide más plazo</Tag>}
      {subsanacion.kind !== 'solicitud' && <Tag>{KIND_LABELS[subsanacion.kind]}</Tag>}
      {subsanacion.round > 1 && <Tag>Ronda {subsanacion.round}</Tag>}
      {subsanacion.answeredLate && <Tag tone="error">Fuera de plazo</Tag>}
    </span>
  );
}

export function Requested({ item }: { item: SubsanacionItemDto }): ReactElement {
  return (
    <div className="requested">
      <strong>Qué hay que corregir</strong>
      <p className="prose">{item.message}</p>
    </div>
  );
}

interface Props {
  subsanacion: SubsanacionDto;
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** What every page of one subsanación shows above its items. */
export function SubsanacionFrame({ subsanacion, title, actions, children }: Props): ReactElement {
  const { project, status, term, createdAt, respondedAt, closingReason } = subsanacion;
  return (
    <Page
      narrow
      title={title}
      trail={[['Subsanaciones', '/subsanaciones']]}
      lead={<SubsanacionStatus subsanacion={subsanacion} />}
      actions={actions}
    >
      <Panel>
        <Facts
          items={{
            Proyecto: <Link to={`/proyectos/${project.id}`}>{project.title}</Link>,
            Solicitada: <Instant at={createdAt} />,
            Plazo: <Deadline deadline={term} settled={status !== 'pendiente'} />,
            Respondida: respondedAt && <Instant at={respondedAt} />,
            'Por qué terminó': closingReason,
          }}
        />
        {status === 'pendiente' && <p>{subsanacion.ifUnanswered}</p>}
      </Panel>
      <ExtensionNotice subsanacion={subsanacion} />
      {children}
    </Page>
  );
}
