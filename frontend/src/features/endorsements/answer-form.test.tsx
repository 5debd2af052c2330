import { fireEvent, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { fill, show, submit } from '#test/render';
import { EndorsementAnswerForm } from './answer-form';

it('sends nothing until an answer is chosen, and a refusal only with its reason', async () => {
  const onAnswer = vi.fn();
  const request = { statement: 'Acepto.', term: null };
  show(
    <EndorsementAnswerForm
      request={request}
      sending={{ isPending: false, error: null }}
      onAnswer={onAnswer}
    />,
  );
  submit();
  await screen.findByText('Elige «Sí» o «No».');
  fireEvent.click(screen.getByRole('radio', { name: /^No/ }));
  submit();
  expect(onAnswer).not.toHaveBeenCalled();

  fill({ Motivo: 'No tengo horas.' });
  submit();
  expect(onAnswer).toHaveBeenCalledExactlyOnceWith({ granted: false, reason: 'No tengo horas.' });
});
