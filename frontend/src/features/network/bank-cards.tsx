import type { ReactElement } from 'react';
import type { CardRowDto } from '#api/generated/api.schemas';
import { getExportCardsUrl, useListCards } from '#api/generated/bank';
import { DataTable } from '#components/data-table/data-table';
import { Instant } from '#components/deadline';
import { EmptyState } from '#components/empty-state';
import { StatusTag } from '#components/status-tag';
import { useWritingSelection } from '#features/conversations/circulars/write-to-selected';
import { ProjectName } from '#features/proyectos/project-name';
import { paths } from '#lib/paths';
import { TABLE_QUERY, useTableState } from '#lib/use-table-state';

/** How the cards of a call's funded projects stand. */
export function BankCards({ convocatoriaId }: { convocatoriaId: number }): ReactElement {
  const state = useTableState();
  const query = useListCards(convocatoriaId, state.params, TABLE_QUERY);
  const selection = useWritingSelection<CardRowDto>(({ project }) => project);
  return (
    <DataTable
      exported={{ list: 'cards', url: (params) => getExportCardsUrl(convocatoriaId, params) }}
      selection={selection}
      query={query}
      state={state}
      rowKey={({ project }) => project.id}
      searchLabel="Buscar proyecto o centro"
      empty={
        <EmptyState
          title="Aún no hay proyectos que puedan tener ficha"
          hint="Cada uno aparece aquí cuando acepta su ayuda."
        />
      }
      columns={[
        {
          title: 'Proyecto',
          cell: ({ project, center }) => (
            <ProjectName
              project={project}
              detail={center}
              to={paths.project(project.id, 'ficha')}
            />
          ),
        },
        {
          title: 'Ficha',
          cell: ({ status }) =>
            status ? (
              <StatusTag of="card" status={status} />
            ) : (
              <span className="muted">Sin empezar</span>
            ),
        },
        {
          title: 'Publicada',
          cell: ({ publishedAt }) => publishedAt && <Instant at={publishedAt} />,
        },
      ]}
    />
  );
}
