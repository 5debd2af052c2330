import { ImportOutlined, KeyOutlined, UserAddOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactElement } from 'react';
import { Page } from '#components/page';
import { UrlTabs } from '#components/url-tabs';
import { useActsAs } from '#lib/session';
import { CodeDialog } from './code-dialog';
import { CodesTable } from './codes-table';
import { ImportUsersDialog } from './import-users-dialog';
import { InviteDialog } from './invite-dialog';
import { TwinAccounts } from './twin-accounts';
import { UsersTable } from './users-table';

export default function UsersPage(): ReactElement {
  const [dialog, setDialog] = useState<'invite' | 'code' | 'import'>();
  const isAdministrador = useActsAs(['administrador']);
  const close = (): void => setDialog(undefined);
  const buttons = (
    <>
      <Button icon={<ImportOutlined aria-hidden />} onClick={() => setDialog('import')}>
        Importar usuarios
      </Button>
      <Button icon={<KeyOutlined aria-hidden />} onClick={() => setDialog('code')}>
        Nuevo código
      </Button>
      <Button
        type="primary"
        icon={<UserAddOutlined aria-hidden />}
        onClick={() => setDialog('invite')}
      >
        Invitar
      </Button>
    </>
  );
  return (
    <Page title="Usuarios" actions={buttons}>
      {isAdministrador && <TwinAccounts />}
      <UrlTabs
        tabs={[
          { key: 'cuentas', label: 'Cuentas', children: <UsersTable /> },
          { key: 'codigos', label: 'Códigos de registro', children: <CodesTable /> },
        ]}
      />
      {dialog === 'invite' && <InviteDialog onClose={close} />}
      {dialog === 'code' && <CodeDialog onClose={close} />}
      {dialog === 'import' && <ImportUsersDialog onClose={close} />}
    </Page>
  );
}
