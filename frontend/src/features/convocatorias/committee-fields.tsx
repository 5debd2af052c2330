import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Form, type SelectProps } from 'antd';
import './convocatorias.css';
import type { ReactElement } from 'react';
import { useGetManagedUser } from '#api/generated/users';
import { Field, TextField } from '#components/fields';
import { AccountSelect } from '#components/presentador-select';
import type { SettingNames } from '#components/setting-clash';

export const COMMITTEE_NAMES: SettingNames = {
  committee: 'Comisión de valoración',
  name: 'Nombre',
  position: 'Cargo',
  userId: ['Cuenta', (id: number | null) => (id ? `La n.º ${id}` : 'Ninguna')],
};

/** The members of a call's committee, in the field `committee` of the form around it. */
export function CommitteeFields(): ReactElement {
  const form = Form.useFormInstance();
  const nameIfBlank = (index: number, name: string): void => {
    const field = ['committee', index, 'name'];
    if (!form.getFieldValue(field)) form.setFields([{ name: field, value: name, errors: [] }]);
  };
  return (
    <Form.List name="committee">
      {(members, { add, remove }) => (
        <>
          {members.length > 0 && (
            <p className="muted small committee-hint">
              Quien tiene su cuenta aquí consulta los proyectos, las lecturas y la clasificación
              desde el cierre del plazo, sin poder cambiar nada.
            </p>
          )}
          {members.map(({ key, name: index }) => (
            <div
              key={key}
              className="committee-member"
              role="group"
              aria-label={`Miembro ${index + 1}`}
            >
              <TextField name={[index, 'name']} label="Nombre" required="Escribe el nombre." />
              <TextField name={[index, 'position']} label="Cargo" />
              {/* A cleared choice is sent as null, since leaving it out would keep the account. */}
              <Field
                name={[index, 'userId']}
                label="Cuenta (opcional)"
                normalize={(id?: number) => id ?? null}
              >
                <MemberAccount onSelect={(_id, { label }) => nameIfBlank(index, label)} />
              </Field>
              <Button
                type="text"
                icon={<DeleteOutlined aria-hidden />}
                aria-label={`Quitar al miembro ${index + 1}`}
                onClick={() => remove(index)}
              />
            </div>
          ))}
          <Button
            icon={<PlusOutlined aria-hidden />}
            onClick={() => add({ name: '', position: '', userId: null })}
          >
            Añadir miembro
          </Button>
        </>
      )}
    </Form.List>
  );
}

/** It shows the chosen account's address, which the search may not have found this time. */
function MemberAccount(
  props: SelectProps<number, { value: number; label: string; detail: string }>,
): ReactElement {
  const { data } = useGetManagedUser(props.value ?? 0, {
    query: { enabled: Boolean(props.value) },
  });
  return (
    <AccountSelect
      allowClear
      popupMatchSelectWidth={false}
      labelRender={() => data?.email ?? '…'}
      {...props}
    />
  );
}
