import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { type Merit, meritPoints } from './merit.js';

const merit = (rule: Partial<Merit>): Merit => ({
  id: 'm',
  title: 'M',
  description: '',
  source: 'answer',
  scale: 'per_unit',
  maxPoints: 6,
  ...rule,
});
const forAmount = (rule: Partial<Merit>, amount: number) =>
  meritPoints(merit(rule), { amount, values: [] });

it('gives points by the unit without a binary remainder, and rounds half up', () => {
  expect([
    forAmount({ pointsPerUnit: 0.1 }, 3),
    forAmount({ pointsPerUnit: 0.01 }, 2.5),
    forAmount({ pointsPerUnit: 2 }, -1),
  ]).toEqual([0.3, 0.03, 0]);
});

it('never passes its cap, and never gives less for more', () => {
  const points = fc.nat(2000).map((hundredths) => hundredths / 100);
  holds(
    fc.property(points, points, fc.nat(50), (pointsPerUnit, maxPoints, amount) => {
      const more = forAmount({ pointsPerUnit, maxPoints }, amount + 1);
      expect(forAmount({ pointsPerUnit, maxPoints }, amount)).toBeLessThanOrEqual(more);
      expect(more).toBeLessThanOrEqual(maxPoints);
    }),
  );
});

it('starts a band at its own figure', () => {
  const bands = [
    { from: 10, points: 1 },
    { from: 20, points: 3 },
  ];
  expect(
    [9.99, 10, 19.99, 20].map((amount) => forAmount({ scale: 'bands', bands }, amount)),
  ).toEqual([0, 1, 1, 3]);
});

it('adds the options that apply, and gives nothing for what is unknown', () => {
  const options = [
    { value: 'Álava', label: '', points: 0.1 },
    { value: 'b', label: '', points: 0.2 },
  ];
  const forValues = (values: string[]) =>
    meritPoints(merit({ scale: 'options', options, otherPoints: 5 }), { amount: 0, values });
  expect([['ALAVA', 'b'], ['c'], []].map(forValues)).toEqual([0.3, 5, 0]);
});
