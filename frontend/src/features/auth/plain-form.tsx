import {
  useId,
  useState,
  type InputHTMLAttributes,
  type ReactElement,
  type SyntheticEvent,
} from 'react';
import type { ApiError } from '../../api/api-error';
import './public.css';

export interface PlainField<Name extends string> extends InputHTMLAttributes<HTMLInputElement> {
  name: Name;
  label: string;
  hint?: string;
}

interface Props<Name extends string> {
  fields: PlainField<Name>[];
  submitLabel: string;
  request: { isPending: boolean; error: ApiError | null };
  /** What is wrong before asking the server, if anything. */
  check?: (values: Record<Name, string>) => string | undefined;
  onSubmit: (values: Record<Name, string>) => void;
}

export function PlainForm<Name extends string>({
  fields,
  submitLabel,
  request,
  check,
  onSubmit,
}: Props<Name>): ReactElement {
  const formId = useId();
  const [fault, setFault] = useState<string>();
  const errors = fault ? {} : (request.error?.fields ?? {});
  const shownByField = fields.some(({ name }) => name in errors);
  const notice = fault ?? (shownByField ? 'Revisa los campos señalados.' : request.error?.detail);

  const submit = (event: SyntheticEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.currentTarget)) as Record<Name, string>;
    const found = check?.(values);
    setFault(found);
    if (!found) onSubmit(values);
  };

  return (
    <form className="stack" noValidate onSubmit={submit}>
      {notice && (
        <p className="plain-notice" role="alert">
          {notice}
        </p>
      )}
      {fields.map(({ label, hint, ...input }) => {
        const id = `${formId}-${input.name}`;
        const error = errors[input.name];
        return (
          <div key={input.name} className="plain-field">
            <label htmlFor={id}>{label}</label>
            <input
              id={id}
              aria-invalid={Boolean(error)}
              aria-describedby={`${id}-note`}
              {...input}
            />
            <p id={`${id}-note`} className={error ? 'field-error' : 'muted small'}>
              {error ?? hint}
            </p>
          </div>
        );
      })}
      <button className="plain-button" disabled={request.isPending}>
        {request.isPending ? 'Un momento…' : submitLabel}
      </button>
    </form>
  );
}
