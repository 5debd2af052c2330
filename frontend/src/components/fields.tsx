import { Form, type FormItemProps, Input } from 'antd';
import type { ReactElement } from 'react';

export interface FieldProps extends Omit<FormItemProps, 'required'> {
  /** Makes the field obligatory, with this message for when it is left empty. */
  required?: string;
}

/** A value is checked as text, so one rule serves numbers, dates and lists, and spaces are empty. */
const transform = (value: unknown): string =>
  (Array.isArray(value) ? value.join() : `${(value as string) ?? ''}`).trim();

/** A labelled input of a form. The fields for a day or a figure are beside their inputs. */
export function Field({ required: message, ...item }: FieldProps): ReactElement {
  return (
    <Form.Item rules={message ? [{ required: true, message, transform }] : undefined} {...item} />
  );
}

export function TextField(field: FieldProps): ReactElement {
  return (
    <Field {...field}>
      <Input />
    </Field>
  );
}

export function LongTextField(field: FieldProps): ReactElement {
  return (
    <Field {...field}>
      <Input.TextArea autoSize={{ minRows: 2 }} />
    </Field>
  );
}

export function ReasonField({ extra = 'Queda registrado.' }: { extra?: string }): ReactElement {
  return (
    <Field name="reason" label="Motivo" extra={extra} required="Escribe el motivo.">
      <Input.TextArea rows={3} />
    </Field>
  );
}
