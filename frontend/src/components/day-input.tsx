import { DatePicker, type DatePickerProps } from 'antd';
import dayjs from 'dayjs';
import type { ReactElement } from 'react';

type Props = Pick<DatePickerProps, 'id' | 'disabled' | 'placeholder' | 'aria-label'> & {
  /** `YYYY-MM-DD`. */
  value?: string | null;
  onChange?: (day: string | null) => void;
};

export function DayInput({ value, onChange, ...picker }: Props): ReactElement {
  return (
    <DatePicker
      format={['DD/MM/YYYY', 'D/M/YYYY']}
      placeholder="dd/mm/aaaa"
      showNow={false}
      {...picker}
      value={value ? dayjs(value) : null}
      onChange={(date) => onChange?.(date?.format('YYYY-MM-DD') ?? null)}
    />
  );
}
