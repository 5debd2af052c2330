import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import type { InviteUserDto } from '../../api/generated/api.schemas';
import { useInviteUser } from '../../api/generated/users';
import { CenterSelect } from '../../components/directory-selects';
import { FormDialog } from '../../components/form-dialog';
import { required } from '../../components/form-error';
import type { IssuedLink } from './link-dialog';
import { RoleChoice } from './role-choice';

interface Props {
  onInvited: (link: IssuedLink) => void;
  onClose: () => void;
}

export function InviteDialog({ onInvited, onClose }: Props): ReactElement {
  const invite = useInviteUser();

  const send = async (data: InviteUserDto): Promise<void> =>
    onInvited({ ...(await invite.mutateAsync({ data })), name: data.firstName });
  return (
    <FormDialog
      title="Invitar a una persona"
      submitLabel="Crear la invitación"
      width={560}
      onSubmit={send}
      onClose={onClose}
    >
      <div className="field-grid">
        <Form.Item name="firstName" label="Nombre" rules={required('El nombre es requerido')}>
          <Input autoComplete="off" />
        </Form.Item>
        <Form.Item name="lastName" label="Apellidos" rules={required('El apellido es requerido')}>
          <Input autoComplete="off" />
        </Form.Item>
      </div>
      <Form.Item name="email" label="Correo electrónico" rules={required('Email inválido')}>
        <Input type="email" autoComplete="off" />
      </Form.Item>
      <Form.Item name="roles" label="Roles" rules={required('Elige al menos un rol.')}>
        <RoleChoice />
      </Form.Item>
      <Form.Item
        name="educationalCenterId"
        label="Centro (opcional)"
        extra="Nadie evalúa los proyectos de su propio centro."
      >
        <CenterSelect allowClear />
      </Form.Item>
    </FormDialog>
  );
}
