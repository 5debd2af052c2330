import { expect, it } from '@jest/globals';
import { reading, RUBRIC } from '#test/support/samples';
import { maxTotal, pointsFault, projectScore } from './score.js';
import { readingsDisagree } from './third-reading.js';

const [criterion] = RUBRIC.sections[0].criteria;
const scoreOf = (...readings: string[]) => projectScore(RUBRIC, readings.map(reading));
const rubricOf = (changes: object, minimum?: number) => ({
  tieBreak: [],
  sections: [{ id: 's', title: 'Sección', minimum, criteria: [{ ...criterion, ...changes }] }],
});

it('takes the mean of the readings, in total and by criterion', () => {
  expect(scoreOf('27/27/18/18', '18/17/12/11', '24/23/15/14.5')).toEqual({
    total: 74.83,
    criteria: reading('23/22.33/15/14.5'),
    sections: { calidad: 74.83 },
    shortfalls: [],
  });
});

it('rounds once, half up, where floating point would round down', () => {
  expect(projectScore(rubricOf({}), [{ relevancia: 1 }, { relevancia: 1.01 }]).total).toBe(1.01);
});

it('meets a minimum exactly, and names each one that it misses', () => {
  expect(scoreOf('20/20/10/10').shortfalls).toEqual([]);
  expect(scoreOf('20/20/10/10', '20/20/9.5/10').shortfalls).toEqual([
    'asociacion: 9,75 puntos, y el mínimo es 10.',
    'Total: 59,75 puntos, y el mínimo es 60.',
  ]);
});

it('compares minimums with the rounded figure that people see', () => {
  expect(
    projectScore(rubricOf({}), [{ relevancia: 15 }, { relevancia: 14.99 }]).shortfalls,
  ).toEqual([]);
});

it("weights totals and sections, but not a criterion's minimum", () => {
  const rubric = rubricOf({ weight: 2.5 }, 35);
  expect(maxTotal(rubric)).toBe(75);
  expect(projectScore(rubric, [{ relevancia: 14 }])).toMatchObject({
    total: 35,
    shortfalls: ['relevancia: 14 puntos, y el mínimo es 15.'],
  });
  expect(projectScore(rubric, [{ relevancia: 13 }]).shortfalls).toContain(
    'Sección: 32,5 puntos, y el mínimo es 35.',
  );
});

it('finds disagreement from 30 per cent of the maximum', () => {
  const disagree = (...readings: string[]) => readingsDisagree(RUBRIC, readings.map(reading));
  expect(disagree('27/27/18/18', '18/18/12/12')).toBe(true);
  expect(disagree('27/27/18/18', '18/18/12/12.5')).toBe(false);
  expect(disagree('0/0/0/0')).toBe(false);
});

it('takes points in range and on the step', () => {
  const points = [0, 12.5, 30, -0.5, 30.5, 12.25, 12.501, undefined];
  expect(points.filter((value) => !pointsFault(criterion, value))).toEqual([0, 12.5, 30]);
  expect(pointsFault({ ...criterion, step: 0.1 }, 0.3)).toBeUndefined();
});
