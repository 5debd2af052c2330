import { type ReactElement, useEffect } from 'react';
import type { SubsanacionDto } from '#api/generated/api.schemas';
import { getDownloadReceiptUrl, useGetProject } from '#api/generated/proyectos';
import {
  useCancelSubsanacion,
  useExpireSubsanacion,
  useGetSubsanacion,
} from '#api/generated/subsanaciones';
import { ActionButton, LinkButton } from '#components/action-button';
import { Callout } from '#components/callout';
import { ConfirmAction } from '#components/confirm-action';
import { PdfButton } from '#components/file-link';
import { Loaded, LoadedPage } from '#components/loaded';
import { Panel } from '#components/panel';
import { Tag } from '#components/status-tag';
import { JustificationForm } from '#features/ejecucion/justification/justification-form';
import { OpenedNotices } from '#features/official/opened-notices';
import { AnswerForm } from '#features/subsanaciones/answer-form';
import { Comparison } from '#features/subsanaciones/comparison';
import { AskExtension } from '#features/subsanaciones/extension';
import { dismissPending } from '#features/subsanaciones/pending/use-pending';
import { Requested, SubsanacionFrame } from '#features/subsanaciones/subsanacion-frame';
import { SUBSANACION_KINDS } from '#features/subsanaciones/subsanacion-kinds';
import { isOwnProject } from '#forms/own-project';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { AUTHORS } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { useRouteId } from '#lib/use-route-id';

export default function SubsanacionPage(): ReactElement {
  const query = useGetSubsanacion(useRouteId(), FRESH);
  return (
    <LoadedPage query={query}>
      {(subsanacion) =>
        subsanacion.actions.respond ? (
          <Answering subsanacion={subsanacion} />
        ) : (
          <Summary subsanacion={subsanacion} />
        )
      }
    </LoadedPage>
  );
}

function Answering({ subsanacion }: { subsanacion: SubsanacionDto }): ReactElement {
  const query = useGetProject(subsanacion.projectId, FRESH);
  const { toAnswer, corrects } = SUBSANACION_KINDS[subsanacion.kind];
  useEffect(() => dismissPending([subsanacion.id]), [subsanacion.id]);
  return (
    <SubsanacionFrame
      subsanacion={subsanacion}
      title={toAnswer}
      actions={<AskExtension subsanacion={subsanacion} />}
    >
      <OpenedNotices
        projectId={subsanacion.projectId}
        shown={[paths.subsanacion(subsanacion.id)]}
      />
      {corrects === 'report' ? (
        <JustificationForm
          projectId={subsanacion.projectId}
          send={subsanacion.actions.respond}
          subsanacion={subsanacion}
        />
      ) : (
        <Loaded fresh query={query}>
          {(project) =>
            isOwnProject(project) && <AnswerForm subsanacion={subsanacion} project={project} />
          }
        </Loaded>
      )}
    </SubsanacionFrame>
  );
}

function Summary({ subsanacion }: { subsanacion: SubsanacionDto }): ReactElement {
  const { id, kind, projectId, project, status, items, actions, receiptVersion, waitingItems } =
    subsanacion;
  const { corrects, expiry, verifyPath } = SUBSANACION_KINDS[kind];
  const isAuthorRole = useActsAs(AUTHORS);
  const expire = useExpireSubsanacion();
  const cancel = useCancelSubsanacion();
  const buttons = (
    <>
      <ConfirmAction
        action={actions.cancel}
        danger
        label="Cancelar la subsanación"
        question="¿Cancelar esta subsanación?"
        consequence="Ya no se podrá responder. Su texto queda en el historial del proyecto."
        asksReason
        done="Subsanación cancelada"
        onConfirm={(reason) => cancel.mutateAsync({ id, data: { reason } })}
      />
      <ConfirmAction
        action={actions.expire}
        danger
        {...expiry(project.title)}
        onConfirm={() => expire.mutateAsync({ id })}
      />
      {receiptVersion && (
        <PdfButton
          url={(role) => getDownloadReceiptUrl(projectId, { version: receiptVersion, role })}
        >
          Justificante
        </PdfButton>
      )}
      {waitingItems > 0 && status !== 'pendiente' && status !== 'respondida' && (
        <LinkButton type="primary" to={paths.project(projectId, 'revision')}>
          Abrir otra ronda
        </LinkButton>
      )}
      {corrects === 'report' && !actions.verify && (
        <LinkButton to={paths.project(projectId, 'justificacion')}>Ver la justificación</LinkButton>
      )}
      <ActionButton action={actions.verify} type="primary" to={verifyPath(subsanacion)}>
        Verificar
      </ActionButton>
    </>
  );
  return (
    <SubsanacionFrame subsanacion={subsanacion} title="Subsanación" actions={buttons}>
      {isAuthorRole && <OpenedNotices projectId={projectId} shown={[paths.subsanacion(id)]} />}
      {status === 'respondida' && !actions.verify && (
        <Callout type="success">La respuesta está registrada y pendiente de verificar.</Callout>
      )}
      {items.map((item) => (
        <Panel
          key={item.id}
          title={item.label}
          extra={
            item.accepted !== null && (
              <Tag tone={item.accepted ? 'success' : 'error'}>
                {item.accepted ? 'Aceptado' : 'Rechazado'}
              </Tag>
            )
          }
        >
          <Requested item={item} />
          {corrects === 'application' && <Comparison subsanacion={subsanacion} item={item} />}
          {item.verifierComment && (
            <p className="prose">
              <strong>Motivo:</strong> {item.verifierComment}
            </p>
          )}
        </Panel>
      ))}
    </SubsanacionFrame>
  );
}
