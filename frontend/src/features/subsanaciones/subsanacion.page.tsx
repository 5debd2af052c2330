import { Alert } from 'antd';
import { type ReactElement, useEffect } from 'react';
import type { SubsanacionDto } from '#api/generated/api.schemas';
import { getDownloadReceiptUrl, useGetProject } from '#api/generated/proyectos';
import {
  useCancelSubsanacion,
  useExpireSubsanacion,
  useGetSubsanacion,
} from '#api/generated/subsanaciones';
import { ActionButton, LinkButton } from '#components/action-button';
import { ConfirmAction } from '#components/confirm-action';
import { PdfButton } from '#components/file-link';
import { Loaded, LoadedPage, PageSkeleton } from '#components/loaded';
import { Panel } from '#components/panel';
import { isOwnProject } from '#components/project-content/use-project-draft';
import { Tag } from '#components/status-tag';
import { FRESH } from '#lib/query-client';
import { useRouteId } from '#lib/use-route-id';
import { JustificationForm } from '#features/justificacion/justification-form';
import { AnswerForm } from './answer-form';
import { Comparison } from './comparison';
import { AskExtension } from './extension';
import { dismissPending } from './pending/use-pending';
import { Requested, SubsanacionFrame, verifyPath } from './subsanacion-frame';

export default function SubsanacionPage(): ReactElement {
  const query = useGetSubsanacion(useRouteId(), FRESH);
  return (
    <LoadedPage query={query}>
      {(subsanacion) =>
        subsanacion.actions.respond ? (
          <Answering subsanacion={subsanacion} />
        ) : (
          <Reading subsanacion={subsanacion} />
        )
      }
    </LoadedPage>
  );
}

function Answering({ subsanacion }: { subsanacion: SubsanacionDto }): ReactElement {
  const query = useGetProject(subsanacion.projectId, FRESH);
  useEffect(() => dismissPending([subsanacion.id]), [subsanacion.id]);
  return (
    <SubsanacionFrame
      subsanacion={subsanacion}
      title={
        subsanacion.kind === 'reformulacion' ? 'Reformular el presupuesto' : 'Completar subsanación'
      }
      actions={<AskExtension subsanacion={subsanacion} />}
    >
      {subsanacion.kind === 'justificacion' ? (
        <JustificationForm
          projectId={subsanacion.projectId}
          send={subsanacion.actions.respond}
          subsanacion={subsanacion}
        />
      ) : query.isFetchedAfterMount ? (
        <Loaded query={query}>
          {(project) =>
            isOwnProject(project) && <AnswerForm subsanacion={subsanacion} project={project} />
          }
        </Loaded>
      ) : (
        <PageSkeleton />
      )}
    </SubsanacionFrame>
  );
}

function Reading({ subsanacion }: { subsanacion: SubsanacionDto }): ReactElement {
  const { id, kind, projectId, project, status, items, actions, receiptVersion, waitingItems } =
    subsanacion;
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
        action={kind === 'solicitud' ? undefined : actions.expire}
        danger
        label="Dar por vencida"
        question="¿Dar la subsanación por vencida?"
        consequence="Ya no se podrá responder, y contará lo que se había presentado antes. El proyecto conserva su ayuda."
        done="Subsanación vencida"
        onConfirm={() => expire.mutateAsync({ id })}
      />
      <ConfirmAction
        action={kind === 'solicitud' ? actions.expire : undefined}
        danger
        label="Declarar el desistimiento"
        question="¿Dar la solicitud por desistida?"
        consequence={`La subsanación quedará vencida y «${project.title}» dejará de participar en la convocatoria. Se notificará, y se puede readmitir hasta la resolución.`}
        done="Solicitud desistida"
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
        <LinkButton type="primary" to={`/proyectos/${projectId}?vista=revision`}>
          Abrir otra ronda
        </LinkButton>
      )}
      {kind === 'justificacion' && !actions.verify && (
        <LinkButton to={`/proyectos/${projectId}?vista=justificacion`}>
          Ver la justificación
        </LinkButton>
      )}
      <ActionButton action={actions.verify} type="primary" to={verifyPath(subsanacion)}>
        Verificar
      </ActionButton>
    </>
  );
  return (
    <SubsanacionFrame subsanacion={subsanacion} title="Subsanación" actions={buttons}>
      {status === 'respondida' && !actions.verify && (
        <Alert
          type="success"
          showIcon
          title="La respuesta está registrada y pendiente de verificar."
        />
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
          {kind !== 'justificacion' && <Comparison subsanacion={subsanacion} item={item} />}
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
