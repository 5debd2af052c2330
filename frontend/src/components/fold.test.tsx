import { screen, waitFor } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { show, submit } from '#test/render';
import { TextField } from './fields';
import { Fold } from './fold';
import { FormDialog } from './form-dialog';

function showFolded(onSubmit: () => Promise<unknown>, note?: string) {
  show(
    <FormDialog
      title="Ajustes"
      submitLabel="Guardar"
      initialValues={{ note }}
      onSubmit={onSubmit}
      onClose={vi.fn()}
    >
      <Fold title="Más opciones">
        <TextField name="note" label="Nota" required="Escribe la nota." />
      </Fold>
    </FormDialog>,
  );
  return document.querySelector('details')!;
}

it('sends what it holds without being opened', async () => {
  const onSubmit = vi.fn();
  const fold = showFolded(onSubmit, 'La de siempre');
  submit();
  await waitFor(() => expect(onSubmit.mock.calls).toEqual([[{ note: 'La de siempre' }]]));
  expect(fold.open).toBe(false);
});

it('opens when the form finds a field in it at fault', async () => {
  const fold = showFolded(vi.fn());
  submit();
  await screen.findByText('Escribe la nota.');
  await waitFor(() => expect(fold.open).toBe(true));
});
