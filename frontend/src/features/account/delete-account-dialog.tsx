import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { useDeleteAccount } from '../../api/generated/account';
import { FormDialog } from '../../components/form-dialog';
import { failingWith } from '../../lib/failure-toast';
import { useSession } from '../../lib/session';
import { useSignOut } from '../auth/use-sign-out';
import { forgetUnsavedWork } from '../../lib/browser-storage';

export default function DeleteAccountDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { user } = useSession();
  const signOut = useSignOut('Cuenta eliminada exitosamente');
  const { mutation } = failingWith('Error al eliminar la cuenta');
  const remove = useDeleteAccount({
    mutation: { ...mutation, meta: { ...mutation.meta, keepsCache: true } },
  });
  const confirm = async (): Promise<void> => {
    await remove.mutateAsync();
    forgetUnsavedWork(user.id);
    signOut();
  };
  const rules = [
    {
      required: true,
      type: 'enum' as const,
      enum: [user.username],
      message: `Escribe ${user.username} para confirmar.`,
    },
  ];
  return (
    <FormDialog
      title="Eliminar Cuenta"
      submitLabel="Eliminar mi cuenta"
      danger
      onSubmit={confirm}
      onClose={onClose}
    >
      <div className="stack">
        <p>
          <strong>No se puede deshacer.</strong> Se borran tus datos personales, tus borradores y
          tus claves, y se liberan las evaluaciones que no hayas enviado.
        </p>
        <p>
          Lo que ya presentaste o puntuaste se conserva como parte del expediente: tu nombre sigue
          en las solicitudes, las listas y los certificados donde ya figura. No podrás seguir
          tramitando tus proyectos.
        </p>
        <Form.Item
          name="username"
          label={`Escribe tu usuario, ${user.username}, para confirmar`}
          validateTrigger="onBlur"
          rules={rules}
        >
          <Input autoComplete="off" autoCapitalize="none" />
        </Form.Item>
      </div>
    </FormDialog>
  );
}
