import { fireEvent, render, screen } from '@testing-library/react';
import { useState } from 'react';
import { expect, it } from 'vitest';
import type { AnswerProps } from './answer-props';
import { DateAnswer, MoneyAnswer } from './typed-answers';

function Answer({ type, initial }: { type: 'money' | 'date'; initial?: string }) {
  const [value, onChange] = useState<unknown>(initial);
  const props = { field: { type }, control: {}, value, onChange } as AnswerProps;
  return (
    <>
      {type === 'money' ? <MoneyAnswer {...props} /> : <DateAnswer {...props} />}
      <output>{JSON.stringify(value)}</output>
    </>
  );
}

/** Returns the answer that would be saved. */
function typeAndLeave(value: string): unknown {
  fireEvent.input(screen.getByRole('textbox'), { target: { value } });
  fireEvent.blur(screen.getByRole('textbox'));
  return JSON.parse(screen.getByRole('status').textContent);
}

it.each([
  ['1234.5', 123_450, '1.234,50'],
  ['1234,5', 123_450, '1.234,50'],
  ['1.234,50 €', 123_450, '1.234,50'],
  ['1.234', 123_400, '1.234,00'],
  ['12,345', '12,345', '12,345'],
  ['unos mil', 'unos mil', 'unos mil'],
])('a money field saves «%s» as %j', (typed, answer, shown) => {
  render(<Answer type="money" />);
  expect(typeAndLeave(typed)).toBe(answer);
  expect(screen.getByRole('textbox')).toHaveValue(shown);
});

it('a date field never keeps the earlier day in place of what was typed', () => {
  render(<Answer type="date" initial="2027-01-01" />);
  expect(typeAndLeave('16-3-27')).toBe('2027-03-16');
  expect(typeAndLeave('31/02/2027')).toBeNull();
  expect(screen.getByRole('alert')).toHaveTextContent('«31/02/2027» no es una fecha.');
});
