import { expect, it } from '@jest/globals';
import { rows } from '#test/support/forms';
import { gridOf } from './grid.js';
import { timelineOf } from './work-plan.js';

it('spans whole months, with both days of a bar included and a milestone at midday', () => {
  expect(
    timelineOf(
      rows(
        { actividad: 'Montaje', inicio: '2027-12-01', fin: '2027-12-31' },
        { fin: '2028-01-16' },
        { actividad: 'Al revés', inicio: '2028-05-02', fin: '2028-05-01' },
        { actividad: 'A medias', fin: '12/0' },
      ),
    ),
  ).toEqual({
    bars: [
      { label: 'Montaje', from: 0, to: 0.5 },
      { label: 'Actividad 2', from: 0.75, to: 0.75 },
    ],
    ticks: [
      { label: 'dic-27', at: 0 },
      { label: 'ene-28', at: 0.5 },
    ],
  });
  expect(timelineOf(rows({ actividad: 'Sin fechas' }))).toBeNull();
});

it('names few months, however long the plan', () => {
  expect(timelineOf(rows({ inicio: '2027-01-01', fin: '2927-01-01' }))?.ticks).toHaveLength(6);
});

it('lines up rows that leave out their empty cells, even under a repeated header', () => {
  const row = (...labels: string[]) => ({ values: labels.map((label) => ({ label })) });
  const grid = gridOf([row('a', 'c'), row('a', 'b', 'c', 'c'), row('b')]);
  expect(grid.headers).toEqual(['a', 'b', 'c', 'c']);
  expect(grid.rows.map((cells) => cells.map((cell) => cell?.label ?? '-').join(''))).toEqual([
    'a-c-',
    'abcc',
    '-b--',
  ]);
});
