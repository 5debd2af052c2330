import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { show } from '#test/render';
import { ProjectBrief } from './project-brief';

it('shows a newcomer the change, and does not say that they have no part', () => {
  const project = {
    title: 'Riego',
    requestedAmount: 400_000,
    partners: [],
    people: [],
    budget: [],
    blocks: [],
  };
  show(<ProjectBrief project={project} role="Equipo" change="Carmen se incorpora." />);
  expect(screen.getByText('El cambio que se pide').parentElement).toHaveTextContent(
    'Carmen se incorpora.',
  );
  expect(screen.queryByText(/No se le asignan|Importe que pide/)).toBeNull();
});
