import { Input } from 'antd';
import type { ReactElement } from 'react';
import { useDeleteAccount, usePreviewAccountDeletion } from '#api/generated/account';
import type { DepartureDto } from '#api/generated/api.schemas';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { Loaded } from '#components/loaded';
import { useSignOut } from '#features/auth/use-sign-out';
import { forgetUnsavedWork } from '#lib/browser-storage';
import { failingWith } from '#lib/failure-toast';
import { FRESH } from '#lib/query-client';
import { useSession } from '#lib/session';

export default function DeleteAccountDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { user } = useSession();
  const signOut = useSignOut('Cuenta eliminada exitosamente');
  const { mutation } = failingWith('Error al eliminar la cuenta');
  const remove = useDeleteAccount({
    mutation: { ...mutation, meta: { ...mutation.meta, keepsCache: true } },
  });
  const preview = usePreviewAccountDeletion(FRESH);
  const confirm = async (): Promise<void> => {
    // Until the summary has loaded no stamp is sent, and the server refuses the deletion.
    await remove.mutateAsync(
      { params: { seen: preview.data?.stamp ?? '' } },
      { onError: () => void preview.refetch() },
    );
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
          <strong>No se puede deshacer.</strong> Se borran tus datos personales, tus claves, tus
          conversaciones y lo que solo tú escribías sin presentar, y se liberan las evaluaciones que
          no hayas enviado.
        </p>
        <Loaded query={preview}>{(departure) => <Projects {...departure} />}</Loaded>
        <p>
          Lo que ya presentaste o puntuaste se conserva como parte del expediente: tu nombre sigue
          en las solicitudes, las listas y los certificados donde ya figura. La auditoría conserva
          lo que hiciste, sin tu nombre. Si quieres una copia, usa antes «Descargar mis datos».
        </p>
        <Field
          name="username"
          label={`Escribe tu usuario, ${user.username}, para confirmar`}
          validateTrigger="onBlur"
          rules={rules}
        >
          <Input autoComplete="off" autoCapitalize="none" />
        </Field>
      </div>
    </FormDialog>
  );
}

function Projects({ drafts, underWay }: DepartureDto): ReactElement | null {
  if (drafts.length + underWay.length === 0) return null;
  return (
    <ul className="plain-list prose" aria-label="Tus proyectos">
      {drafts.map(({ id, name, heir }) => (
        <li key={id}>
          «{name}» <strong>{heir ? `pasará a ${heir.name}` : 'se borrará'}</strong>.
        </li>
      ))}
      {underWay.map(({ id, name }) => (
        <li key={id}>
          «{name}» <strong>quedará sin responsable</strong> hasta que la coordinación lo transfiera.
        </li>
      ))}
    </ul>
  );
}
