import type { ReactElement } from 'react';
import type { ListProjectsSort, ProjectSummaryDto } from '#api/generated/api.schemas';
import { getExportProjectsUrl, useListProjects } from '#api/generated/proyectos';
import { DataTable } from '#components/data-table/data-table';
import { useBulkReport } from '#components/data-table/use-bulk-report';
import { useSelection } from '#components/data-table/use-selection';
import { EmptyState } from '#components/empty-state';
import { ExportLinks } from '#components/export/export-links';
import { Money } from '#components/money';
import { TwoLines } from '#components/panel';
import { ProjectName, ProjectStatus, titleOf } from '#features/proyectos/project-name';
import { formatDate } from '#lib/dates';
import { usePortal } from '#lib/portal';
import { STAFF } from '#lib/roles';
import { useActsAs, useSession } from '#lib/session';
import { TABLE_QUERY, useTableState } from '#lib/use-table-state';
import { BulkActions } from './bulk-actions';
import { useProjectFilters } from './use-project-filters';

const WHEN_EMPTY: Record<string, string> = {
  presentador: 'Empieza el tuyo con «Nuevo proyecto».',
  evaluador: 'Verás aquí los proyectos que te asignen.',
  corrector: 'Verás aquí los proyectos que te asignen.',
};

/** Lists every project that the user may see, or only those of one convocatoria. */
export function ProjectsTable({ convocatoriaId }: { convocatoriaId?: number }): ReactElement {
  const { role = '' } = useSession();
  const { zone } = usePortal();
  const state = useTableState<ListProjectsSort>();
  const { values: filters, controls } = useProjectFilters(state, convocatoriaId);
  const isStaff = useActsAs(STAFF);
  const selection = useSelection<ProjectSummaryDto>();
  const { onResult, report } = useBulkReport(selection, titleOf);
  // Teachers look for their latest draft; for everyone else, drafts come last.
  const sort = state.params.sort ?? (role === 'presentador' ? '-createdAt' : '-submittedAt');
  const query = useListProjects({ ...state.params, ...filters, sort }, TABLE_QUERY);
  // A row that stays ticked after a refusal is decided on as the list now shows it.
  const asShownNow = (row: ProjectSummaryDto): ProjectSummaryDto =>
    query.data?.items.find(({ id }) => id === row.id) ?? row;
  const exportOf = (ids?: string): ReactElement => (
    <ExportLinks
      list="proyectos"
      convocatoriaId={filters.convocatoriaId}
      projectTypeId={filters.projectTypeId}
      url={(options) =>
        getExportProjectsUrl({ ...filters, q: state.params.q, sort, ids, ...options })
      }
    />
  );
  const actions = (
    <>
      <BulkActions
        selection={{ ...selection, rows: selection.rows.map(asShownNow) }}
        onResult={onResult}
      />
      {exportOf(selection.rows.map(({ id }) => id).join())}
    </>
  );

  return (
    <>
      {report}
      <DataTable
        tools={exportOf()}
        selection={isStaff ? { ...selection, nameOf: titleOf, actions } : undefined}
        query={query}
        state={state}
        rowKey={({ id }) => id}
        searchLabel="Buscar proyectos"
        filters={controls}
        empty={
          <EmptyState
            title="Todavía no hay proyectos"
            hint={WHEN_EMPTY[role] ?? 'Aparecerán aquí en cuanto alguien empiece uno.'}
          />
        }
        columns={[
          {
            title: 'Proyecto',
            sort: 'title',
            cell: (project) => (
              <ProjectName
                project={project}
                detail={convocatoriaId ? project.projectType.name : project.convocatoria.title}
              />
            ),
          },
          role !== 'presentador' && {
            title: 'Responsable',
            cell: ({ owner, center }) => <TwoLines detail={center?.name}>{owner.name}</TwoLines>,
          },
          {
            title: 'Estado',
            sort: 'status',
            width: 200,
            cell: (project) => <ProjectStatus project={project} />,
          },
          {
            title: 'Presentación',
            sort: 'submittedAt',
            cell: ({ submittedAt, progress }) => (
              <span className="muted small figure">
                {submittedAt ? formatDate(submittedAt, zone) : `Redactado al ${progress} %`}
              </span>
            ),
          },
          {
            title: 'Solicita',
            sort: 'requestedAmount',
            align: 'right',
            cell: ({ requestedAmount }) =>
              requestedAmount !== null && <Money cents={requestedAmount} />,
          },
        ]}
      />
    </>
  );
}
