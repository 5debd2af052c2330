import { Button, Select } from 'antd';
import type { ReactElement } from 'react';
import type { BulkResultDto, BulkUserChangesDto, ManagedUserDto } from '#api/generated/api.schemas';
import { useUpdateUsers } from '#api/generated/users';
import { ALLOWED } from '#components/action-button';
import { DialogAction } from '#components/dialog-action';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { counted } from '#lib/numbers';
import { reloadUser } from '#lib/query-client';
import { useGrantableRoles } from './role-choice';

type Changes = Omit<BulkUserChangesDto, 'userIds' | 'seen'>;

interface Props {
  accounts: ManagedUserDto[];
  onResult: (result: BulkResultDto, done: string) => void;
}

export function BulkUserActions({ accounts, onResult }: Props): ReactElement {
  const roles = useGrantableRoles();
  const update = useUpdateUsers({ mutation: { onSuccess: reloadUser } });
  const userIds = accounts.map(({ id }) => id);
  const seen = Object.fromEntries(accounts.map(({ id, stamp }) => [id, stamp]));
  const what = counted(userIds.length, 'cuenta', 'cuentas');
  const confirmable = accounts.some(({ emailConfirmable }) => emailConfirmable);
  const active = accounts.some(({ status }) => status !== 'deactivated');
  const apply = async (changes: Changes, done: string): Promise<void> =>
    onResult(await update.mutateAsync({ data: { ...changes, userIds, seen } }), done);
  const reactivate = (): void =>
    update.mutate(
      { data: { isActive: true, userIds, seen } },
      { onSuccess: (result) => onResult(result, 'Cuentas activadas') },
    );

  return (
    <>
      <DialogAction label="Dar un rol">
        <FormDialog<Changes>
          title={`Dar un rol a ${what}`}
          submitLabel="Dar el rol"
          onSubmit={(changes) => apply(changes, 'Cuentas con el rol')}
        >
          <Field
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
            required="Elige un rol."
          >
            <Select options={roles} />
          </Field>
        </FormDialog>
      </DialogAction>
      <DialogAction action={confirmable ? ALLOWED : undefined} label="Confirmar correos">
        <FormDialog
          title={`¿Confirmar el correo de ${what}?`}
          submitLabel="Confirmar"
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
      </DialogAction>
      {accounts.some(({ status }) => status === 'deactivated') && (
        <Button onClick={reactivate}>Activar</Button>
      )}
      <DialogAction action={active ? ALLOWED : undefined} danger label="Desactivar">
        <FormDialog
          title={`¿Desactivar ${what}?`}
          submitLabel="Desactivar"
          onSubmit={() => apply({ isActive: false }, 'Cuentas desactivadas')}
        >
          <p>
            Se cerrarán sus sesiones y no podrán entrar. Dejarán de valer sus tokens y los códigos
            que hayan repartido, y se liberarán sus evaluaciones sin enviar. Sus datos se conservan.
          </p>
        </FormDialog>
      </DialogAction>
    </>
  );
}
