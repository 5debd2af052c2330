import type { ReactElement } from 'react';
import type { ListProjectsSort, ProjectSummaryDto } from '#api/generated/api.schemas';
import { getCircularAudience } from '#api/generated/conversations';
import { getExportProjectsUrl, useListProjects } from '#api/generated/proyectos';
import { DataTable } from '#components/data-table/data-table';
import { useBulkSelection } from '#components/data-table/use-bulk-selection';
import { EmptyState } from '#components/empty-state';
import { ExportLinks, type ExportProps } from '#components/export/export-links';
import { Money } from '#components/money';
import { TwoLines } from '#components/panel';
import { WriteToSelected } from '#features/conversations/circulars/write-to-selected';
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
  // Teachers look for their latest draft; for everyone else, drafts come last.
  const sort = state.params.sort ?? (role === 'presentador' ? '-createdAt' : '-submittedAt');
  const query = useListProjects({ ...state.params, ...filters, sort }, TABLE_QUERY);
  const { selection, ticked, onResult, report } = useBulkSelection<ProjectSummaryDto>(
    query.data?.items,
    titleOf,
  );
  const exportOf = (ids?: string): ExportProps => ({
    list: 'proyectos',
    convocatoriaId: filters.convocatoriaId,
    projectTypeId: filters.projectTypeId,
    url: (params) => getExportProjectsUrl({ ...filters, ...params, q: state.params.q, sort, ids }),
  });
  const actions = (
    <>
      <BulkActions projects={ticked} onResult={onResult} />
      <WriteToSelected
        to="projectIds"
        ids={ticked.map(({ id }) => id)}
        all={{
          total: query.data?.total ?? 0,
          ids: async () =>
            (await getCircularAudience({ ...filters, q: state.params.q })).projectIds,
        }}
      />
      <ExportLinks {...exportOf(ticked.map(({ id }) => id).join())} />
    </>
  );

  return (
    <>
      {report}
      <DataTable
        exported={exportOf()}
        selection={isStaff ? { ...selection, actions } : undefined}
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
            width: 150,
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
              requestedAmount !== null && requestedAmount > 0 && <Money cents={requestedAmount} />,
          },
        ]}
      />
    </>
  );
}
