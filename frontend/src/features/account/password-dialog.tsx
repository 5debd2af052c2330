import { type FormRule, Input } from 'antd';
import type { ReactElement } from 'react';
import { useChangePassword, useCreatePassword } from '#api/generated/account';
import type { FirstPasswordDto, PasswordChangeDto } from '#api/generated/api.schemas';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { failingWith } from '#lib/failure-toast';
import { reloadUser } from '#lib/query-client';
import { useSession } from '#lib/session';
import { CurrentPasswordField } from './current-password-field';

const NEW_PASSWORD: FormRule[] = [
  { required: true, min: 8, message: 'La nueva contraseña debe tener al menos 8 caracteres' },
];

const CONFIRMATION: FormRule[] = [
  { required: true, message: 'Confirmar la contraseña es requerido' },
  (form) => ({
    validator: (_rule, value) =>
      !value || value === form.getFieldValue('newPassword')
        ? Promise.resolve()
        : Promise.reject(new Error('Las contraseñas no coinciden')),
  }),
];

interface Props {
  onClose: () => void;
}

export default function PasswordDialog(props: Props): ReactElement {
  const { hasPassword = true } = useSession().user;
  return hasPassword ? <ChangePassword {...props} /> : <CreatePassword {...props} />;
}

function CreatePassword({ onClose }: Props): ReactElement {
  const create = useCreatePassword({ mutation: { onSettled: () => void reloadUser() } });
  return (
    <FormDialog<FirstPasswordDto>
      title="Crear una contraseña"
      submitLabel="Crear"
      width={440}
      onSubmit={(data) => create.mutateAsync({ data })}
      done="Contraseña creada"
      onClose={onClose}
    >
      <NewPasswordFields />
      <p className="muted">Con ella podrás entrar también sin tu cuenta corporativa.</p>
    </FormDialog>
  );
}

function ChangePassword({ onClose }: Props): ReactElement {
  const change = useChangePassword(failingWith('Error al cambiar la contraseña'));
  return (
    <FormDialog<PasswordChangeDto>
      title="Cambiar Contraseña"
      submitLabel="Cambiar"
      width={440}
      onSubmit={(data) => change.mutateAsync({ data })}
      done="Contraseña actualizada exitosamente"
      onClose={onClose}
    >
      <CurrentPasswordField />
      <NewPasswordFields />
      <p className="muted">
        Se cerrarán tus sesiones en otros dispositivos, y dejarán de valer tus tokens de API.
      </p>
    </FormDialog>
  );
}

function NewPasswordFields(): ReactElement {
  return (
    <>
      <Field name="newPassword" label="Nueva contraseña" rules={NEW_PASSWORD}>
        <Input type="password" autoComplete="new-password" />
      </Field>
      <Field
        name="confirmPassword"
        label="Confirmar la contraseña"
        dependencies={['newPassword']}
        rules={CONFIRMATION}
      >
        <Input type="password" autoComplete="new-password" />
      </Field>
    </>
  );
}
