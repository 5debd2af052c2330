import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Role, SearchAuditAction } from '#api/generated/api.schemas';
import { getExportAuditUrl } from '#api/generated/exports';
import { useListAuditActions, useSearchAudit } from '#api/generated/rbac';
import { DataTable } from '#components/data-table/data-table';
import { DayInput } from '#components/day-input';
import { Instant } from '#components/deadline';
import { TwoLines } from '#components/panel';
import { titleOf } from '#features/proyectos/project-name';
import { paths } from '#lib/paths';
import { ROLE_OPTIONS, roleLabel } from '#lib/roles';
import { TABLE_QUERY, useTableState } from '#lib/use-table-state';

export function AuditTable(): ReactElement {
  const state = useTableState();
  const { data: actions = [] } = useListAuditActions();
  const filters = {
    action: state.text('accion') as SearchAuditAction | undefined,
    actingAs: state.text('rol') as Role | undefined,
    from: state.text('desde'),
    to: state.text('hasta'),
  };
  const query = useSearchAudit({ ...state.params, ...filters }, TABLE_QUERY);
  const day = (name: string, label: string): { name: string; control: ReactElement } => ({
    name,
    control: (
      <DayInput
        key={name}
        aria-label={label}
        placeholder={label}
        value={state.text(name)}
        onChange={(value) => state.change({ [name]: value ?? undefined })}
      />
    ),
  });
  return (
    <DataTable
      exported={{ list: 'audit', url: (params) => getExportAuditUrl({ ...params, ...filters }) }}
      query={query}
      state={state}
      rowKey={({ id }) => id}
      searchLabel="Persona o proyecto"
      filters={[
        {
          name: 'accion',
          label: 'Acción',
          options: actions.map(({ action, description }) => ({
            value: action,
            label: description,
          })),
        },
        { name: 'rol', label: 'Rol', options: ROLE_OPTIONS },
        day('desde', 'Desde'),
        day('hasta', 'Hasta'),
      ]}
      empty={null}
      columns={[
        {
          title: 'Qué',
          cell: ({ description, note }) => (
            <TwoLines detail={note}>
              <span className="row-title">{description}</span>
            </TwoLines>
          ),
        },
        {
          title: 'Afecta a',
          width: 220,
          cell: ({ about, project }) =>
            project ? (
              <TwoLines detail={about?.name}>
                <Link to={paths.project(project.id)}>{titleOf({ title: project.name })}</Link>
              </TwoLines>
            ) : (
              about?.name
            ),
        },
        {
          title: 'Quién',
          width: 180,
          cell: ({ actor, role }) => (
            <TwoLines detail={role && roleLabel(role)}>{actor?.name ?? 'Sin sesión'}</TwoLines>
          ),
        },
        { title: 'Cuándo', cell: ({ at }) => <Instant at={at} /> },
      ]}
    />
  );
}
