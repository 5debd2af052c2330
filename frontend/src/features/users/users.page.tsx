import { ImportOutlined, KeyOutlined, UserAddOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';
import { DialogAction } from '#components/dialog-action';
import { Page } from '#components/page';
import { UrlTabs } from '#components/url-tabs';
import { useActsAs } from '#lib/session';
import { CodeDialog } from './code-dialog';
import { CodesTable } from './codes-table';
import { HeadsTable } from './heads-table';
import { ImportUsersDialog } from './import-users-dialog';
import { InviteDialog } from './invite-dialog';
import { TwinAccounts } from './twin-accounts';
import { UsersTable } from './users-table';

export default function UsersPage(): ReactElement {
  const isAdministrador = useActsAs(['administrador']);
  const buttons = (
    <>
      <DialogAction icon={<ImportOutlined aria-hidden />} label="Importar usuarios">
        <ImportUsersDialog />
      </DialogAction>
      <DialogAction icon={<KeyOutlined aria-hidden />} label="Nuevo código">
        <CodeDialog />
      </DialogAction>
      <DialogAction type="primary" icon={<UserAddOutlined aria-hidden />} label="Invitar">
        <InviteDialog />
      </DialogAction>
    </>
  );
  return (
    <Page dense title="Usuarios" actions={buttons}>
      {isAdministrador && <TwinAccounts />}
      <UrlTabs
        tabs={[
          { key: 'cuentas', label: 'Cuentas', children: <UsersTable /> },
          { key: 'codigos', label: 'Códigos de registro', children: <CodesTable /> },
          { key: 'direcciones', label: 'Dirección de centros', children: <HeadsTable /> },
        ]}
      />
    </Page>
  );
}
