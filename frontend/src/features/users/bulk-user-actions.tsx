import { Button, Form, Select } from 'antd';
import { type ReactElement, useState } from 'react';
import type { BulkResultDto, BulkUserChangesDto, ManagedUserDto } from '#api/generated/api.schemas';
import { useUpdateUsers } from '#api/generated/users';
import { FormDialog } from '#components/form-dialog';
import { required } from '#components/form-error';
import { counted } from '#lib/numbers';
import { reloadUser } from '#lib/query-client';
import { useGrantableRoles } from './role-choice';

type Changes = Omit<BulkUserChangesDto, 'userIds' | 'seen'>;

interface Props {
  accounts: ManagedUserDto[];
  onResult: (result: BulkResultDto, done: string) => void;
}

export function BulkUserActions({ accounts, onResult }: Props): ReactElement {
  const [dialog, setDialog] = useState<'role' | 'deactivate' | 'confirm'>();
  const roles = useGrantableRoles();
  const update = useUpdateUsers({ mutation: { onSuccess: reloadUser } });
  const userIds = accounts.map(({ id }) => id);
  const seen = Object.fromEntries(accounts.map(({ id, stamp }) => [id, stamp]));
  const what = counted(userIds.length, 'cuenta', 'cuentas');
  const close = (): void => setDialog(undefined);
  const apply = async (changes: Changes, done: string): Promise<void> =>
    onResult(await update.mutateAsync({ data: { ...changes, userIds, seen } }), done);
  const reactivate = (): void =>
    update.mutate(
      { data: { isActive: true, userIds, seen } },
      { onSuccess: (result) => onResult(result, 'Cuentas activadas') },
    );

  return (
    <>
      <Button onClick={() => setDialog('role')}>Dar un rol</Button>
      {accounts.some(({ emailConfirmable }) => emailConfirmable) && (
        <Button onClick={() => setDialog('confirm')}>Confirmar correos</Button>
      )}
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
            extra={
              <>
                Conservan los que ya tienen.
                {accounts.some(({ username }) => !username) && (
                  <>
                    {' '}
                    Si hay que renovar la invitación de alguien, su enlace anterior deja de valer y
                    el nuevo le llega por correo; también puedes crear otro desde su ficha.
                  </>
                )}
              </>
            }
            rules={required('Elige un rol.')}
          >
            <Select options={roles} />
          </Form.Item>
        </FormDialog>
      )}
      {dialog === 'confirm' && (
        <FormDialog
          title={`¿Confirmar el correo de ${what}?`}
          submitLabel="Confirmar"
          onClose={close}
          onSubmit={() => apply({ confirmEmail: true }, 'Correos confirmados')}
        >
          <div className="stack">
            <p>
              Cada cuenta recibirá los equipos, las coautorías y los certificados de su dirección.
              Hazlo solo si sabes que es de quien dice.
            </p>
            <ul className="plain-list">
              {accounts.map(({ id, username, email }) => (
                <li key={id} className="prose">
                  {username ?? 'Sin activar'}: {email}
                </li>
              ))}
            </ul>
          </div>
        </FormDialog>
      )}
      {dialog === 'deactivate' && (
        <FormDialog
          title={`¿Desactivar ${what}?`}
          submitLabel="Desactivar"
          onClose={close}
          onSubmit={() => apply({ isActive: false }, 'Cuentas desactivadas')}
        >
          <p>
            Se cerrarán sus sesiones y no podrán entrar. Dejarán de valer sus tokens y los códigos
            que hayan repartido, y se liberarán sus evaluaciones sin enviar. Sus datos se conservan.
          </p>
        </FormDialog>
      )}
    </>
  );
}
