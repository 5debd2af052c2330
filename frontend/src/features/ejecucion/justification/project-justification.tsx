import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { JustificationDto } from '#api/generated/api.schemas';
import { useGetJustification } from '#api/generated/justification';
import { Callout } from '#components/callout';
import { BigMoney } from '#components/credit-figures';
import { Deadline } from '#components/deadline';
import { Loaded } from '#components/loaded';
import { Facts, Panel } from '#components/panel';
import { Tag, type Tone } from '#components/status-tag';
import { ProjectCertificates } from '#features/ejecucion/certificates/project-certificates';
import { SentFiling } from '#features/ejecucion/filing-fields';
import { OpenedNotices } from '#features/official/opened-notices';
import { Conditions } from '#features/resoluciones/published-result';
import { FilingReceipt } from '#forms/filing/filing-answers';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { Balance } from './balance';
import { JustificationForm } from './justification-form';
import { ReviewActions } from './review-actions';
import { VerifyCorrections } from './verify-corrections';

export function justificationStatus(
  status: JustificationDto['status'],
  isReturned: boolean,
): [string, Tone] {
  if (status === 'aceptado') return ['Sin presentar', 'warning'];
  if (status === 'cerrado') return ['Aprobada', 'success'];
  if (status === 'incumplido') return ['No justificada', 'error'];
  return isReturned ? ['Pendiente de corregir', 'warning'] : ['En revisión', 'info'];
}

export function ProjectJustification({
  projectId,
  isAuthor,
}: {
  projectId: number;
  isAuthor: boolean;
}): ReactElement {
  const query = useGetJustification(projectId, FRESH);
  return (
    <Loaded query={query}>
      {(justification) => {
        const { report, request: subsanacion, balance, status, actions } = justification;
        return (
          <div className="stack">
            {isAuthor && (
              <OpenedNotices
                projectId={projectId}
                shown={[
                  paths.project(projectId, 'justificacion'),
                  subsanacion ? paths.subsanacion(subsanacion.id) : undefined,
                ]}
              />
            )}
            <Overview justification={justification} />
            {status === 'cerrado' && <ProjectCertificates projectId={projectId} />}
            {actions.write ? (
              <JustificationForm
                key={subsanacion?.id}
                projectId={projectId}
                send={actions.send}
                subsanacion={subsanacion}
              />
            ) : (
              <>
                {subsanacion?.actions.verify?.allowed && (
                  <VerifyCorrections justification={justification} subsanacion={subsanacion} />
                )}
                {report && <Balance balance={balance} />}
                {report && <SentFiling projectId={projectId} filing={report} />}
              </>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}

function Overview({ justification }: { justification: JustificationDto }): ReactElement {
  const {
    projectId,
    status,
    term,
    request: subsanacion,
    reviewer,
    balance,
    receipts,
    approvedAmount,
    closingNote,
    conditions,
    actions,
  } = justification;
  const [label, tone] = justificationStatus(
    justification.status,
    subsanacion?.status === 'pendiente',
  );
  const due =
    subsanacion?.status === 'pendiente' ? subsanacion.term : status === 'aceptado' && term;
  const hasMoney = balance.sections.length > 0;
  const barred = subsanacion?.actions.verify?.reason;
  return (
    <Panel title="Justificación de la ayuda" extra={<Tag tone={tone}>{label}</Tag>}>
      <Facts
        items={{
          Ayuda: hasMoney ? <BigMoney cents={balance.awarded} /> : 'Sin dotación económica',
          'Se da por justificado': hasMoney && approvedAmount !== null && (
            <BigMoney cents={approvedAmount} />
          ),
          'Sin justificar': hasMoney && approvedAmount !== null && (
            <BigMoney cents={balance.awarded - approvedAmount} />
          ),
          Plazo: due ? <Deadline deadline={due} /> : status === 'aceptado' && 'Sin fecha fijada',
          Revisa: reviewer?.name ?? (actions.assignReviewer && 'Sin corrector'),
        }}
      />
      {due && due.expired && actions.write && (
        <Callout type="error">
          El plazo ha terminado. Aún puedes presentarla, pero constará como fuera de plazo.
        </Callout>
      )}
      {barred && <Callout type="warning">{barred}</Callout>}
      {(status === 'incumplido' || (approvedAmount ?? Infinity) < balance.awarded) && hasMoney && (
        <p>
          Lo que no se justifica no se cobra, y se devuelve si ya se había cobrado.{' '}
          <Link className="in-text" to={paths.project(projectId, 'ejecucion')}>
            Ver la parte de cada centro
          </Link>
        </p>
      )}
      <Conditions text={conditions} />
      {closingNote && <p className="quote prose">{closingNote}</p>}
      {receipts.map((receipt, index) => (
        <FilingReceipt
          key={receipt.id}
          projectId={projectId}
          receipt={receipt}
          label={index === 0 ? 'Justificación en PDF' : `Corrección ${index} en PDF`}
        />
      ))}
      <ReviewActions justification={justification} />
    </Panel>
  );
}
