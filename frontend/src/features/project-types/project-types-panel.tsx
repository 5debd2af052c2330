import { PlusOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';
import type { ConvocatoriaDto } from '#api/generated/api.schemas';
import { useDeleteProjectType } from '#api/generated/convocatorias';
import { ActionButton, LinkButton } from '#components/action-button';
import { ConfirmAction } from '#components/confirm-action';
import { Panel } from '#components/panel';
import { paths } from '#lib/paths';
import { formSummary } from './starting-points';

export function ProjectTypesPanel({
  convocatoria,
}: {
  convocatoria: ConvocatoriaDto;
}): ReactElement {
  const remove = useDeleteProjectType();
  const { edit } = convocatoria.actions;
  return (
    <Panel
      title="Modalidades"
      extra={
        <ActionButton
          action={edit}
          to={paths.newProjectType(convocatoria.id)}
          icon={<PlusOutlined aria-hidden />}
        >
          Añadir modalidad
        </ActionButton>
      }
    >
      {convocatoria.projectTypes.length === 0 && (
        <p className="muted">
          Cada modalidad tiene su formulario, su presupuesto y su rúbrica. Añade la primera.
        </p>
      )}
      {convocatoria.projectTypes.map(({ id, name, form, rubric, stamp }) => (
        <div key={id} className="quote row spread">
          <div>
            <h3>{name}</h3>
            <p className="muted small">
              {formSummary(form)}
              <br />
              {rubric?.name ?? 'Sin rúbrica'}
            </p>
          </div>
          <div className="row">
            <LinkButton
              to={paths.previewProjectType(convocatoria.id, id)}
              aria-label={`Probar ${name}`}
            >
              Probar
            </LinkButton>
            {edit?.allowed && (
              <>
                <ActionButton
                  action={edit}
                  to={paths.editProjectType(convocatoria.id, id)}
                  aria-label={`Editar ${name}`}
                >
                  Editar
                </ActionButton>
                <ConfirmAction
                  action={edit}
                  type="text"
                  danger
                  label="Eliminar"
                  aria-label={`Eliminar ${name}`}
                  question={`¿Eliminar la modalidad «${name}»?`}
                  consequence="Se borrará con su formulario. Solo es posible si no tiene proyectos."
                  done="Modalidad eliminada"
                  onConfirm={() =>
                    remove.mutateAsync({ callId: convocatoria.id, id, params: { seen: stamp } })
                  }
                />
              </>
            )}
          </div>
        </div>
      ))}
    </Panel>
  );
}
