import { screen, waitFor } from '@testing-library/react';
import { expect, it } from 'vitest';
import { fill, serve, show, submit } from '#test/render';
import { ValidateDialog } from './validate-dialog';

const merit = (id: string, computed: number, changes = {}) => ({
  id,
  title: id,
  basis: '',
  maxPoints: 6,
  computed,
  points: computed,
  reason: null,
  ...changes,
});
const MERITS = {
  ...{ project: { id: 4, title: 'Huerto', registryNumber: 1 }, center: 'IES Uno', stamp: 's' },
  items: [merit('socios', 6), merit('isla', 5, { points: 0, reason: 'Es otra isla.' })],
};
const CALL = 'POST /api/proyectos/4/merits/validate?seen=s';

it('asks why points differ from the computed ones, and keeps an earlier correction', async () => {
  const requests = serve({ [CALL]: MERITS });
  show(<ValidateDialog merits={MERITS} onClose={() => undefined} />);
  await screen.findByDisplayValue('Es otra isla.');
  fill({ 'Puntos de socios': '4,5' });
  await waitFor(() => expect(screen.getAllByLabelText('Motivo de la corrección')).toHaveLength(2));
  submit();
  await screen.findByText('Explica por qué lo corriges.');
  expect(requests).toEqual([]);

  fill({ 'Puntos de socios': '6' });
  await waitFor(() => expect(screen.getAllByLabelText('Motivo de la corrección')).toHaveLength(1));
  submit();
  const corrections = [
    { meritId: 'socios', points: 6 },
    { meritId: 'isla', points: 0, reason: 'Es otra isla.' },
  ];
  await waitFor(() => expect(requests).toEqual([{ call: CALL, body: { corrections } }]));
});
