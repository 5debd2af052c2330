import { Checkbox, Input } from 'antd';
import { createContext, type ReactElement, type ReactNode, useContext, useId } from 'react';
import { DecimalInput, MoneyInput } from '#components/decimal-input';

/** The server's messages from the last attempt to save, by path. */
export const FaultsContext = createContext<Record<string, string>>({});

/** What every part of the builder is given: its value, its path in the request, and a way to change it. */
export interface Editing<Value> {
  value: Value;
  path: string;
  onChange: (changes: Partial<Value>) => void;
}

export function Fault({ path, id }: { path: string; id?: string }): ReactElement | null {
  const fault = useContext(FaultsContext)[path];
  return fault ? (
    <p id={id} className="field-error" data-fault={path}>
      {fault}
    </p>
  ) : null;
}

interface Props {
  label: string;
  path: string;
  help?: string;
  wide?: boolean;
}

export function Setting({
  label,
  path,
  help,
  wide,
  children,
}: Props & { children: (control: { id: string; status?: 'error' }) => ReactNode }): ReactElement {
  const id = useId();
  const faulty = path in useContext(FaultsContext);
  const control = {
    id,
    'aria-describedby': `${id}-note`,
    'aria-invalid': faulty,
    status: faulty ? ('error' as const) : undefined,
  };
  return (
    <div className="setting" data-wide={wide}>
      <label htmlFor={id}>{label}</label>
      {children(control)}
      {faulty ? (
        <Fault path={path} id={`${id}-note`} />
      ) : (
        <p id={`${id}-note`} className="muted small">
          {help}
        </p>
      )}
    </div>
  );
}

type KeysOf<Value, Kind> = {
  [Key in keyof Value]-?: NonNullable<Value[Key]> extends Kind ? Key : never;
}[keyof Value] &
  string;

interface Bound<Value, Kind> extends Omit<Props, 'path'> {
  of: Editing<Value>;
  name: KeysOf<Value, Kind>;
}

export function pathOf(parent: string, name: string | number): string {
  return parent ? `${parent}.${name}` : String(name);
}

export function TextSetting<Value>({
  of,
  name,
  long,
  autoFocus,
  ...props
}: Bound<Value, string> & { long?: boolean; autoFocus?: boolean }): ReactElement {
  const input = {
    autoFocus,
    value: (of.value[name] ?? '') as string,
    onChange: ({ target }: { target: { value: string } }) =>
      of.onChange({ [name]: target.value } as Partial<Value>),
  };
  return (
    <Setting wide {...props} path={pathOf(of.path, name)}>
      {(control) =>
        long ? (
          <Input.TextArea {...control} {...input} autoSize />
        ) : (
          <Input {...control} {...input} />
        )
      }
    </Setting>
  );
}

interface FigureProps {
  kind?: 'whole' | 'decimal' | 'signed' | 'percent' | 'money';
  /** The value to send when the box is empty. */
  empty?: null | 0;
}

export function FigureSetting<Value>({
  of,
  name,
  kind = 'whole',
  empty,
  ...props
}: Bound<Value, number> & FigureProps): ReactElement {
  const stored = of.value[name] as number | null | undefined;
  const input = {
    value: stored === empty ? null : stored,
    placeholder: empty === 0 ? '0' : undefined,
    onChange: (figure: number | null) => of.onChange({ [name]: figure ?? empty } as Partial<Value>),
  };
  return (
    <Setting {...props} path={pathOf(of.path, name)}>
      {(control) =>
        kind === 'money' ? (
          <MoneyInput {...control} {...input} />
        ) : (
          <DecimalInput
            {...control}
            {...input}
            decimals={kind === 'whole' ? 0 : 2}
            min={kind === 'signed' ? -1e9 : 0}
            suffix={kind === 'percent' ? '%' : undefined}
          />
        )
      }
    </Setting>
  );
}

export function FlagSetting<Value>({ of, name, label }: Bound<Value, boolean>): ReactElement {
  return (
    <Checkbox
      checked={Boolean(of.value[name])}
      onChange={({ target }) => of.onChange({ [name]: target.checked } as Partial<Value>)}
    >
      {label}
    </Checkbox>
  );
}
