import { Input, type InputProps } from 'antd';
import { type ReactElement, useState } from 'react';
import type { FieldType } from '#api/generated/api.schemas';
import { DayInput } from '#components/day-input';
import { formatNumber, formatTwoDecimals, parseDecimal } from '#lib/numbers';
import { characterCount } from '#lib/text';
import type { AnswerProps } from './answer-props';

const KEYBOARDS: Partial<Record<FieldType, InputProps>> = {
  email: { inputMode: 'email', className: 'medium', spellCheck: false },
  phone: { type: 'tel', className: 'short' },
  url: { inputMode: 'url', placeholder: 'https://', spellCheck: false },
  tax_id: { className: 'short', autoCapitalize: 'characters', spellCheck: false },
};

/** The server's limit for a text that sets none. */
const MOST_CHARACTERS = 50_000;

/** It lets a text run over its limit: cutting a paste short would lose words. */
export function TextAnswer({ field, control, value, onChange }: AnswerProps): ReactElement {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  const { type, maxLength = MOST_CHARACTERS } = field;
  const length = characterCount(text);
  const input = {
    ...control,
    value: text,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  // On one line, the count is noise until the limit is near.
  const counts = (type === 'long_text' && maxLength < MOST_CHARACTERS) || length > maxLength * 0.8;

  return (
    <div>
      {type === 'long_text' ? (
        <Input.TextArea {...input} autoSize={{ minRows: 5, maxRows: 24 }} />
      ) : (
        <Input {...KEYBOARDS[type]} {...input} />
      )}
      {counts && (
        <p className={`counter small figure ${length > maxLength ? 'field-error' : 'muted'}`}>
          {formatNumber(length)} de {formatNumber(maxLength)} caracteres
        </p>
      )}
    </div>
  );
}

function centsIn(typed: string): number | undefined {
  const euros = parseDecimal(typed);
  return euros !== undefined && Number(euros.toFixed(2)) === euros
    ? Math.round(euros * 100)
    : undefined;
}

/** A number or an amount. What is neither is saved as typed, and the server says so. */
export function FigureAnswer({ field, control, value, onChange }: AnswerProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const isMoney = field.type === 'money';
  const stored =
    typeof value !== 'number'
      ? typeof value === 'string'
        ? value
        : ''
      : isMoney
        ? formatTwoDecimals(value / 100)
        : formatNumber(value);
  return (
    <Input
      {...control}
      className="short figure"
      inputMode="decimal"
      suffix={isMoney ? '€' : undefined}
      value={typed ?? stored}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange((isMoney ? centsIn : parseDecimal)(target.value) ?? target.value);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

export function DateAnswer({ control, value, onChange }: AnswerProps): ReactElement {
  return (
    <div className="short">
      <DayInput {...control} value={typeof value === 'string' ? value : null} onChange={onChange} />
    </div>
  );
}
