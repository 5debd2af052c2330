import { Form, Input, Select } from 'antd';
import dayjs from 'dayjs';
import type { ReactElement } from 'react';
import type { CreateCodeDto } from '#api/generated/api.schemas';
import { useCreateCode } from '#api/generated/users';
import { CopyField } from '#components/copy-field';
import { DayInput } from '#components/day-input';
import { DecimalInput } from '#components/decimal-input';
import { CenterSelect } from '#components/directory-selects';
import { FormDialog } from '#components/form-dialog';
import { required } from '#components/form-error';
import { InfoDialog } from '#components/info-dialog';
import { usePortal } from '#lib/portal';
import { useGrantableRoles } from './role-choice';

export function CodeDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { now } = usePortal();
  const roles = useGrantableRoles().filter(({ value }) => value !== 'administrador');
  const create = useCreateCode();
  if (create.data) {
    return (
      <InfoDialog title="Código creado" onClose={onClose}>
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
      onClose={onClose}
    >
      <Form.Item
        name="label"
        label="Para quién es"
        extra="Solo sirve para reconocerlo en la lista."
        rules={required('Escribe para quién es.')}
      >
        <Input />
      </Form.Item>
      <div className="field-grid">
        <Form.Item name="role" label="Rol">
          <Select options={roles} />
        </Form.Item>
        <Form.Item name="educationalCenterId" label="Centro (opcional)">
          <CenterSelect none="Ninguno" />
        </Form.Item>
        <Form.Item
          name="maxUses"
          label="Número de usos"
          rules={required('Escribe cuántas cuentas permite crear.')}
        >
          <DecimalInput decimals={0} />
        </Form.Item>
        <Form.Item name="expiresOn" label="Válido hasta" rules={required('Elige su último día.')}>
          <DayInput />
        </Form.Item>
      </div>
    </FormDialog>
  );
}
