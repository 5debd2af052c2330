import { Alert } from 'antd';
import type { ReactElement } from 'react';
import type { ProjectDto } from '#api/generated/api.schemas';
import { useDiscardProjectChanges } from '#api/generated/proyectos';
import { LinkButton } from '#components/action-button';
import { Callout } from '#components/callout';
import { ConfirmAction } from '#components/confirm-action';
import { SUBSANACION_KINDS } from '#features/subsanaciones/subsanacion-kinds';
import { paths } from '#lib/paths';

/** What the reader must not overlook about a project. */
export function ProjectNotice({ project }: { project: ProjectDto }): ReactElement | null {
  const { status, workingCopy, openSubsanacion: open, progress } = project;
  const discard = useDiscardProjectChanges();
  if (project.convocatoria.status === 'anulada')
    return (
      <Callout type="error" title="La convocatoria está anulada">
        El proyecto se conserva, pero ya no se tramita.
      </Callout>
    );
  if (project.exclusion) {
    const { reasons, comment } = project.exclusion;
    const description = (
      <>
        <ul className="plain-list">
          {reasons.map(({ code, title, text }) => (
            <li key={code}>
              <strong>
                {code} · {title}.
              </strong>{' '}
              {text}
            </li>
          ))}
        </ul>
        {comment && <p className="prose">{comment}</p>}
      </>
    );
    return (
      <Callout type="error" title="El proyecto está excluido">
        {description}
      </Callout>
    );
  }
  if (status === 'desistido')
    return (
      <Callout type="error" title="La solicitud se ha dado por desistida">
        El plazo de una subsanación terminó sin respuesta.
      </Callout>
    );
  if (open) {
    const pending = open.status === 'pendiente';
    const mustAnswer = pending && workingCopy !== null;
    const { owed, toAnswer } = SUBSANACION_KINDS[open.kind];
    const text = mustAnswer
      ? owed
      : pending
        ? 'Hay una subsanación esperando respuesta.'
        : 'La respuesta a la subsanación está pendiente de verificar.';
    const title = (
      <div className="row spread">
        <strong>{text}</strong>
        {project.owner.id !== 0 && (
          <LinkButton type={mustAnswer ? 'primary' : 'default'} to={paths.subsanacion(open.id)}>
            {mustAnswer ? toAnswer : 'Ver la subsanación'}
          </LinkButton>
        )}
      </div>
    );
    return <Alert type="warning" title={title} />;
  }
  if (status === 'borrador') {
    const description = workingCopy
      ? 'No participa en la convocatoria hasta que su responsable lo presente y tenga su número de registro.'
      : `Está redactado al ${progress} %. Solo quien lo escribe ve su contenido.`;
    return (
      <Callout type="warning" title="Este proyecto no está presentado">
        {description}
      </Callout>
    );
  }
  if (!workingCopy?.hasUnsentChanges || !project.actions.edit?.allowed) return null;
  return (
    <Callout type="warning" title="Tienes cambios sin presentar">
      <div className="row spread">
        Cuenta la versión que ves aquí, hasta que presentes otra.
        <ConfirmAction
          action={project.actions.edit}
          label="Descartar los cambios"
          question="¿Descartar los cambios sin presentar?"
          consequence="El formulario volverá a la versión en vigor. Lo escrito desde entonces queda en «Textos anteriores»."
          danger
          done="Cambios descartados"
          onConfirm={() =>
            discard.mutateAsync({ id: project.id, params: { seen: workingCopy.stamp } })
          }
        />
      </div>
    </Callout>
  );
}
