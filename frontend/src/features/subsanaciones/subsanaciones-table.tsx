import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type {
  ListSubsanacionesSort,
  SubsanacionStatus as Status,
  SubsanacionSummaryDto,
} from '#api/generated/api.schemas';
import { getExportSubsanacionesUrl } from '#api/generated/exports';
import { useListSubsanaciones } from '#api/generated/subsanaciones';
import { LinkButton } from '#components/action-button';
import { DataTable } from '#components/data-table/data-table';
import { actionColumn } from '#components/data-table/rows';
import { useConvocatoriaFilter } from '#components/data-table/use-convocatoria-filter';
import { Deadline } from '#components/deadline';
import { EmptyState } from '#components/empty-state';
import { statusOptions } from '#components/status-tag';
import { useWritingSelection } from '#features/conversations/circulars/write-to-selected';
import { ProjectName } from '#features/proyectos/project-name';
import { paths } from '#lib/paths';
import { useActsAs } from '#lib/session';
import { TABLE_QUERY, useTableState } from '#lib/use-table-state';
import { SubsanacionStatus } from './subsanacion-frame';
import { SUBSANACION_KINDS } from './subsanacion-kinds';

const OVERDUE = { value: 'fuera-de-plazo', label: 'Pendiente, con el plazo terminado' };

function labelsOf({ items }: SubsanacionSummaryDto): string {
  return items.map(({ label }) => label).join(' · ');
}

function NextStep({ subsanacion }: { subsanacion: SubsanacionSummaryDto }): ReactElement {
  const { id, actions } = subsanacion;
  if (actions.verify?.allowed)
    return (
      <LinkButton to={SUBSANACION_KINDS[subsanacion.kind].verifyPath(subsanacion)}>
        Verificar
      </LinkButton>
    );
  return <LinkButton to={paths.subsanacion(id)}>{actions.respond ? 'Subsanar' : 'Ver'}</LinkButton>;
}

/** Lists one project's subsanaciones, or with no project the open ones unless a status is chosen. */
export function SubsanacionesTable({
  projectId,
  convocatoriaId,
}: {
  projectId?: number;
  convocatoriaId?: number;
}): ReactElement {
  const state = useTableState<ListSubsanacionesSort>();
  const convocatoriaFilter = useConvocatoriaFilter();
  const seesOnlyOwn = useActsAs(['evaluador']);
  const noneInProject = seesOnlyOwn
    ? 'No has pedido ninguna subsanación de este proyecto'
    : 'Este proyecto no ha tenido subsanaciones';
  const overdue = state.text('status') === OVERDUE.value;
  const status = overdue ? undefined : (state.text('status') as Status | undefined);
  const filters = {
    projectId,
    convocatoriaId: convocatoriaId ?? state.id('convocatoria'),
    status,
    overdue,
    open: !projectId && !status,
  };
  const query = useListSubsanaciones({ ...state.params, ...filters }, TABLE_QUERY);
  const selection = useWritingSelection<SubsanacionSummaryDto>(({ project }) => project);
  return (
    <DataTable
      selection={projectId ? undefined : selection}
      exported={{
        list: 'subsanation-requests',
        url: (params) => getExportSubsanacionesUrl({ ...params, ...filters }),
      }}
      query={query}
      state={state}
      rowKey={({ id }) => id}
      searchLabel={projectId ? undefined : 'Buscar por proyecto'}
      filters={[
        !convocatoriaId && convocatoriaFilter,
        { name: 'status', label: 'Estado', options: [OVERDUE, ...statusOptions('subsanacion')] },
      ]}
      empty={
        <EmptyState
          title={projectId ? noneInProject : 'No hay subsanaciones abiertas'}
          hint={projectId ? undefined : 'Elige un estado para ver las que ya han terminado.'}
        />
      }
      columns={[
        projectId
          ? {
              title: 'Apartados',
              cell: (subsanacion) => (
                <Link className="row-title" to={paths.subsanacion(subsanacion.id)}>
                  {labelsOf(subsanacion)}
                </Link>
              ),
            }
          : {
              title: 'Proyecto',
              sort: 'project',
              cell: (subsanacion) => (
                <ProjectName project={subsanacion.project} detail={labelsOf(subsanacion)} />
              ),
            },
        { title: 'Estado', cell: (subsanacion) => <SubsanacionStatus subsanacion={subsanacion} /> },
        {
          title: 'Plazo',
          sort: 'deadline',
          cell: (subsanacion) => (
            <Deadline deadline={subsanacion.term} settled={subsanacion.status !== 'pendiente'} />
          ),
        },
        actionColumn<SubsanacionSummaryDto>((subsanacion) => (
          <NextStep subsanacion={subsanacion} />
        )),
      ]}
    />
  );
}
