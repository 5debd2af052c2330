import { Form } from 'antd';
import { type ReactElement, useState } from 'react';
import type { InviteUserDto, ManagedUserDto } from '#api/generated/api.schemas';
import { listUsers, useInviteUser } from '#api/generated/users';
import { Callout } from '#components/callout';
import { CenterSelect } from '#components/directory-selects';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { PersonFields } from '#components/person-fields';
import { plainEmail } from '#lib/text';
import { LinkDialog } from './link-dialog';
import { RoleChoice } from './role-choice';

export function InviteDialog(): ReactElement {
  const invite = useInviteUser();
  const [form] = Form.useForm<InviteUserDto>();
  const [holder, setHolder] = useState<ManagedUserDto>();
  const warned =
    plainEmail(Form.useWatch('email', form) ?? '') === holder?.email ? holder : undefined;

  // The invitation would take the address from that account, which is often the same person's.
  const send = async (data: InviteUserDto): Promise<void> => {
    const email = plainEmail(data.email);
    const { items } = await listUsers({ q: email });
    const found = items.find((user) => user.email === email && user.username && !user.emailProved);
    if (found && found.id !== warned?.id) setHolder(found);
    else await invite.mutateAsync({ data });
  };

  if (invite.isSuccess) {
    return (
      <LinkDialog
        link={{ ...invite.data, name: invite.variables.data.firstName, purpose: 'invitation' }}
      />
    );
  }
  return (
    <FormDialog<InviteUserDto>
      title="Invitar a una persona"
      submitLabel={warned ? 'Invitar a otra persona' : 'Crear la invitación'}
      form={form}
      width={560}
      staysOpen
      onSubmit={send}
    >
      <PersonFields />
      <Field name="roles" label="Roles" required="Elige al menos un rol.">
        <RoleChoice />
      </Field>
      <Field
        name="educationalCenterId"
        label="Centro (opcional)"
        extra="Nadie evalúa los proyectos de su propio centro."
      >
        <CenterSelect none="Ninguno" />
      </Field>
      {warned && (
        <Callout
          type="warning"
          title={`${warned.firstName} ${warned.lastName} ya usa ese correo, sin confirmar`}
        >
          Si es la misma persona, cancela, confirma su correo y edita sus roles. Si invitas a otra,
          esa cuenta perderá la dirección y las coautorías que le llegaron por ella.
        </Callout>
      )}
    </FormDialog>
  );
}
