import { Button, Form, Select } from 'antd';
import { type ReactElement, useState } from 'react';
import type {
  BulkResultDto,
  BulkUserChangesDto,
  ManagedUserDto,
} from '../../api/generated/api.schemas';
import { useUpdateUsers } from '../../api/generated/users';
import { FormDialog } from '../../components/form-dialog';
import { required } from '../../components/form-error';
import { counted } from '../../lib/numbers';
import { reloadUser } from '../../lib/query-client';
import { useGrantableRoles } from './role-choice';

type Changes = Omit<BulkUserChangesDto, 'userIds'>;

interface Props {
  accounts: ManagedUserDto[];
  onResult: (result: BulkResultDto, done: string) => void;
}

export function BulkUserActions({ accounts, onResult }: Props): ReactElement {
  const [dialog, setDialog] = useState<'role' | 'deactivate'>();
  const roles = useGrantableRoles();
  const update = useUpdateUsers({ mutation: { onSuccess: reloadUser } });
  const userIds = accounts.map(({ id }) => id);
  const what = counted(userIds.length, 'cuenta', 'cuentas');
  const close = (): void => setDialog(undefined);
  const apply = async (changes: Changes, done: string): Promise<void> =>
    onResult(await update.mutateAsync({ data: { ...changes, userIds } }), done);
  const reactivate = (): void =>
    update.mutate(
      { data: { isActive: true, userIds } },
      { onSuccess: (result) => onResult(result, 'Cuentas activadas') },
    );

  return (
    <>
      <Button onClick={() => setDialog('role')}>Dar un rol</Button>
      {accounts.some(({ status }) => status === 'deactivated') && (
        <Button onClick={reactivate}>Activar</Button>
      )}
      {accounts.some(({ status }) => status !== 'deactivated') && (
        <Button danger onClick={() => setDialog('deactivate')}>
          Desactivar
        </Button>
      )}
      {dialog === 'role' && (
        <FormDialog<Changes>
          title={`Dar un rol a ${what}`}
          submitLabel="Dar el rol"
          onClose={close}
          onSubmit={(changes) => apply(changes, 'Cuentas con el rol')}
        >
          <Form.Item
            name="addRole"
            label="Rol"
            extra="Conservan los que ya tienen."
            rules={required('Elige un rol.')}
          >
            <Select options={roles} />
          </Form.Item>
        </FormDialog>
      )}
      {dialog === 'deactivate' && (
        <FormDialog
          title={`¿Desactivar ${what}?`}
          submitLabel="Desactivar"
          onClose={close}
          onSubmit={() => apply({ isActive: false }, 'Cuentas desactivadas')}
        >
          <p>Se cerrarán sus sesiones y no podrán entrar. Sus datos se conservan.</p>
        </FormDialog>
      )}
    </>
  );
}
