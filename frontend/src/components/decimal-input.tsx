import { Input, type InputProps } from 'antd';
import { useState, type ReactElement } from 'react';
import { formatNumber, formatTwoDecimals, parseDecimal } from '#lib/numbers';
import { Field, type FieldProps } from './fields';

type Props = Omit<InputProps, 'value' | 'onChange' | 'min' | 'max'> & {
  value?: number | null;
  /** Receives null when the box is empty or holds something that is not a valid number. */
  onChange?: (value: number | null) => void;
  min?: number;
  max?: number;
  decimals?: 0 | 2;
  format?: (value: number) => string;
};

function read(
  text: string,
  { min = 0, max = 1e9, decimals = 2 }: Props,
): { value: number | null; fault?: string } {
  if (text.trim() === '') return { value: null };
  const value = parseDecimal(text);
  const invalid = (fault: string): ReturnType<typeof read> => ({ value: null, fault });
  if (value === undefined) return invalid('Escribe un número.');
  if (Number(value.toFixed(decimals)) !== value)
    return invalid(decimals ? 'Dos decimales como mucho.' : 'Sin decimales.');
  if (value < min) return invalid(`El mínimo es ${formatNumber(min)}.`);
  return value > max ? invalid(`El máximo es ${formatNumber(max)}.`) : { value };
}

/** Takes a comma or a point, and never rewrites or clamps what is being typed. */
export function DecimalInput(props: Props): ReactElement {
  const { value = null, onChange, min, max, decimals, format = formatNumber, ...input } = props;
  const [typed, setTyped] = useState<string>();
  const parsed = typed === undefined ? undefined : read(typed, { min, max, decimals });
  // The box keeps the text as it was typed for as long as the value comes from that text.
  const current = parsed?.value === value ? parsed : undefined;
  return (
    <div>
      <Input
        {...input}
        inputMode="decimal"
        autoComplete="off"
        classNames={{ input: 'figure' }}
        status={current?.fault ? 'error' : input.status}
        aria-invalid={current?.fault ? true : input['aria-invalid']}
        value={current ? typed : value === null ? '' : format(value)}
        onChange={({ target }) => {
          setTyped(target.value);
          onChange?.(read(target.value, { min, max, decimals }).value);
        }}
        onBlur={() => !current?.fault && setTyped(undefined)}
      />
      {current?.fault && (
        <p className="field-error" role="alert">
          {current.fault}
        </p>
      )}
    </div>
  );
}

/** Shows euros; its value is cents. */
export function MoneyInput({ value = null, onChange, ...props }: Props): ReactElement {
  return (
    <DecimalInput
      {...props}
      suffix="€"
      format={formatTwoDecimals}
      value={value === null ? null : value / 100}
      onChange={(euros) => onChange?.(euros === null ? null : Math.round(euros * 100))}
    />
  );
}

export function CountField(field: FieldProps): ReactElement {
  return (
    <Field {...field}>
      <DecimalInput decimals={0} />
    </Field>
  );
}

export function MoneyField(field: FieldProps): ReactElement {
  return (
    <Field {...field}>
      <MoneyInput />
    </Field>
  );
}
