import type { ReactElement } from 'react';
import type { ConvocatoriaDto, ManagedRubricDto } from '#api/generated/api.schemas';
import { useDeleteRubric } from '#api/generated/convocatorias';
import { ALLOWED, EntryLink } from '#components/action-button';
import { ConfirmAction } from '#components/confirm-action';
import { EmptyPanel } from '#components/empty-state';
import { Panel } from '#components/panel';
import { RubricSummary } from '#components/rubric-summary';
import { Tag } from '#components/status-tag';
import { paths, withQuery } from '#lib/paths';

interface Props {
  rubrics: ManagedRubricDto[];
  /** The convocatoria whose rubrics are listed. It is absent when they are the library's. */
  convocatoria?: ConvocatoriaDto;
  editPath: (id: number) => string;
  copyPath: (id: number) => string;
}

export function RubricList({ rubrics, convocatoria, editPath, copyPath }: Props): ReactElement {
  const remove = useDeleteRubric();
  const editable = !convocatoria || convocatoria.actions.edit?.allowed;
  if (rubrics.length === 0)
    return <EmptyPanel title="Todavía no hay rúbricas" hint="Crea una con «Nueva rúbrica»." />;

  return (
    <div className="stack">
      {rubrics.map((rubric) => {
        const { id, name, description, frozen, projectTypeIds } = rubric;
        const types = convocatoria?.projectTypes
          .filter((type) => projectTypeIds.includes(type.id))
          .map((type) => type.name);
        const action = (label: string, to: string): ReactElement => (
          <EntryLink to={to} label={label} about={name} />
        );
        return (
          <Panel key={id} title={name} extra={frozen && <Tag>Con evaluaciones</Tag>}>
            {description && <p className="prose">{description}</p>}
            {types && (
              <p className="muted">
                {types.length > 0 ? `La usa: ${types.join(', ')}.` : 'No la usa ninguna modalidad.'}
              </p>
            )}
            <RubricSummary rubric={rubric} />
            <div className="row">
              {editable && action('Editar', editPath(id))}
              {editable && action('Duplicar', copyPath(id))}
              {action(
                'Probar',
                withQuery(paths.testEvaluations, { rubrica: id, convocatoria: convocatoria?.id }),
              )}
              <ConfirmAction
                action={editable && projectTypeIds.length === 0 ? ALLOWED : undefined}
                type="text"
                danger
                label="Eliminar"
                aria-label={`Eliminar: ${name}`}
                question={`¿Eliminar «${name}»?`}
                consequence={
                  convocatoria
                    ? 'No se puede deshacer.'
                    : 'Las convocatorias que la usan conservan su copia.'
                }
                done="Rúbrica eliminada"
                onConfirm={() => remove.mutateAsync({ id, params: { seen: rubric.stamp } })}
              />
            </div>
          </Panel>
        );
      })}
    </div>
  );
}
