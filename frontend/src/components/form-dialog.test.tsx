import { fireEvent, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { fill, show } from '#test/render';
import { FormDialog } from './form-dialog';
import { ReasonField } from './reason-field';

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
