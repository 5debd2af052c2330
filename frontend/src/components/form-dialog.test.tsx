import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { apiFetch } from '#api/api-fetch';
import { queryClient } from '#lib/query-client';
import { currentToast } from '#lib/toast';
import { fill, serve, show, submit } from '#test/render';
import { DialogAction } from './dialog-action';
import { ReasonField } from './fields';
import { FormDialog } from './form-dialog';

function dismissAfterTyping(Motivo: string) {
  const onClose = vi.fn();
  show(
    <FormDialog title="Responder" submitLabel="Enviar" onSubmit={vi.fn()} onClose={onClose}>
      <ReasonField />
    </FormDialog>,
  );
  fill({ Motivo });
  fireEvent.click(document.querySelector('.ant-modal-close')!);
  return onClose;
}

it('closes at once when little was typed', () => {
  expect(dismissAfterTyping('Sí')).toHaveBeenCalledOnce();
});

it('keeps a long text until it is cancelled on purpose', () => {
  const onClose = dismissAfterTyping('Una respuesta razonada. '.repeat(5));
  expect(onClose).not.toHaveBeenCalled();
  expect(screen.getByRole('alert')).toHaveTextContent('no está guardado');
  fireEvent.click(screen.getByRole('button', { name: 'Cancelar' }));
  expect(onClose).toHaveBeenCalledOnce();
});

it('reloads the page behind it when it is left after a conflict', async () => {
  const refusal = { code: 'invalid_state', message: 'Se ha retirado.' };
  serve({ 'POST /api/grant': Response.json(refusal, { status: 409 }) });
  queryClient.setQueryData(['/api/changes'], ['waiting']);
  const grant = () => apiFetch('/api/grant', { method: 'POST' });
  show(
    <FormDialog title="Cambio" submitLabel="Conceder" onSubmit={grant} onClose={vi.fn()}>
      Se aplaza la entrega.
    </FormDialog>,
  );
  submit();
  await screen.findByText(refusal.message);
  expect(queryClient.getQueryData(['/api/changes'])).toBeDefined();
  fireEvent.click(screen.getByRole('button', { name: 'Cancelar' }));
  expect(queryClient.getQueryData(['/api/changes'])).toBeUndefined();
});

it('asks for what is required, and then closes through the button that opened it', async () => {
  const onSubmit = vi.fn();
  show(
    <DialogAction label="Responder">
      <FormDialog title="Respuesta" submitLabel="Enviar" done="Enviada" onSubmit={onSubmit}>
        <ReasonField />
      </FormDialog>
    </DialogAction>,
  );
  fireEvent.click(screen.getByText('Responder'));
  fill({ Motivo: '  ' });
  submit();
  await screen.findByText('Escribe el motivo.');

  fill({ Motivo: 'Sí' });
  submit();
  await waitFor(() => expect(onSubmit.mock.calls).toEqual([[{ reason: 'Sí' }]]));
  await waitFor(() => expect(screen.queryByText('Respuesta')).toBeNull());
  expect(currentToast.get()?.title).toBe('Enviada');
});

it('draws no button for an action that the server withholds', () => {
  show(
    <DialogAction action={undefined} label="Responder">
      {null}
    </DialogAction>,
  );
  expect(screen.queryByText('Responder')).toBeNull();
});
