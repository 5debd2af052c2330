import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import type { AddressDto, ManagedUserDto } from '#api/generated/api.schemas';
import { useSetUserEmail } from '#api/generated/users';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { Facts, TwoLines } from '#components/panel';
import { useEditedForm } from '#components/use-edited-form';
import { plainEmail } from '#lib/text';
import { toastSuccess } from '#lib/toast';
import { addressOrigin, AddressTag } from './address-state';
import { AftermathDialog, hasNews } from './aftermath-dialog';
import { useAccount } from './use-account';

interface Props {
  account: ManagedUserDto;
  onClose: () => void;
}

export function AddressDialog({ account: row, onClose }: Props): ReactElement {
  const account = useAccount(row);
  const { id: userId, email, username, center, emailCorrectable } = account;
  const [form] = Form.useForm<AddressDto>();
  const saveEdit = useEditedForm(form, { email }, account.stamp);
  const set = useSetUserEmail();
  const typed = Form.useWatch('email', form) ?? email;
  const corrects = plainEmail(typed) !== email || !account.emailConfirmable;
  if (set.data && hasNews(set.data))
    return <AftermathDialog account={set.data} onClose={onClose} />;

  const save = async (data: AddressDto): Promise<void> => {
    const saved = await saveEdit((seen) => set.mutateAsync({ userId, data, params: { seen } }));
    toastSuccess(saved.email === email ? 'Correo confirmado' : 'Correo corregido');
    if (!hasNews(saved)) onClose();
  };
  return (
    <FormDialog<AddressDto>
      title={`Correo de ${account.firstName} ${account.lastName}`}
      submitLabel={corrects ? 'Corregir el correo' : 'Confirmar el correo'}
      width={560}
      staysOpen
      form={form}
      initialValues={{ email }}
      onSubmit={save}
      onClose={onClose}
    >
      <div className="stack">
        <Facts
          compact
          items={{
            Usuario: username ?? 'Aún no ha activado su cuenta',
            Centro: center?.name ?? 'Ninguno',
            Estado: (
              <TwoLines detail={addressOrigin(account)}>
                <AddressTag account={account} />
              </TwoLines>
            ),
          }}
        />
        <p>
          La cuenta recibirá los equipos, las coautorías y los certificados de esta dirección.{' '}
          {username
            ? 'El nombre lo escribe cada cual: pregunta antes a la persona si ese es su usuario.'
            : 'Se le enviará una invitación nueva, y las anteriores dejarán de valer.'}
        </p>
        <Field
          name="email"
          label="Correo electrónico"
          required="Escribe la dirección."
          extra={
            emailCorrectable
              ? account.emailStatus !== 'verified' &&
                'Si lo corriges, la cuenta pierde lo que recibió por la dirección equivocada.'
              : 'Solo un administrador cambia el correo de una cuenta que ya está en uso.'
          }
        >
          <Input type="email" autoComplete="off" readOnly={!emailCorrectable} />
        </Field>
      </div>
    </FormDialog>
  );
}
