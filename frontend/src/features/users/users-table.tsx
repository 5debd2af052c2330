import { Button } from 'antd';
import { useState, type ReactElement } from 'react';
import type {
  AccountStatus,
  ListUsersSort,
  ManagedUserDto,
  Role,
} from '../../api/generated/api.schemas';
import { getExportUsersUrl } from '../../api/generated/exports';
import { useListUsers } from '../../api/generated/users';
import { DataTable } from '../../components/data-table/data-table';
import { ExportLinks } from '../../components/export/export-links';
import { TwoLines } from '../../components/panel';
import { Person } from '../../components/person';
import { statusOptions, StatusTag, Tag } from '../../components/status-tag';
import { ROLE_OPTIONS, roleLabel } from '../../lib/roles';
import { TABLE_QUERY, useTableState } from '../../lib/use-table-state';
import { UserDialog } from './user-dialog';

export function UsersTable(): ReactElement {
  const state = useTableState<ListUsersSort>();
  const filters = {
    holding: state.text('rol') as Role | undefined,
    status: state.text('status') as AccountStatus | undefined,
  };
  const query = useListUsers({ ...state.params, ...filters }, TABLE_QUERY);
  const [edited, setEdited] = useState<ManagedUserDto>();
  return (
    <>
      <DataTable
        tools={
          <ExportLinks
            list="users"
            url={(options) => getExportUsersUrl({ ...state.search, ...filters, ...options })}
          />
        }
        query={query}
        state={state}
        rowKey={({ id }) => id}
        searchLabel="Buscar personas"
        filters={[
          { name: 'rol', label: 'Rol', options: ROLE_OPTIONS },
          { name: 'status', label: 'Estado', options: statusOptions('account') },
        ]}
        empty={null}
        columns={[
          {
            title: 'Persona',
            sort: 'name',
            cell: ({ firstName, lastName, email }) => (
              <Person name={`${firstName} ${lastName}`} detail={email} />
            ),
          },
          {
            title: 'Roles',
            cell: ({ roles }) => (
              <span className="row">
                {roles.length === 0
                  ? 'Ninguno'
                  : roles.map((role) => <Tag key={role}>{roleLabel(role)}</Tag>)}
              </span>
            ),
          },
          { title: 'Centro', cell: ({ center }) => center?.name },
          {
            title: 'Cuenta',
            cell: ({ status, username, totpEnabled }) => (
              <TwoLines detail={[username, totpEnabled && 'dos pasos'].filter(Boolean).join(' · ')}>
                <StatusTag of="account" status={status} />
              </TwoLines>
            ),
          },
          {
            title: 'Acción',
            actions: true,
            cell: (account) =>
              account.manageable && (
                <Button
                  aria-label={`Editar a ${account.firstName} ${account.lastName}`}
                  onClick={() => setEdited(account)}
                >
                  Editar
                </Button>
              ),
          },
        ]}
      />
      {edited && <UserDialog account={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}
