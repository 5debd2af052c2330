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
import { useBulkReport } from '../../components/data-table/use-bulk-report';
import { useSelection } from '../../components/data-table/use-selection';
import { ExportLinks } from '../../components/export/export-links';
import { TwoLines } from '../../components/panel';
import { Person } from '../../components/person';
import { statusOptions, StatusTag, Tag } from '../../components/status-tag';
import { ROLE_OPTIONS, roleLabel } from '../../lib/roles';
import { TABLE_QUERY, useTableState } from '../../lib/use-table-state';
import { BulkUserActions } from './bulk-user-actions';
import { UserDialog } from './user-dialog';

const nameOf = ({ firstName, lastName }: ManagedUserDto): string => `${firstName} ${lastName}`;

export function UsersTable(): ReactElement {
  const state = useTableState<ListUsersSort>();
  const filters = {
    holding: state.text('rol') as Role | undefined,
    status: state.text('status') as AccountStatus | undefined,
  };
  const query = useListUsers({ ...state.params, ...filters }, TABLE_QUERY);
  const [edited, setEdited] = useState<ManagedUserDto>();
  const selection = useSelection<ManagedUserDto>();
  const { onResult, report } = useBulkReport(selection, nameOf);
  const actions = <BulkUserActions accounts={selection.rows} onResult={onResult} />;
  return (
    <>
      {report}
      <DataTable
        selection={{ ...selection, nameOf, actions }}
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
            cell: (account) => <Person name={nameOf(account)} detail={account.email} />,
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
                  aria-label={`Editar a ${nameOf(account)}`}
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
