import { Form } from 'antd';
import type { ReactElement } from 'react';
import type { InviteUserDto } from '../../api/generated/api.schemas';
import { useInviteUser } from '../../api/generated/users';
import { CenterSelect } from '../../components/directory-selects';
import { FormDialog } from '../../components/form-dialog';
import { required } from '../../components/form-error';
import { PersonFields } from '../../components/person-fields';
import { LinkDialog } from './link-dialog';
import { RoleChoice } from './role-choice';

export function InviteDialog({ onClose }: { onClose: () => void }): ReactElement {
  const invite = useInviteUser();
  if (invite.isSuccess) {
    return (
      <LinkDialog
        link={{ ...invite.data, name: invite.variables.data.firstName, purpose: 'invitation' }}
        onClose={onClose}
      />
    );
  }
  return (
    <FormDialog<InviteUserDto>
      title="Invitar a una persona"
      submitLabel="Crear la invitación"
      width={560}
      staysOpen
      onSubmit={(data) => invite.mutateAsync({ data })}
      onClose={onClose}
    >
      <PersonFields />
      <Form.Item name="roles" label="Roles" rules={required('Elige al menos un rol.')}>
        <RoleChoice />
      </Form.Item>
      <Form.Item
        name="educationalCenterId"
        label="Centro (opcional)"
        extra="Nadie evalúa los proyectos de su propio centro."
      >
        <CenterSelect none="Ninguno" />
      </Form.Item>
    </FormDialog>
  );
}
