import { Alert, type FormInstance } from 'antd';
import type { ReactElement } from 'react';
import type { ApiError } from '#api/api-error';

/** Shows an error beside its form, where it stays after the toast has gone. */
export function FormError({ error }: { error: ApiError | null }): ReactElement | null {
  return error && <Alert type="error" showIcon title={error.detail} />;
}

/** Puts each of the server's messages under its field. */
export function showFieldErrors(form: FormInstance, { fields }: ApiError): void {
  const entries = Object.entries(fields).map(([path, message]) => ({
    name: path.split('.').map((part) => (/^\d+$/.test(part) ? Number(part) : part)),
    errors: [message],
  }));
  form.setFields(entries);
  if (entries[0]) form.scrollToField(entries[0].name, { block: 'center', focus: true });
}

/** A field with no rule of its own would keep the server's message for ever. */
export function clearFieldErrors(form: FormInstance, changed: object): void {
  form.setFields(Object.keys(changed).map((name) => ({ name, errors: [] })));
}

export function required(
  message: string,
): { required: true; message: string; transform: (value: unknown) => unknown }[] {
  // The value is checked as text, so one rule serves numbers, dates and lists, and spaces are empty.
  const transform = (value: unknown): string =>
    (Array.isArray(value) ? value.join() : `${(value as string) ?? ''}`).trim();
  return [{ required: true, message, transform }];
}

/** Requires a tick in a group of check boxes. `required` would give it an invalid ARIA attribute. */
export function atLeastOne(
  message: string,
): { validator: (rule: unknown, ticked?: unknown[]) => Promise<void> }[] {
  return [
    {
      validator: (_rule, ticked) =>
        ticked?.length ? Promise.resolve() : Promise.reject(new Error(message)),
    },
  ];
}
