import { Button, Checkbox, Form } from 'antd';
import type { ReactElement } from 'react';
import type {
  InvitationDto,
  ManagedUserDto,
  UserChangesDto,
} from '../../api/generated/api.schemas';
import {
  useIssueResetLink,
  useRemoveUserTotp,
  useRenewInvitation,
  useUpdateUser,
} from '../../api/generated/users';
import { CenterSelect, FamilySelect } from '../../components/directory-selects';
import { FormDialog } from '../../components/form-dialog';
import { reloadUser } from '../../lib/query-client';
import { ADMINS } from '../../lib/roles';
import { useActsAs, useSession } from '../../lib/session';
import { toastSuccess } from '../../lib/toast';
import { LinkDialog, type IssuedLink } from './link-dialog';
import { RoleChoice } from './role-choice';

export function UserDialog({
  account,
  onClose,
}: {
  account: ManagedUserDto;
  onClose: () => void;
}): ReactElement {
  const {
    id: userId,
    firstName,
    lastName,
    status,
    roles,
    educationalCenterId,
    expertiseFamilyIds,
  } = account;
  const isAdmin = useActsAs(ADMINS);
  const isOwn = useSession().user.id === userId;
  const update = useUpdateUser({ mutation: { onSuccess: () => isOwn && reloadUser() } });
  const renew = useRenewInvitation();
  const resetLink = useIssueResetLink();
  const removeTotp = useRemoveUserTotp();

  const shown = (link: InvitationDto, purpose: IssuedLink['purpose']): ReactElement => (
    <LinkDialog link={{ ...link, name: firstName, purpose }} onClose={onClose} />
  );
  if (renew.data) return shown(renew.data, 'invitation');
  if (resetLink.data) return shown(resetLink.data, 'reset');

  const save = async ({
    dropsTotp,
    ...data
  }: UserChangesDto & { dropsTotp?: boolean }): Promise<void> => {
    await update.mutateAsync({ userId, data });
    if (dropsTotp) await removeTotp.mutateAsync({ userId });
    toastSuccess('Cuenta actualizada');
  };
  return (
    <FormDialog
      title={`${firstName} ${lastName}`}
      submitLabel="Guardar"
      width={560}
      initialValues={{
        roles,
        educationalCenterId,
        expertiseFamilyIds,
        isActive: status !== 'deactivated',
      }}
      onSubmit={save}
      onClose={onClose}
    >
      <Form.Item name="roles" label="Roles">
        <RoleChoice />
      </Form.Item>
      <Form.Item name="educationalCenterId" label="Centro">
        <CenterSelect none="Ninguno" />
      </Form.Item>
      <Form.Item
        name="expertiseFamilyIds"
        label="Familias de especialidad"
        extra="Aquellas en las que puede evaluar."
      >
        <FamilySelect mode="multiple" placeholder="Ninguna" />
      </Form.Item>
      <Form.Item
        name="isActive"
        valuePropName="checked"
        extra="Al desactivarla se cierran sus sesiones y no puede entrar. Sus datos se conservan."
      >
        <Checkbox disabled={isOwn}>Cuenta activa</Checkbox>
      </Form.Item>
      {isAdmin && !isOwn && account.totpEnabled && (
        <Form.Item
          name="dropsTotp"
          valuePropName="checked"
          extra="Solo si ha perdido el móvil y sus códigos de recuperación."
        >
          <Checkbox>Quitar su verificación en dos pasos</Checkbox>
        </Form.Item>
      )}
      {status === 'invited' && (
        <Button onClick={() => renew.mutate({ userId })}>Nuevo enlace de invitación</Button>
      )}
      {status === 'active' && isAdmin && !isOwn && (
        <Button onClick={() => resetLink.mutate({ userId })}>Crear un enlace de contraseña</Button>
      )}
    </FormDialog>
  );
}
