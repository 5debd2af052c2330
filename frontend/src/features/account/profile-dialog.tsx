import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import {
  useGetUserSettings,
  useUpdateProfile,
  useUpdateUserSettings,
} from '../../api/generated/account';
import type { ProfileDto } from '../../api/generated/api.schemas';
import { useResendVerification } from '../../api/generated/self-service';
import { CenterSelect, FamilySelect } from '../../components/directory-selects';
import { FormDialog } from '../../components/form-dialog';
import { required } from '../../components/form-error';
import { Loaded } from '../../components/loaded';
import { PersonFields } from '../../components/person-fields';
import { failingWith } from '../../lib/failure-toast';
import { usePortal } from '../../lib/portal';
import { cachedFor, queryClient, USER_KEY } from '../../lib/query-client';
import { useSession } from '../../lib/session';
import { toastSuccess } from '../../lib/toast';
import { AiKeyFields, settingsChanges, type AiKeyValues } from './ai-key-fields';

export default function ProfileDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { user } = useSession();
  const { sendsMail } = usePortal();
  const settings = useGetUserSettings(cachedFor(5));
  const saveProfile = useUpdateProfile(failingWith('Error al actualizar el perfil'));
  const saveSettings = useUpdateUserSettings(failingWith('Error al actualizar el perfil'));
  const resend = useResendVerification({
    mutation: { onSuccess: () => toastSuccess('Te hemos enviado el enlace') },
  });

  const save = async ({
    keys,
    removed,
    preferredModel,
    ...profile
  }: ProfileDto & AiKeyValues): Promise<void> => {
    queryClient.setQueryData(USER_KEY, await saveProfile.mutateAsync({ data: profile }));
    if (settings.data)
      await saveSettings.mutateAsync({
        data: settingsChanges(settings.data, { keys, removed, preferredModel }),
      });
    toastSuccess('Perfil y configuración actualizados exitosamente');
  };
  const unverified = (
    <>
      Sin verificar.{' '}
      <button
        type="button"
        className="text-button"
        onClick={() => resend.mutate({ data: { email: user.email } })}
      >
        Enviar el enlace de verificación
      </button>
    </>
  );

  return (
    <FormDialog
      title="Editar Perfil"
      submitLabel="Guardar"
      width={640}
      initialValues={user}
      onSubmit={save}
      onClose={onClose}
    >
      <PersonFields emailNote={sendsMail && !user.emailVerified && unverified} />
      <Form.Item name="phone" label="Teléfono" rules={required('El teléfono es requerido')}>
        <Input type="tel" autoComplete="tel" />
      </Form.Item>
      <div className="field-grid">
        <Form.Item name="educationalCenterId" label="Centro educativo">
          <CenterSelect none="Ninguno" />
        </Form.Item>
        <Form.Item name="professionalFamilyId" label="Familia profesional">
          <FamilySelect none="Ninguna" />
        </Form.Item>
      </div>
      <div className="stack tight">
        <strong>Claves de inteligencia artificial (opcionales)</strong>
        <Loaded query={settings}>{(stored) => <AiKeyFields stored={stored} />}</Loaded>
      </div>
    </FormDialog>
  );
}
