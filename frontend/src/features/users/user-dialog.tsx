import { Button, Checkbox, Form } from 'antd';
import { type ReactElement, useState } from 'react';
import type {
  ChangedUserDto,
  InvitationDto,
  ManagedUserDto,
  Role,
  UserChangesDto,
} from '#api/generated/api.schemas';
import {
  useIssueResetLink,
  useRemoveUserTotp,
  useRenewInvitation,
  useUpdateUser,
} from '#api/generated/users';
import { CenterSelect, FamilySelect } from '#components/directory-selects';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { useEditedForm } from '#components/use-edited-form';
import { reloadUser } from '#lib/query-client';
import { ADMINS } from '#lib/roles';
import { useActsAs, useSession } from '#lib/session';
import { toastSuccess } from '#lib/toast';
import { AftermathDialog, hasNews } from './aftermath-dialog';
import { LinkDialog, type IssuedLink } from './link-dialog';
import { RoleChoice } from './role-choice';
import { useAccount } from './use-account';

type Values = UserChangesDto & { dropsTotp?: boolean };

const authorityOf = (roles: Role[]): number =>
  roles.includes('administrador') ? 2 : Number(roles.includes('coordinador'));

/** What giving the account these roles would also do. */
function sideEffectOf(
  { roles, username, emailProved }: ManagedUserDto,
  chosen: Role[],
): string | undefined {
  const rise = authorityOf(chosen) - authorityOf(roles);
  const gains = chosen.some((role) => !roles.includes(role));
  if (rise < 0) return 'Dejarán de valer los códigos de registro y los enlaces que haya repartido.';
  if (!username && (rise > 0 || (gains && !emailProved)))
    return 'Su invitación se sustituirá por otra, con un enlace nuevo.';
  if (gains && !emailProved)
    return 'Su correo está sin confirmar: asegúrate de que la cuenta es de quien dice.';
  return undefined;
}

export function UserDialog({
  account: row,
  onClose,
}: {
  account: ManagedUserDto;
  onClose: () => void;
}): ReactElement {
  const account = useAccount(row);
  const {
    id: userId,
    firstName,
    lastName,
    status,
    username,
    roles,
    educationalCenterId,
    expertiseFamilyIds,
  } = account;
  const isAdmin = useActsAs(ADMINS);
  const isOwn = useSession().user.id === userId;
  const [form] = Form.useForm<Values>();
  const stored = {
    roles,
    educationalCenterId,
    expertiseFamilyIds,
    isActive: status !== 'deactivated',
  };
  const saveEdit = useEditedForm(form, stored, account.stamp);
  const chosenRoles = Form.useWatch('roles', form) ?? roles;
  const [changed, setChanged] = useState<ChangedUserDto>();
  const update = useUpdateUser({ mutation: { onSuccess: () => isOwn && reloadUser() } });
  const renew = useRenewInvitation();
  const resetLink = useIssueResetLink();
  const removeTotp = useRemoveUserTotp();
  const asShown = { userId, params: { seen: account.stamp } };

  const shown = (link: InvitationDto, purpose: IssuedLink['purpose']): ReactElement => (
    <LinkDialog link={{ ...link, name: firstName, purpose }} onClose={onClose} />
  );
  if (renew.data) return shown(renew.data, 'invitation');
  if (resetLink.data) return shown(resetLink.data, 'reset');
  if (changed) return <AftermathDialog account={changed} onClose={onClose} />;

  const save = async ({ dropsTotp }: Values): Promise<void> => {
    const saved = await saveEdit((seen, data) =>
      update.mutateAsync({ userId, data, params: { seen } }),
    );
    if (dropsTotp) await removeTotp.mutateAsync({ userId, params: { seen: saved.stamp } });
    toastSuccess('Cuenta actualizada');
    if (hasNews(saved)) setChanged(saved);
    else onClose();
  };
  return (
    <FormDialog<Values>
      title={`${firstName} ${lastName}`}
      submitLabel="Guardar"
      width={560}
      staysOpen
      form={form}
      initialValues={stored}
      onSubmit={save}
      onClose={onClose}
    >
      <Field name="roles" label="Roles" extra={sideEffectOf(account, chosenRoles)}>
        <RoleChoice />
      </Field>
      <Field name="educationalCenterId" label="Centro">
        <CenterSelect none="Ninguno" />
      </Field>
      <Field
        name="expertiseFamilyIds"
        label="Familias de especialidad"
        extra="Aquellas en las que puede evaluar."
      >
        <FamilySelect mode="multiple" placeholder="Ninguna" />
      </Field>
      <Field
        name="isActive"
        valuePropName="checked"
        extra="Al desactivarla se cierran sus sesiones, dejan de valer sus tokens y los códigos que haya repartido, y se liberan sus evaluaciones sin enviar. Sus datos se conservan."
      >
        <Checkbox disabled={isOwn}>Cuenta activa</Checkbox>
      </Field>
      {isAdmin && !isOwn && account.totpEnabled && (
        <Field
          name="dropsTotp"
          valuePropName="checked"
          extra="Solo si ha perdido el móvil y sus códigos de recuperación."
        >
          <Checkbox>Quitar su verificación en dos pasos</Checkbox>
        </Field>
      )}
      {status === 'invited' && !username && (
        <Button onClick={() => renew.mutate(asShown)}>Nuevo enlace de invitación</Button>
      )}
      {status === 'active' && isAdmin && !isOwn && (
        <Button onClick={() => resetLink.mutate(asShown)}>Crear un enlace de contraseña</Button>
      )}
    </FormDialog>
  );
}
