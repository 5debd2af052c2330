import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { ProjectSeatsDto } from '../../api/generated/api.schemas';
import { useListSeats } from '../../api/generated/evaluations';
import { DataTable } from '../../components/data-table/data-table';
import { useCallFilter } from '../../components/data-table/use-call-filter';
import { EmptyState } from '../../components/empty-state';
import { Score } from '../../components/money';
import { StatusTag, Tag } from '../../components/status-tag';
import { counted } from '../../lib/numbers';
import { TABLE_QUERY, useTableState } from '../../lib/use-table-state';
import { ProjectName } from '../proyectos/project-name';
import { AssignButton } from './assign-button';

function Seats({ seats: { evaluations, required } }: { seats: ProjectSeatsDto }): ReactElement {
  const empty = required - evaluations.length;
  return (
    <div className="stack tight">
      {evaluations.map(({ id, evaluator, status, total }) => (
        <span key={id} className="row">
          <Link to={`/evaluations/${id}`}>{evaluator.name}</Link>
          {total === null ? (
            <StatusTag of="evaluation" status={status} />
          ) : (
            <Tag tone="success">
              <Score points={total} /> puntos
            </Tag>
          )}
        </span>
      ))}
      {empty > 0 && (
        <span>
          <Tag tone="error">{counted(empty, 'puesto', 'puestos')} sin cubrir</Tag>
        </span>
      )}
    </div>
  );
}

/** The admitted projects and who reads each. */
export function SeatsTable({ convocatoriaId }: { convocatoriaId?: number }): ReactElement {
  const state = useTableState();
  const { page, pageSize, q } = state.params;
  const callFilter = useCallFilter();
  const query = useListSeats(
    { page, pageSize, q, convocatoriaId: convocatoriaId ?? state.id('convocatoriaId') },
    TABLE_QUERY,
  );
  return (
    <DataTable
      query={query}
      state={state}
      rowKey={({ project }) => project.id}
      searchLabel="Buscar proyectos"
      filters={[!convocatoriaId && callFilter]}
      empty={
        <EmptyState
          title="No hay proyectos admitidos"
          hint="Admite un proyecto para poder asignarle evaluadores."
        />
      }
      columns={[
        {
          title: 'Proyecto',
          cell: ({ project }) => <ProjectName project={project} detail={project.center?.name} />,
        },
        { title: 'Evaluadores', cell: (seats) => <Seats seats={seats} /> },
        {
          title: 'Acción',
          actions: true,
          cell: ({ project, evaluations, required }) => (
            <AssignButton
              project={project}
              label={evaluations.length < required ? 'Asignar' : 'Añadir otro'}
            />
          ),
        },
      ]}
    />
  );
}
