import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { DeliveryDto, FilingDto } from '#api/generated/api.schemas';
import { useGetDelivery } from '#api/generated/deliveries';
import { Callout } from '#components/callout';
import { Deadline } from '#components/deadline';
import { LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { Facts, Panel } from '#components/panel';
import { StatusTag } from '#components/status-tag';
import { SentFiling } from '#features/ejecucion/filing-fields';
import { OpenedNotices } from '#features/official/opened-notices';
import { Requested } from '#features/subsanaciones/subsanacion-frame';
import { FilingReceipt } from '#forms/filing/filing-answers';
import { TargetComparison } from '#forms/target-comparison';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useRouteId } from '#lib/use-route-id';
import { DeliveryActions } from './delivery-actions';
import { DeliveryForm } from './delivery-form';

export default function DeliveryPage(): ReactElement {
  const query = useGetDelivery(useRouteId(), FRESH);
  return <LoadedPage query={query}>{(delivery) => <Delivery delivery={delivery} />}</LoadedPage>;
}

function Delivery({ delivery }: { delivery: DeliveryDto }): ReactElement {
  const { id, title, status, project, term, reviewer, report, receipts, note, actions } = delivery;
  return (
    <Page
      title={title}
      trail={[
        ['Proyectos', paths.projects],
        [project.name, paths.project(project.id, 'ejecucion')],
      ]}
      lead={<StatusTag of="delivery" status={status} />}
    >
      {delivery.isAuthor && <OpenedNotices projectId={project.id} shown={[paths.delivery(id)]} />}
      <Panel>
        <Facts
          items={{
            Proyecto: <Link to={paths.project(project.id, 'ejecucion')}>{project.name}</Link>,
            Plazo: term && <Deadline deadline={term} />,
            Revisa: reviewer?.name ?? (actions.assignReviewer && 'La coordinación'),
          }}
        />
        {term?.expired && actions.write && (
          <Callout type="error">
            El plazo ha terminado. Aún puedes presentarla, pero constará como fuera de plazo.
          </Callout>
        )}
        {note && <p className="quote prose">{note}</p>}
        {receipts.map((receipt, index) => (
          <FilingReceipt
            key={receipt.id}
            projectId={project.id}
            receipt={receipt}
            label={index === 0 ? 'Entrega en PDF' : `Corrección ${index} en PDF`}
          />
        ))}
        <DeliveryActions delivery={delivery} />
      </Panel>
      {actions.write ? (
        <DeliveryForm key={receipts.length} delivery={delivery} />
      ) : (
        report && (
          <>
            <Corrections delivery={delivery} report={report} />
            <SentFiling projectId={project.id} filing={report} />
          </>
        )
      )}
    </Page>
  );
}

/** What was asked for and, once it has come back, what changed. */
function Corrections({
  delivery: { project, status, corrections, previous },
  report,
}: {
  delivery: DeliveryDto;
  report: FilingDto;
}): ReactNode {
  if (status !== 'devuelta' && status !== 'presentada') return null;
  const isAnswered = status === 'presentada' && previous;
  const versions = {
    projectId: project.id,
    form: report.form,
    before: isAnswered ? previous : report.content,
    after: isAnswered ? report.content : null,
  };
  return corrections.map((item) => (
    <Panel key={item.target} title={`Corrección pedida: ${item.label}`}>
      <Requested item={item} />
      {isAnswered && <TargetComparison versions={versions} target={item.target} />}
    </Panel>
  ));
}
