import type { ReactElement } from 'react';
import type {
  EvaluationSummaryDto,
  ListEvaluationsSort,
  EvaluationStatus as Status,
} from '#api/generated/api.schemas';
import { useListEvaluations } from '#api/generated/evaluations';
import { getExportEvaluationsUrl } from '#api/generated/exports';
import { LinkButton } from '#components/action-button';
import { DataTable } from '#components/data-table/data-table';
import { actionColumn } from '#components/data-table/rows';
import { useConvocatoriaFilter } from '#components/data-table/use-convocatoria-filter';
import { Deadline } from '#components/deadline';
import { EmptyState } from '#components/empty-state';
import { Score } from '#components/money';
import { Person } from '#components/person';
import { statusOptions, StatusTag, Tag } from '#components/status-tag';
import { ProjectName } from '#features/proyectos/project-name';
import { paths } from '#lib/paths';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { TABLE_QUERY, useTableState } from '#lib/use-table-state';

export function EvaluationStatus({
  evaluation,
}: {
  evaluation: EvaluationSummaryDto;
}): ReactElement {
  return (
    <span className="row">
      {evaluation.published ? (
        <StatusTag of="evaluation" status={evaluation.status} />
      ) : (
        <Tag tone="info">Sin publicar</Tag>
      )}
      {evaluation.isThird && <Tag>Tercera lectura</Tag>}
      {evaluation.outdated && <Tag tone="warning">De una versión anterior</Tag>}
    </span>
  );
}

export function EvaluationsTable({ projectId }: { projectId?: number }): ReactElement {
  const isStaff = useActsAs(STAFF);
  const state = useTableState<ListEvaluationsSort>();
  const convocatoriaFilter = useConvocatoriaFilter();
  const filters = {
    projectId,
    status: state.text('status') as Status | undefined,
    convocatoriaId: state.id('convocatoria'),
  };
  const query = useListEvaluations({ ...state.params, ...filters }, TABLE_QUERY);
  const whenEmpty = isStaff
    ? 'Aparecen al asignar evaluadores a un proyecto admitido.'
    : 'Verás aquí los proyectos que te asignen.';
  return (
    <DataTable
      exported={{
        list: 'evaluations',
        url: (params) => getExportEvaluationsUrl({ ...params, ...filters }),
      }}
      query={query}
      state={state}
      rowKey={({ id }) => id}
      searchLabel={projectId ? undefined : 'Buscar evaluaciones'}
      filters={[
        convocatoriaFilter,
        { name: 'status', label: 'Estado', options: statusOptions('evaluation') },
      ]}
      empty={<EmptyState title="Todavía no hay evaluaciones" hint={whenEmpty} />}
      columns={[
        !projectId && {
          title: 'Proyecto',
          sort: 'project',
          cell: ({ id, project, convocatoria }) => (
            <ProjectName project={project} detail={convocatoria.name} to={paths.evaluation(id)} />
          ),
        },
        isStaff && {
          title: 'Evalúa',
          sort: 'evaluator',
          cell: ({ evaluator }) => <Person name={evaluator.name} />,
        },
        {
          title: 'Estado',
          width: 130,
          cell: (evaluation) => <EvaluationStatus evaluation={evaluation} />,
        },
        !projectId && {
          title: 'Plazo',
          cell: ({ due, status }) =>
            due && (status === 'asignada' || status === 'en_curso') && <Deadline deadline={due} />,
        },
        {
          title: 'Puntuación',
          align: 'right',
          cell: ({ total, sentAt }) => sentAt && total !== null && <Score points={total} />,
        },
        actionColumn<EvaluationSummaryDto>(({ id, actions }) => (
          <LinkButton to={paths.evaluation(id)}>{actions.score ? 'Evaluar' : 'Ver'}</LinkButton>
        )),
      ]}
    />
  );
}
