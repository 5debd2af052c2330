import { Select } from 'antd';
import dayjs from 'dayjs';
import type { ReactElement } from 'react';
import type { CreateCodeDto } from '#api/generated/api.schemas';
import { useCreateCode } from '#api/generated/users';
import { CopyField } from '#components/copy-field';
import { DayField } from '#components/day-input';
import { CountField } from '#components/decimal-input';
import { CenterSelect } from '#components/directory-selects';
import { Field, TextField } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { InfoDialog } from '#components/info-dialog';
import { usePortal } from '#lib/portal';
import { useGrantableRoles } from './role-choice';

export function CodeDialog(): ReactElement {
  const { now } = usePortal();
  const roles = useGrantableRoles().filter(({ value }) => value !== 'administrador');
  const create = useCreateCode();
  if (create.data) {
    return (
      <InfoDialog title="Código creado">
        <p>
          Cópialo ahora: no se puede volver a ver. Reparte el código o el enlace, que ya lo lleva.
        </p>
        <CopyField label="Código" value={create.data.code} />
        <CopyField label="Enlace de registro" value={create.data.url} />
      </InfoDialog>
    );
  }
  return (
    <FormDialog<CreateCodeDto>
      title="Nuevo código de registro"
      submitLabel="Crear el código"
      width={560}
      staysOpen
      initialValues={{
        role: 'presentador',
        maxUses: 50,
        expiresOn: dayjs(now).add(30, 'day').format('YYYY-MM-DD'),
      }}
      onSubmit={(data) => create.mutateAsync({ data })}
    >
      <TextField
        name="label"
        label="Para quién es"
        extra="Solo sirve para reconocerlo en la lista."
        required="Escribe para quién es."
      />
      <div className="field-grid">
        <Field name="role" label="Rol">
          <Select options={roles} />
        </Field>
        <Field name="educationalCenterId" label="Centro (opcional)">
          <CenterSelect none="Ninguno" />
        </Field>
        <CountField
          name="maxUses"
          label="Número de usos"
          required="Escribe cuántas cuentas permite crear."
        />
        <DayField name="expiresOn" label="Válido hasta" required="Elige su último día." />
      </div>
    </FormDialog>
  );
}
