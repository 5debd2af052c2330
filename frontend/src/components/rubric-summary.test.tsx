import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { show } from '#test/render';
import { RubricSummary } from './rubric-summary';

it('does not give the criteria a total that includes the merits', () => {
  const merit = { id: 'm', title: 'Socios', source: 'partner_centers', scale: 'per_unit' };
  const merits = [{ ...merit, pointsPerUnit: 2, maxPoints: 6 }];
  show(<RubricSummary rubric={{ sections: [], merits, maxTotal: 106, tieBreak: [] }} />);
  expect(screen.getByText('Criterios y méritos, sobre 106 puntos')).toBeInTheDocument();
});
