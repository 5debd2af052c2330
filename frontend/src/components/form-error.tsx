import type { FormInstance } from 'antd';
import type { ReactElement } from 'react';
import type { ApiError } from '#api/api-error';
import { Callout } from './callout';

/** Shows an error beside its form, where it stays after the toast has gone. */
export function FormError({ error }: { error: ApiError | null }): ReactElement | null {
  return error && <Callout type="error">{error.detail}</Callout>;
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
