import { UserAddOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactElement } from 'react';
import type { ListUsersSort, ManagedUserDto, Role } from '../../api/generated/api.schemas';
import { useListUsers, useRenewInvitation } from '../../api/generated/users';
import { DataTable } from '../../components/data-table/data-table';
import { Page } from '../../components/page';
import { Person } from '../../components/person';
import { Tag } from '../../components/status-tag';
import { ALL_ROLES, roleLabel } from '../../lib/roles';
import { TABLE_QUERY, useTableState } from '../../lib/use-table-state';
import { InviteDialog } from './invite-dialog';
import { LinkDialog, type IssuedLink } from './link-dialog';

export default function UsersPage(): ReactElement {
  const state = useTableState<ListUsersSort>();
  const query = useListUsers(
    { ...state.params, holding: state.text('rol') as Role | undefined },
    TABLE_QUERY,
  );
  const [inviting, setInviting] = useState(false);
  const [link, setLink] = useState<IssuedLink>();
  const renew = useRenewInvitation();
  const renewFor = ({ id, firstName }: ManagedUserDto): void =>
    renew.mutate(
      { userId: id },
      { onSuccess: (invitation) => setLink({ ...invitation, name: firstName }) },
    );

  return (
    <Page
      title="Usuarios"
      actions={
        <Button
          type="primary"
          icon={<UserAddOutlined aria-hidden />}
          onClick={() => setInviting(true)}
        >
          Invitar
        </Button>
      }
    >
      <DataTable
        query={query}
        state={state}
        rowKey={({ id }) => id}
        searchLabel="Buscar personas"
        filters={[
          {
            name: 'rol',
            label: 'Rol',
            options: ALL_ROLES.map((value) => ({ value, label: roleLabel(value) })),
          },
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
                {roles.map((role) => (
                  <Tag key={role}>{roleLabel(role)}</Tag>
                ))}
              </span>
            ),
          },
          { title: 'Centro', cell: ({ center }) => center?.name },
          {
            title: 'Usuario',
            cell: ({ username }) => username ?? <Tag tone="warning">Invitación pendiente</Tag>,
          },
          {
            title: 'Acción',
            actions: true,
            cell: (user) =>
              !user.username &&
              user.manageable && <Button onClick={() => renewFor(user)}>Nuevo enlace</Button>,
          },
        ]}
      />
      {inviting && <InviteDialog onInvited={setLink} onClose={() => setInviting(false)} />}
      {link && <LinkDialog link={link} onClose={() => setLink(undefined)} />}
    </Page>
  );
}
