import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import type { AssistantProfileDto, AssistantProfileInputDto } from '#api/generated/api.schemas';
import { useCreateAssistantProfile, useUpdateAssistantProfile } from '#api/generated/gara';
import { Field, LongTextField, TextField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { useEditedForm } from '#components/use-edited-form';

/** Edits a profile, or adds one if none is given. */
export function ProfileDialog({ profile }: { profile?: AssistantProfileDto }): ReactElement {
  const create = useCreateAssistantProfile();
  const update = useUpdateAssistantProfile();
  const [form] = Form.useForm<AssistantProfileInputDto>();
  const { name = '', description = '', instructions = '', stamp = '' } = profile ?? {};
  const stored = { name, description, instructions };
  const saveEdit = useEditedForm(form, stored, stamp);
  const save = (data: AssistantProfileInputDto): Promise<unknown> =>
    profile
      ? saveEdit((seen) => update.mutateAsync({ id: profile.id, data, params: { seen } }))
      : create.mutateAsync({ data });
  return (
    <FormDialog
      title={profile ? `Editar «${profile.name}»` : 'Nuevo perfil'}
      submitLabel="Guardar"
      width={640}
      form={form}
      initialValues={stored}
      onSubmit={save}
      done="Perfil guardado"
    >
      <TextField name="name" label="Nombre" required="Escribe el nombre." />
      <LongTextField name="description" label="Descripción (opcional)" />
      <Field
        name="instructions"
        label="Instrucciones (opcional)"
        extra="Ajustan el tono y el enfoque, y cualquiera puede leerlas. No amplían lo que Gara ve ni lo que puede hacer."
      >
        <Input.TextArea autoSize={{ minRows: 5 }} />
      </Field>
    </FormDialog>
  );
}
