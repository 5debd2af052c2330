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
import { paths } from '#lib/paths';
import { ExtensionNotice } from './extension';
import { SUBSANACION_KINDS } from './subsanacion-kinds';
import './subsanaciones.css';

export function SubsanacionStatus({
  subsanacion,
}: {
  subsanacion: SubsanacionSummaryDto;
}): ReactElement {
  const { tag } = SUBSANACION_KINDS[subsanacion.kind];
  return (
    <span className="row">
      {subsanacion.status === 'rechazada' && subsanacion.items.some(({ accepted }) => accepted) ? (
        <Tag tone="warning">Rechazada en parte</Tag>
      ) : (
        <StatusTag of="subsanacion" status={subsanacion.status} />
      )}
      {subsanacion.actions.decideExtension?.allowed && <Tag tone="info">Pide más plazo</Tag>}
      {tag && <Tag>{tag}</Tag>}
      {subsanacion.round > 1 && <Tag>Ronda {subsanacion.round}</Tag>}
      {subsanacion.answeredLate && <Tag tone="error">Fuera de plazo</Tag>}
    </span>
  );
}

export function Requested({ item }: { item: Pick<SubsanacionItemDto, 'message'> }): ReactElement {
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
      trail={[['Subsanaciones', paths.subsanaciones]]}
      lead={<SubsanacionStatus subsanacion={subsanacion} />}
      actions={actions}
    >
      <Panel>
        <Facts
          items={{
            Proyecto: <Link to={paths.project(project.id)}>{project.title}</Link>,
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
