import type { ReactElement } from 'react';
import { Page } from '#components/page';
import { UrlTabs } from '#components/url-tabs';
import { UsersTable } from '#features/users/users-table';
import { AuditTable } from './audit-table';
import { PermissionMatrix } from './permission-matrix';
import { SessionsTable } from './sessions-table';
import { TokensTable } from './tokens-table';

export default function RbacPage(): ReactElement {
  return (
    <Page dense title="Control de Acceso">
      <UrlTabs
        tabs={[
          { key: 'permisos', label: 'Permisos', children: <PermissionMatrix /> },
          { key: 'roles', label: 'Roles', children: <UsersTable /> },
          { key: 'sesiones', label: 'Sesiones', children: <SessionsTable /> },
          { key: 'tokens', label: 'Tokens', children: <TokensTable /> },
          { key: 'auditoria', label: 'Auditoría', children: <AuditTable /> },
        ]}
      />
    </Page>
  );
}
