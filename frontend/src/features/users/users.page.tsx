import { KeyOutlined, UserAddOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactElement } from 'react';
import { Page } from '../../components/page';
import { UrlTabs } from '../../components/url-tabs';
import { CodeDialog } from './code-dialog';
import { CodesTable } from './codes-table';
import { InviteDialog } from './invite-dialog';
import { UsersTable } from './users-table';

export default function UsersPage(): ReactElement {
  const [dialog, setDialog] = useState<'invite' | 'code'>();
  const close = (): void => setDialog(undefined);
  const buttons = (
    <>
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
      <UrlTabs
        tabs={[
          { key: 'cuentas', label: 'Cuentas', children: <UsersTable /> },
          { key: 'codigos', label: 'Códigos de registro', children: <CodesTable /> },
        ]}
      />
      {dialog === 'invite' && <InviteDialog onClose={close} />}
      {dialog === 'code' && <CodeDialog onClose={close} />}
    </Page>
  );
}
