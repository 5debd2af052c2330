import { Input, type InputProps } from 'antd';
import { LIMITS } from 'backend/src/platform/limits';
import { type ReactElement, useState } from 'react';
import { CharacterCount } from '#components/character-count';
import { DayInput } from '#components/day-input';
import { formatNumber, formatTwoDecimals, parseDecimal } from '#lib/numbers';
import { characterCount } from '#lib/text';
import type { AnswerProps } from './answer-props';

/** It lets a text run over its limit: cutting a paste short would lose words. */
function TextAnswer({
  field,
  control,
  value,
  onChange,
  line,
}: AnswerProps & { line?: InputProps }): ReactElement {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  const { maxLength = LIMITS.answerCharacters } = field;
  const input = {
    ...control,
    value: text,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };

  return (
    <div>
      {line ? (
        <Input {...line} {...input} />
      ) : (
        <Input.TextArea {...input} autoSize={{ minRows: 5, maxRows: 24 }} />
      )}
      <CharacterCount length={characterCount(text)} maxLength={maxLength} always={!line} />
    </div>
  );
}

export const LongTextAnswer = (props: AnswerProps): ReactElement => <TextAnswer {...props} />;

/** Makes the input for a text of one line. `line` sets its width and its keyboard on a phone. */
export function lineAnswer(line: InputProps): (props: AnswerProps) => ReactElement {
  return (props) => <TextAnswer {...props} line={line} />;
}

function centsIn(typed: string): number | undefined {
  const euros = parseDecimal(typed);
  return euros !== undefined && Number(euros.toFixed(2)) === euros
    ? Math.round(euros * 100)
    : undefined;
}

/** A number or an amount. What is neither is saved as typed, and the server says so. */
function FigureAnswer({
  control,
  value,
  onChange,
  isMoney,
}: AnswerProps & { isMoney?: true }): ReactElement {
  const [typed, setTyped] = useState<string>();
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

export const NumberAnswer = (props: AnswerProps): ReactElement => <FigureAnswer {...props} />;
export const MoneyAnswer = (props: AnswerProps): ReactElement => (
  <FigureAnswer {...props} isMoney />
);

export function DateAnswer({ control, value, onChange }: AnswerProps): ReactElement {
  return (
    <div className="short">
      <DayInput {...control} value={typeof value === 'string' ? value : null} onChange={onChange} />
    </div>
  );
}
