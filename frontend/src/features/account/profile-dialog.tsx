import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import {
  getUserSettings,
  useGetUserSettings,
  useUpdateProfile,
  useUpdateUserSettings,
} from '#api/generated/account';
import type { AiProvider, ProfileDto } from '#api/generated/api.schemas';
import { Callout } from '#components/callout';
import { CenterSelect, FamilySelect } from '#components/directory-selects';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { Loaded } from '#components/loaded';
import { PersonFields } from '#components/person-fields';
import { useEditedForm } from '#components/use-edited-form';
import { failingWith } from '#lib/failure-toast';
import { usePortal } from '#lib/portal';
import { cachedFor, queryClient, USER_KEY } from '#lib/query-client';
import { useSession } from '#lib/session';
import { toastSuccess } from '#lib/toast';
import { AddressNote } from './address-note';
import { AiKeyFields, settingsChanges, type AiKeyValues } from './ai-key-fields';

export default function ProfileDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { user } = useSession();
  const { sendsMail } = usePortal();
  const { firstName, lastName, email, phone, educationalCenterId, professionalFamilyId } = user;
  const shown = { firstName, lastName, email, phone, educationalCenterId, professionalFamilyId };
  const [form] = Form.useForm<ProfileDto & AiKeyValues>();
  const saveEdit = useEditedForm(form, shown, user.stamp);
  const settings = useGetUserSettings(cachedFor(5));
  const saveProfile = useUpdateProfile(failingWith('Error al actualizar el perfil'));
  const saveSettings = useUpdateUserSettings(failingWith('Error al actualizar el perfil'));

  const save = async ({
    keys,
    removed,
    preferredModel,
    ...profile
  }: ProfileDto & AiKeyValues): Promise<void> => {
    saveSettings.reset();
    const saved = await saveEdit((seen) =>
      saveProfile.mutateAsync({ data: profile, params: { seen } }),
    );
    queryClient.setQueryData(USER_KEY, saved);
    if (settings.data) {
      // Unless a provider was chosen here, a choice made meanwhile in another window is kept.
      const stored = await getUserSettings().catch(() => settings.data);
      const chosen = form.isFieldTouched('preferredModel') ? { preferredModel } : stored;
      await saveSettings.mutateAsync({
        data: settingsChanges(stored, {
          keys,
          removed,
          preferredModel: chosen.preferredModel as AiProvider | null,
        }),
      });
    }
    toastSuccess('Perfil y configuración actualizados exitosamente');
  };

  return (
    <FormDialog
      title="Editar Perfil"
      submitLabel="Guardar"
      width={640}
      form={form}
      initialValues={shown}
      onSubmit={save}
      onClose={onClose}
    >
      <PersonFields
        emailNote={!(sendsMail ? user.emailVerified : user.emailProved) && <AddressNote />}
      />
      <Field name="phone" label="Teléfono" required="El teléfono es requerido">
        <Input type="tel" autoComplete="tel" />
      </Field>
      <div className="field-grid">
        <Field name="educationalCenterId" label="Centro educativo">
          <CenterSelect none="Ninguno" />
        </Field>
        <Field name="professionalFamilyId" label="Familia profesional">
          <FamilySelect none="Ninguna" />
        </Field>
      </div>
      <div className="stack tight">
        <strong>Claves de inteligencia artificial (opcionales)</strong>
        <Loaded query={settings}>{(stored) => <AiKeyFields stored={stored} />}</Loaded>
        {saveSettings.isError && (
          <Callout type="warning">Tus datos se han guardado, pero las claves no.</Callout>
        )}
      </div>
    </FormDialog>
  );
}
