import { Checkbox, Form, Input } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import type { SettingNames } from '#components/setting-clash';
import { fieldsLike, useMergedSave } from '#components/use-merged-save';
import type { EditorProps } from './record-view';

interface Stamped {
  id: number;
  stamp: string;
  isActive?: boolean;
}

interface Props<Values> extends EditorProps<Partial<Values> & Stamped> {
  titles: [whenNew: string, whenStored: string];
  create: (data: Values) => Promise<unknown>;
  update: (id: number, data: Values, params: { seen: string }) => Promise<unknown>;
  /** Loads a fresh list that includes the record. */
  list: () => Promise<Stamped[]>;
  /** Names the fields that only this kind of record has. */
  names?: SettingNames;
  children: ReactNode;
}

const OFFERED = 'Se ofrece en los formularios';

export function RecordDialog<Values extends object>(props: Props<Values>): ReactElement {
  const { record, titles, create, update, list, names, children } = props;
  const [form] = Form.useForm<Values>();
  const change = useMergedSave<Stamped, Values>({
    opened: record,
    inputOf: fieldsLike,
    send: (data, seen) => update(record?.id ?? 0, data, { seen }),
    reload: async () => (await list()).find(({ id }) => id === record?.id),
    onMerged: (data) => form.setFieldsValue(data),
    names: { code: 'Código', name: 'Nombre', isActive: OFFERED, ...names },
  });
  return (
    <>
      <FormDialog<Values>
        form={form}
        title={titles[record ? 1 : 0]}
        submitLabel="Guardar"
        width={560}
        initialValues={record}
        onSubmit={record ? change.mutateAsync : create}
        done="Guardado"
      >
        {children}
        {record?.isActive !== undefined && (
          <Field name="isActive" valuePropName="checked">
            <Checkbox>{OFFERED}</Checkbox>
          </Field>
        )}
      </FormDialog>
      {change.dialog}
    </>
  );
}

export function CodeField({ hint }: { hint: string }): ReactElement {
  return (
    <Field name="code" label="Código" extra={hint} required="Escribe el código.">
      <Input maxLength={20} />
    </Field>
  );
}

export function NameField(): ReactElement {
  return (
    <Field name="name" label="Nombre" required="Escribe el nombre.">
      <Input maxLength={200} />
    </Field>
  );
}
