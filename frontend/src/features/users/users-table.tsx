import { Button } from 'antd';
import { LIMITS } from 'backend/src/platform/limits';
import { useState, type ReactElement } from 'react';
import type {
  AccountStatus,
  ListUsersAddress,
  ListUsersSort,
  ManagedUserDto,
  Role,
} from '#api/generated/api.schemas';
import { getExportUsersUrl } from '#api/generated/exports';
import { listUsers, useListUsers } from '#api/generated/users';
import { DataTable } from '#components/data-table/data-table';
import { actionColumn } from '#components/data-table/rows';
import { useBulkSelection } from '#components/data-table/use-bulk-selection';
import { TwoLines } from '#components/panel';
import { Person } from '#components/person';
import { StatusTag, Tag } from '#components/status-tag';
import { WriteToSelected } from '#features/conversations/circulars/write-to-selected';
import { ROLE_OPTIONS, roleLabel } from '#lib/roles';
import { TABLE_QUERY, useTableState } from '#lib/use-table-state';
import { AddressDialog } from './address-dialog';
import { AddressTag } from './address-state';
import { BulkUserActions } from './bulk-user-actions';
import { UserDialog } from './user-dialog';

const STATES = [
  { value: 'active', label: 'Activa' },
  { value: 'invited', label: 'Sin activar' },
  { value: 'deactivated', label: 'Desactivada' },
];
const ADDRESSES = [
  { value: 'proved', label: 'Confirmado' },
  { value: 'unproved', label: 'Sin confirmar' },
];

const nameOf = ({ firstName, lastName }: ManagedUserDto): string => `${firstName} ${lastName}`;

export function UsersTable(): ReactElement {
  const state = useTableState<ListUsersSort>();
  const filters = {
    holding: state.text('rol') as Role | undefined,
    status: state.text('status') as AccountStatus | undefined,
    address: state.text('correo') as ListUsersAddress | undefined,
  };
  const query = useListUsers({ ...state.params, ...filters }, TABLE_QUERY);
  const [edited, setEdited] = useState<ManagedUserDto>();
  const [addressed, setAddressed] = useState<ManagedUserDto>();
  const { selection, ticked, onResult, report } = useBulkSelection(query.data?.items, nameOf);
  const allIds = async (): Promise<number[]> => {
    const ids: number[] = [];
    for (let page = 1; ; page += 1) {
      const { items } = await listUsers({
        ...state.search,
        ...filters,
        page,
        pageSize: LIMITS.pageSize,
      });
      ids.push(...items.map(({ id }) => id));
      if (items.length < LIMITS.pageSize) return ids;
    }
  };
  const actions = (
    <>
      <BulkUserActions accounts={ticked} onResult={onResult} />
      <WriteToSelected
        to="userIds"
        ids={ticked.map(({ id }) => id)}
        all={{ total: query.data?.total ?? 0, ids: allIds }}
      />
    </>
  );
  return (
    <>
      {report}
      <DataTable
        selection={{ ...selection, actions }}
        exported={{ list: 'users', url: (params) => getExportUsersUrl({ ...params, ...filters }) }}
        query={query}
        state={state}
        rowKey={({ id }) => id}
        searchLabel="Buscar personas"
        filters={[
          { name: 'rol', label: 'Rol', options: ROLE_OPTIONS },
          { name: 'status', label: 'Estado', options: STATES },
          { name: 'correo', label: 'Correo', options: ADDRESSES },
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
                {status === 'invited' && username ? (
                  <Tag tone="warning">Registro sin terminar</Tag>
                ) : (
                  <StatusTag of="account" status={status} />
                )}
              </TwoLines>
            ),
          },
          {
            title: 'Correo',
            cell: (account) => (
              <TwoLines
                detail={
                  (account.emailConfirmable || account.emailCorrectable) && (
                    <button
                      type="button"
                      className="text-button"
                      aria-label={`Revisar el correo de ${nameOf(account)}`}
                      onClick={() => setAddressed(account)}
                    >
                      Revisar
                    </button>
                  )
                }
              >
                <AddressTag account={account} />
              </TwoLines>
            ),
          },
          actionColumn<ManagedUserDto>(
            (account) =>
              account.manageable && (
                <Button
                  aria-label={`Editar a ${nameOf(account)}`}
                  onClick={() => setEdited(account)}
                >
                  Editar
                </Button>
              ),
          ),
        ]}
      />
      {addressed && <AddressDialog account={addressed} onClose={() => setAddressed(undefined)} />}
      {edited && <UserDialog account={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}
