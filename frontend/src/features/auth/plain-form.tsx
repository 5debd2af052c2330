import {
  useEffect,
  useId,
  useRef,
  useState,
  type InputHTMLAttributes,
  type ReactElement,
  type SyntheticEvent,
} from 'react';
import type { ApiError } from '#api/api-error';
import './public.css';

export interface PlainField<Name extends string> extends InputHTMLAttributes<HTMLInputElement> {
  name: Name;
  label: string;
  hint?: string;
}

/** A message about the whole form, or one for each field at fault. */
type Fault = string | Record<string, string>;

interface Props<Name extends string> {
  fields: PlainField<Name>[];
  submitLabel: string;
  request: { isPending: boolean; error: ApiError | null };
  /** Finds what is wrong, if anything, before the server is asked. */
  check?: (values: Record<Name, string>) => Fault | undefined;
  /** Whether the form itself reports maintenance. Others leave that to the maintenance page. */
  explainsMaintenance?: boolean;
  onSubmit: (values: Record<Name, string>) => void;
}

export function PlainForm<Name extends string>({
  fields,
  submitLabel,
  request,
  check,
  explainsMaintenance,
  onSubmit,
}: Props<Name>): ReactElement {
  const formId = useId();
  const [fault, setFault] = useState<Fault>();
  const [retyped, setRetyped] = useState<string[]>([]);
  const refusal = request.error?.isMaintenance && !explainsMaintenance ? null : request.error;
  const errors = typeof fault === 'string' ? {} : (fault ?? refusal?.fields ?? {});
  const shownByField = fields.some(({ name }) => name in errors);
  const general = typeof fault === 'string' ? fault : refusal?.detail;
  const notice = shownByField ? 'Revisa los campos señalados.' : general;

  // On a phone the message may be out of sight, and the disabled button has dropped the focus.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined =>
      form.current?.querySelector<HTMLElement>(selector);
    (find('[aria-invalid="true"]') ?? find('[role="alert"]'))?.focus();
  }, [fault, refusal]);

  const submit = (event: SyntheticEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.currentTarget)) as Record<Name, string>;
    const found = check?.(values);
    setFault(found);
    setRetyped([]);
    if (!found) onSubmit(values);
  };

  return (
    <form ref={form} className="stack" noValidate onSubmit={submit}>
      {notice && (
        <p className="plain-notice" role="alert" tabIndex={-1}>
          {notice}
        </p>
      )}
      {fields.map(({ label, hint, ...input }) => {
        const id = `${formId}-${input.name}`;
        const error = retyped.includes(input.name) ? undefined : errors[input.name];
        return (
          <div key={input.name} className="plain-field">
            <label htmlFor={id}>{label}</label>
            <input
              id={id}
              aria-invalid={Boolean(error)}
              aria-describedby={`${id}-note`}
              onInput={() => error && setRetyped([...retyped, input.name])}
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
