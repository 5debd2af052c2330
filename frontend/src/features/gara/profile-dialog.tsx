import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import type { AssistantProfileDto, AssistantProfileInputDto } from '#api/generated/api.schemas';
import { useCreateAssistantProfile, useUpdateAssistantProfile } from '#api/generated/gara';
import { FormDialog } from '#components/form-dialog';
import { required } from '#components/form-error';
import { useEditedForm } from '#components/use-edited-form';
import { toastSuccess } from '#lib/toast';

/** Edits a profile, or adds one if none is given. */
export function ProfileDialog({
  profile,
  onClose,
}: {
  profile?: AssistantProfileDto;
  onClose: () => void;
}): ReactElement {
  const create = useCreateAssistantProfile();
  const update = useUpdateAssistantProfile();
  const [form] = Form.useForm<AssistantProfileInputDto>();
  const { name = '', description = '', instructions = '', stamp = '' } = profile ?? {};
  const stored = { name, description, instructions };
  const saveEdit = useEditedForm(form, stored, stamp);
  const save = async (data: AssistantProfileInputDto): Promise<void> => {
    await (profile
      ? saveEdit((seen) => update.mutateAsync({ id: profile.id, data, params: { seen } }))
      : create.mutateAsync({ data }));
    toastSuccess('Perfil guardado');
  };
  return (
    <FormDialog
      title={profile ? `Editar «${profile.name}»` : 'Nuevo perfil'}
      submitLabel="Guardar"
      width={640}
      form={form}
      initialValues={stored}
      onSubmit={save}
      onClose={onClose}
    >
      <Form.Item name="name" label="Nombre" rules={required('Escribe el nombre.')}>
        <Input />
      </Form.Item>
      <Form.Item name="description" label="Descripción (opcional)">
        <Input.TextArea autoSize={{ minRows: 2 }} />
      </Form.Item>
      <Form.Item
        name="instructions"
        label="Instrucciones (opcional)"
        extra="Ajustan el tono y el enfoque, y cualquiera puede leerlas. No amplían lo que Gara ve ni lo que puede hacer."
      >
        <Input.TextArea autoSize={{ minRows: 5 }} />
      </Form.Item>
    </FormDialog>
  );
}
