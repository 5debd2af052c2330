import { DatePicker, type DatePickerProps } from 'antd';
import dayjs from 'dayjs';
import { type ReactElement, useRef, useState } from 'react';
import { parseDay } from '#lib/typed-day';
import { Field, type FieldProps } from './fields';

type Props = Pick<DatePickerProps, 'id' | 'disabled' | 'placeholder' | 'aria-label'> & {
  /** A day, as `YYYY-MM-DD`. */
  value?: string | null;
  onChange?: (day: string | null) => void;
};

/** Reports a text that is no date. Ant Design's picker would quietly keep the earlier day. */
export function DayInput({ value, onChange, ...picker }: Props): ReactElement {
  const typed = useRef<string>(undefined);
  const [unread, setUnread] = useState('');

  const take = (day: string | null, text = ''): void => {
    typed.current = undefined;
    setUnread(day ? '' : text);
    if (day !== (value ?? null)) onChange?.(day);
  };
  const takeTyped = (): void => {
    if (typed.current !== undefined) take(parseDay(typed.current) ?? null, typed.current.trim());
  };

  return (
    <div
      className="day-input"
      onInput={({ target }) => (typed.current = (target as HTMLInputElement).value)}
    >
      <DatePicker
        format={['DD/MM/YYYY', 'D/M/YYYY']}
        placeholder="dd/mm/aaaa"
        showNow={false}
        status={unread ? 'error' : undefined}
        {...picker}
        value={value ? dayjs(value) : null}
        onChange={(date) => take(date?.format('YYYY-MM-DD') ?? null)}
        onBlur={takeTyped}
        onKeyDown={({ key }) => {
          if (key === 'Enter') takeTyped();
          if (key === 'Escape') typed.current = undefined;
        }}
      />
      {unread && !value && (
        <p className="field-error prose" role="alert">
          «{unread.slice(0, 30)}» no es una fecha. Escríbela como 15/03/2027.
        </p>
      )}
    </div>
  );
}

export function DayField(field: FieldProps): ReactElement {
  return (
    <Field {...field}>
      <DayInput />
    </Field>
  );
}
