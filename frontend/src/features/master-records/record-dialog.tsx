import { Checkbox, Form, Input } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { FormDialog } from '../../components/form-dialog';
import { required } from '../../components/form-error';
import { toastSuccess } from '../../lib/toast';
import type { EditorProps } from './record-view';

interface Props<Values> extends EditorProps<Partial<Values> & { id: number; isActive?: boolean }> {
  titles: [whenNew: string, whenStored: string];
  create: (data: Values) => Promise<unknown>;
  update: (id: number, data: Values) => Promise<unknown>;
  children: ReactNode;
}

export function RecordDialog<Values>({
  record,
  titles,
  create,
  update,
  onClose,
  children,
}: Props<Values>): ReactElement {
  const save = async (data: Values): Promise<void> => {
    await (record ? update(record.id, data) : create(data));
    toastSuccess('Guardado');
  };
  return (
    <FormDialog<Values>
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
          <Checkbox>Se ofrece en los formularios</Checkbox>
        </Form.Item>
      )}
    </FormDialog>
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
