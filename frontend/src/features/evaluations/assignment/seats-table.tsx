import { CloseOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { NamedDto, ProjectSeatsDto } from '#api/generated/api.schemas';
import { useListSeats, useRemoveSeat } from '#api/generated/evaluations';
import { getExportAssignmentsUrl } from '#api/generated/exports';
import { DataTable } from '#components/data-table/data-table';
import { actionColumn } from '#components/data-table/rows';
import { EmptyState } from '#components/empty-state';
import { Score } from '#components/money';
import { StatusTag, Tag } from '#components/status-tag';
import { ProjectName } from '#features/proyectos/project-name';
import { counted } from '#lib/numbers';
import { paths } from '#lib/paths';
import { TABLE_QUERY, useTableState } from '#lib/use-table-state';
import { AssignButton } from './assign-button';
import '#features/evaluations/evaluations.css';

function Seats({
  seats: { project, evaluations, emptySeats, thirdDue },
}: {
  seats: ProjectSeatsDto;
}): ReactElement {
  const remove = useRemoveSeat();
  return (
    <div className="seats">
      {evaluations.map(({ id, evaluator, status, total, published, isThird }) => (
        <span key={id} className="seat">
          <span className="two-lines">
            <span>
              {published ? <Link to={paths.evaluation(id)}>{evaluator.name}</Link> : evaluator.name}
            </span>
            <span>
              {isThird && <Tag>Tercera</Tag>}{' '}
              {!published ? (
                <Tag tone="info">Sin publicar</Tag>
              ) : total === null ? (
                <StatusTag of="evaluation" status={status} />
              ) : (
                <Tag tone="success">
                  <Score points={total} /> puntos
                </Tag>
              )}
            </span>
          </span>
          {!published && (
            <Button
              type="text"
              size="small"
              icon={<CloseOutlined aria-hidden />}
              aria-label={`Quitar a ${evaluator.name} de ${project.title}`}
              onClick={() => remove.mutate({ id })}
            />
          )}
        </span>
      ))}
      {emptySeats > 0 && (
        <span>
          <Tag tone="error">{counted(emptySeats, 'puesto', 'puestos')} sin cubrir</Tag>
        </span>
      )}
      {thirdDue && (
        <span>
          <Tag tone="error">Necesita una tercera lectura</Tag>
        </span>
      )}
    </div>
  );
}

/** The admitted projects and who reads each. */
export function SeatsTable({
  convocatoriaId,
  evaluators,
}: {
  convocatoriaId: number;
  evaluators: NamedDto[];
}): ReactElement {
  const state = useTableState();
  const { page, pageSize, q } = state.params;
  const filters = { q, convocatoriaId, evaluatorId: state.id('evaluatorId') };
  const query = useListSeats({ page, pageSize, ...filters }, TABLE_QUERY);

  return (
    <DataTable
      exported={{
        list: 'assignments',
        url: ({ format, role, columns }) =>
          getExportAssignmentsUrl({ ...filters, format, role, columns }),
      }}
      query={query}
      state={state}
      rowKey={({ project }) => project.id}
      searchLabel="Buscar proyectos"
      filters={[
        {
          name: 'evaluatorId',
          label: 'Evaluador',
          options: evaluators.map(({ id, name }) => ({ value: String(id), label: name })),
        },
      ]}
      empty={
        <EmptyState
          title="No hay proyectos admitidos"
          hint="Admite un proyecto para poder asignarle evaluadores."
        />
      }
      columns={[
        {
          title: 'Proyecto',
          cell: ({ project }) => (
            <ProjectName
              project={project}
              detail={project.center?.name}
              to={paths.project(project.id, 'evaluaciones')}
            />
          ),
        },
        { title: 'Evaluadores', width: 520, cell: (seats) => <Seats seats={seats} /> },
        actionColumn<ProjectSeatsDto>(({ project, emptySeats, thirdDue, stamp }) => (
          <AssignButton
            project={project}
            unpublished
            stamp={stamp}
            label={emptySeats > 0 || thirdDue ? 'Asignar' : 'Añadir otro'}
          />
        )),
      ]}
    />
  );
}
