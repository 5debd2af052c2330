import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { reading, RUBRIC, WORKED_CONVOCATORIA } from '#test/support/samples';
import { rank, scored } from './ranking.js';

const entrantsOf = (projects: typeof WORKED_CONVOCATORIA.projects) =>
  projects.map(({ requested, readings }, index) => ({
    registryNumber: index + 1,
    typeId: 1,
    eligible: requested,
    rubric: RUBRIC,
    readings: readings.map(reading),
  }));
const WORKED = entrantsOf(WORKED_CONVOCATORIA.projects);
const ranked = (entrants, credit, rule) => [...rank(entrants.map(scored), credit, rule)];

it('orders the worked call by score and relevance, with the ineligible last', () => {
  expect(
    ranked(WORKED, WORKED_CONVOCATORIA.credit, 'detener').map(({ entrant, position, score }) => [
      entrant.registryNumber,
      position,
      score,
    ]),
  ).toEqual([
    [2, 1, 81.5],
    [1, 2, 81.5],
    [3, 3, 74.83],
    [4, 4, 69.5],
    [6, 5, 60],
    [5, null, 82.75],
  ]);
});

it.each([
  ['detener', 30_000, [2, 1], [3, 4, 6], 9000],
  ['saltar', 30_000, [2, 1, 4, 6], [3], 500],
  ['parcial', 30_000, [2, 1, 3], [4, 6], 0],
  ['parcial', 21_000, [2, 1], [3, 4, 6], 0],
] as const)('funds it under %s with %i euros', (rule, euros, concedido, reserva, left) => {
  const placings = ranked(WORKED, euros * 100, rule);
  const those = (wanted: string) =>
    placings
      .filter(({ outcome }) => outcome === wanted)
      .map(({ entrant }) => entrant.registryNumber);
  expect(['concedido', 'reserva', 'denegado'].map(those)).toEqual([concedido, reserva, [5]]);
  expect(placings[4].creditLeft).toBe(left * 100);
});

it('settles a full tie by registry number, and says so', () => {
  const twins = entrantsOf([
    WORKED_CONVOCATORIA.projects[0],
    WORKED_CONVOCATORIA.projects[0],
  ]).toReversed();
  expect(ranked(twins, 0, 'detener')[0]).toMatchObject({
    entrant: { registryNumber: 1 },
    notes: ['Empate resuelto por el número de registro.'],
  });
});

it('gives the same result whatever the order of its input', () => {
  // Few distinct readings, so that ties are common.
  const points = fc.constantFrom('20/20/15/15', '25/15/15/15', '30/30/5/5', '28/28/18/18');
  const project = fc.record({
    requested: fc.integer({ min: 1, max: 50 }),
    readings: fc.array(points, { minLength: 1, maxLength: 2 }),
  });
  const orders = fc
    .array(project)
    .map(entrantsOf)
    .chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
  holds(
    fc.property(orders, ([entrants, shuffled]) => {
      expect(ranked(shuffled, 100, 'saltar')).toEqual(ranked(entrants, 100, 'saltar'));
    }),
  );
});
