import { Button, Input, Radio } from 'antd';
import { useState, type ReactElement } from 'react';
import type { FormFieldDto } from '../../api/generated/api.schemas';
import { formatNumber, parseDecimal } from '../../lib/numbers';
import { characterCount } from '../../lib/text';
import type { ControlProps } from './question';

export interface AnswerProps {
  field: FormFieldDto;
  control: ControlProps;
  value: unknown;
  onChange: (answer: string | number | null) => void;
}

/** It lets a text run over its limit: cutting a paste short would lose words. */
export function TextAnswer({ field, control, value, onChange }: AnswerProps): ReactElement {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  const { maxLength } = field;
  const length = characterCount(text);
  const input = {
    ...control,
    value: text,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  return (
    <div>
      {field.type === 'long_text' ? (
        <Input.TextArea {...input} autoSize={{ minRows: 6 }} />
      ) : (
        <Input {...input} />
      )}
      {maxLength && (
        <p className={`counter small figure ${length > maxLength ? 'field-error' : 'muted'}`}>
          {formatNumber(length)} de {formatNumber(maxLength)} caracteres
        </p>
      )}
    </div>
  );
}

/** What is not a number is saved as typed, and the server says so. */
export function NumberAnswer({ control, value, onChange }: AnswerProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const stored = typeof value === 'number' ? formatNumber(value) : ((value as string | null) ?? '');
  return (
    <Input
      {...control}
      className="short figure"
      inputMode="decimal"
      value={typed ?? stored}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(parseDecimal(target.value) ?? target.value);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

export function ChoiceAnswer({ field, control, value, onChange }: AnswerProps): ReactElement {
  return (
    <div className="stack tight">
      <Radio.Group
        {...control}
        name={control.id}
        value={value}
        options={field.options?.map(({ id, label }) => ({ value: id, label }))}
        onChange={({ target }) => onChange(target.value as string)}
      />
      {!field.required && Boolean(value) && (
        <div>
          <Button size="small" onClick={() => onChange(null)}>
            Dejar sin respuesta
          </Button>
        </div>
      )}
    </div>
  );
}
