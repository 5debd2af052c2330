import { Checkbox, Form, Input, Select } from 'antd';
import type { ReactElement } from 'react';
import type { FieldType, FormFieldDto } from '../../api/generated/api.schemas';
import { DecimalInput } from '../../components/decimal-input';
import { required } from '../../components/form-error';
import { newKey } from '../../lib/text';
import { ListEditor } from './list-editor';

const TYPE_LABELS: Record<FieldType, string> = {
  short_text: 'Texto corto',
  long_text: 'Texto largo',
  number: 'Número',
  choice: 'Una opción entre varias',
  file: 'Archivo',
};

/** An empty optional figure is left out, not sent as null. */
export const OPTIONAL_FIGURE = { normalize: (value: number | null) => value ?? undefined };

export function blankField(): Partial<FormFieldDto> {
  return { type: 'long_text', required: true };
}

export function FieldEditor({ section, index }: { section: number; index: number }): ReactElement {
  const form = Form.useFormInstance();
  const path = ['sections', section, 'fields', index];
  const type = Form.useWatch<FieldType | undefined>([...path, 'type'], form);
  const changeType = (next: FieldType): void => {
    if (next !== 'choice') form.setFieldValue([...path, 'options'], undefined);
    else form.setFieldValue([...path, 'options'], [{ id: newKey() }, { id: newKey() }]);
  };
  return (
    <>
      <Form.Item name={[index, 'label']} label="Pregunta" rules={required('Escribe la pregunta.')}>
        <Input />
      </Form.Item>
      <Form.Item name={[index, 'help']} label="Ayuda (opcional)">
        <Input />
      </Form.Item>
      <div className="field-grid">
        <Form.Item name={[index, 'type']} label="Tipo">
          <Select
            onChange={changeType}
            options={Object.entries(TYPE_LABELS).map(([value, label]) => ({ value, label }))}
          />
        </Form.Item>
        {type?.endsWith('_text') && (
          <Form.Item
            name={[index, 'maxLength']}
            label="Máximo de caracteres (opcional)"
            {...OPTIONAL_FIGURE}
          >
            <DecimalInput decimals={0} />
          </Form.Item>
        )}
        {type === 'number' &&
          Object.entries({ min: 'Mínimo', max: 'Máximo' }).map(([name, label]) => (
            <Form.Item
              key={name}
              name={[index, name]}
              label={`${label} (opcional)`}
              {...OPTIONAL_FIGURE}
            >
              <DecimalInput min={-1e9} />
            </Form.Item>
          ))}
      </div>
      <Form.Item name={[index, 'required']} valuePropName="checked">
        <Checkbox>Es obligatorio</Checkbox>
      </Form.Item>
      {type === 'choice' && (
        <ListEditor name={[index, 'options']} noun="Opción" look="row" min={2} blank={() => ({})}>
          {(option) => (
            <Form.Item name={[option, 'label']} rules={required('Escribe la opción.')}>
              <Input
                aria-label={`Texto de la opción ${option + 1}`}
                placeholder={`Opción ${option + 1}`}
              />
            </Form.Item>
          )}
        </ListEditor>
      )}
    </>
  );
}
