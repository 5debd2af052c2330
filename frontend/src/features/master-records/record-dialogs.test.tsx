import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { fill, serve, show, submit } from '#test/render';
import { currentToast } from '#lib/toast';
import { FAMILIES } from './families';

const AGRARIA = { id: 3, code: 'AGR', name: 'Agraria', isActive: true, inUse: false, stamp: 's' };
const ADDRESS = '/api/professional-families/3?seen=s';

async function open(action: string, replies: object) {
  const requests = serve({ 'GET /api/professional-families/all': [AGRARIA], ...replies });
  show(<FAMILIES.List />);
  fireEvent.click(await screen.findByLabelText(`${action}: Agraria`));
  return requests;
}

it("shows the server's refusal at its field, and takes the corrected code", async () => {
  const message = 'Ya hay una familia con ese código.';
  const body = { code: 'code_taken', message, fields: { code: message } };
  await open('Editar', { [`PUT ${ADDRESS}`]: Response.json(body, { status: 409 }) });
  fill({ Código: 'IFC' });
  submit();
  await waitFor(() =>
    expect(screen.getByLabelText('Código')).toHaveAccessibleDescription(new RegExp(message)),
  );

  serve({ 'GET /api/professional-families/all': [AGRARIA], [`PUT ${ADDRESS}`]: AGRARIA });
  fill({ Código: 'agr' });
  submit();
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
});

it('deletes a record only once that is confirmed', async () => {
  const requests = await open('Eliminar', { [`DELETE ${ADDRESS}`]: { outcome: 'deleted' } });
  const dialog = screen.getByRole('dialog');
  expect(dialog).toHaveTextContent('Se eliminará definitivamente.');
  expect(requests.map(({ call }) => call)).not.toContain(`DELETE ${ADDRESS}`);
  fireEvent.click(within(dialog).getByRole('button', { name: 'Eliminar' }));
  await waitFor(() => expect(currentToast.get()).toMatchObject({ title: 'Registro eliminado' }));
});
