import { fireEvent, render, screen } from '@testing-library/react';
import { useState } from 'react';
import { expect, it } from 'vitest';
import { PortalContext } from '#lib/portal';
import { ActionButton } from './action-button';
import { Deadline } from './deadline';
import { MoneyInput } from './decimal-input';
import { Markdown } from './markdown';

function Price() {
  const [cents, setCents] = useState<number | null>(null);
  return (
    <>
      <MoneyInput value={cents} onChange={setCents} />
      <output>{String(cents)}</output>
    </>
  );
}

it('turns typed euros into cents, and keeps on screen what it cannot read', () => {
  render(<Price />);
  const input = screen.getByRole('textbox');
  const type = (value: string) => {
    fireEvent.change(input, { target: { value } });
    fireEvent.blur(input);
  };
  type('1234.35');
  expect(screen.getByRole('status')).toHaveTextContent('123435');
  expect(input).toHaveValue('1.234,35');
  type('12,345');
  expect(screen.getByRole('status')).toHaveTextContent('null');
  expect(input).toHaveValue('12,345');
  expect(screen.getByRole('alert')).toHaveTextContent('Dos decimales como mucho.');
});

it.each([
  [{ daysLeft: 3 }, 'Quedan 3 días hábiles'],
  [{ daysLeft: 1 }, 'Queda 1 día hábil'],
  [{ daysLeft: 1, inWorkingDays: false }, 'Termina mañana'],
  [{ daysLeft: 0 }, 'Termina hoy'],
  [{ daysLeft: 0, expired: true }, 'Plazo terminado'],
])('describes the deadline %o with its date and zone', (state, text) => {
  const deadline = { at: '2027-07-15T22:59:59.999Z', inWorkingDays: true, ...state };
  const { container } = render(
    <PortalContext value={{ zone: 'Atlantic/Canary' }}>
      <Deadline deadline={deadline} />
    </PortalContext>,
  );
  expect(container).toHaveTextContent(`${text}15 de julio de 2027, 23:59 (hora canaria)`);
});

it("disables a refused action with the server's reason, and hides one that is not offered", () => {
  render(
    <>
      <ActionButton action={{ allowed: false, reason: 'Hay una subsanación.' }}>
        Admitir
      </ActionButton>
      <ActionButton action={undefined}>Eliminar</ActionButton>
    </>,
  );
  expect(screen.getByRole('button')).toBeDisabled();
  expect(screen.getByRole('button')).toHaveAccessibleDescription('Hay una subsanación.');
});

it('keeps HTML in Markdown as text, and loads no image', () => {
  const { container } = render(<Markdown text={'<b>hola</b> ![x](https://example.org/x.png)'} />);
  expect(container.querySelector('b, img')).toBeNull();
  expect(container).toHaveTextContent('<b>hola</b>');
});
