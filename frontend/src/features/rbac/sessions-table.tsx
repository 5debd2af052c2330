import type { ReactElement } from 'react';
import type { SessionDto } from '#api/generated/api.schemas';
import { getExportSessionsUrl } from '#api/generated/exports';
import { useEndSession, useListSessions } from '#api/generated/rbac';
import { ConfirmAction } from '#components/confirm-action';
import { DataTable } from '#components/data-table/data-table';
import { actionColumn } from '#components/data-table/rows';
import { Instant } from '#components/deadline';
import { TwoLines } from '#components/panel';
import { Person } from '#components/person';
import { Tag } from '#components/status-tag';
import { deviceName } from '#lib/device-name';
import { TABLE_QUERY, useTableState } from '#lib/use-table-state';

export function SessionsTable(): ReactElement {
  const state = useTableState();
  const query = useListSessions(state.params, TABLE_QUERY);
  const end = useEndSession();
  return (
    <DataTable
      exported={{ list: 'sessions', url: getExportSessionsUrl }}
      query={query}
      state={state}
      rowKey={({ id }) => id}
      searchLabel="Buscar por persona o dirección"
      empty={null}
      columns={[
        { title: 'Persona', cell: ({ user }) => <Person name={user.name} /> },
        {
          title: 'Dispositivo',
          cell: ({ userAgent, address }) => (
            <TwoLines detail={address}>{deviceName(userAgent)}</TwoLines>
          ),
        },
        { title: 'Inicio', cell: ({ startedAt }) => <Instant at={startedAt} /> },
        { title: 'Última actividad', cell: ({ lastActiveAt }) => <Instant at={lastActiveAt} /> },
        actionColumn<SessionDto>(({ id, user, current }) =>
          current ? (
            <Tag tone="info">Esta sesión</Tag>
          ) : (
            <ConfirmAction
              danger
              label="Terminar"
              aria-label={`Terminar la sesión de ${user.name}`}
              question={`¿Terminar la sesión de ${user.name}?`}
              consequence="Tendrá que volver a identificarse. No pierde lo que esté escribiendo."
              done="Sesión terminada"
              onConfirm={() => end.mutateAsync({ id })}
            />
          ),
        ),
      ]}
    />
  );
}
