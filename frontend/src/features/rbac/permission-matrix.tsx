import { CheckCircleFilled } from '@ant-design/icons';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { PermissionDto } from '#api/generated/api.schemas';
import { useGetMatrix } from '#api/generated/rbac';
import { Rows, type Column } from '#components/data-table/rows';
import { Loaded } from '#components/loaded';
import { Facts, Panel } from '#components/panel';
import { counted } from '#lib/numbers';
import { FRESH } from '#lib/query-client';
import { roleLabel } from '#lib/roles';

export function PermissionMatrix(): ReactElement {
  const query = useGetMatrix(FRESH);
  return (
    <Loaded query={query}>
      {({ roles, permissions }) => {
        const holders = roles.map(({ role, users }): [string, ReactElement] => [
          roleLabel(role),
          <Link key={role} to={`?vista=roles&rol=${role}`}>
            {counted(users, 'cuenta', 'cuentas')}
          </Link>,
        ]);
        const columns = roles.map(({ role }): Column<PermissionDto> => ({
          title: roleLabel(role),
          align: 'center',
          cell: (permission) =>
            permission.roles.includes(role) && (
              <CheckCircleFilled
                aria-label="Sí"
                style={{ color: 'var(--success)', fontSize: 17 }}
              />
            ),
        }));
        return (
          <div className="stack">
            <Panel>
              <Facts compact items={Object.fromEntries(holders)} />
              <p className="muted small">
                Esta es la tabla que aplica el servidor. Además, cada persona solo ve los proyectos
                que le corresponden, y nadie tramita uno propio.
              </p>
            </Panel>
            <div className="panel flush data-table">
              <Rows
                rows={permissions}
                rowKey={({ name }) => name}
                columns={[
                  {
                    title: 'Permiso',
                    cell: ({ description }) => <span className="row-title">{description}</span>,
                  },
                  ...columns,
                ]}
              />
            </div>
          </div>
        );
      }}
    </Loaded>
  );
}
