import { Checkbox, Form, Input } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { FormDialog } from '#components/form-dialog';
import { required } from '#components/form-error';
import type { SettingNames } from '#components/setting-clash';
import { fieldsLike, useMergedSave } from '#components/use-merged-save';
import { toastSuccess } from '#lib/toast';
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
  const { record, titles, create, update, list, names, onClose, children } = props;
  const [form] = Form.useForm<Values>();
  const change = useMergedSave<Stamped, Values>({
    opened: record,
    inputOf: fieldsLike,
    send: (data, seen) => update(record?.id ?? 0, data, { seen }),
    reload: async () => (await list()).find(({ id }) => id === record?.id),
    onMerged: (data) => form.setFieldsValue(data),
    names: { code: 'Código', name: 'Nombre', isActive: OFFERED, ...names },
  });
  const save = async (data: Values): Promise<void> => {
    await (record ? change.mutateAsync(data) : create(data));
    toastSuccess('Guardado');
  };
  return (
    <>
      <FormDialog<Values>
        form={form}
        title={titles[record ? 1 : 0]}
        submitLabel="Guardar"
        width={560}
        initialValues={record}
        onSubmit={save}
        onClose={onClose}
      >
        {children}
        {record?.isActive !== undefined && (
          <Form.Item name="isActive" valuePropName="checked">
            <Checkbox>{OFFERED}</Checkbox>
          </Form.Item>
        )}
      </FormDialog>
      {change.dialog}
    </>
  );
}

export function CodeField({ hint }: { hint: string }): ReactElement {
  return (
    <Form.Item name="code" label="Código" extra={hint} rules={required('Escribe el código.')}>
      <Input maxLength={20} />
    </Form.Item>
  );
}

export function NameField(): ReactElement {
  return (
    <Form.Item name="name" label="Nombre" rules={required('Escribe el nombre.')}>
      <Input maxLength={200} />
    </Form.Item>
  );
}
