import { expect, it } from '@jest/globals';
import { severityOf } from './severity.js';

/** Each project as its readers' percentages, by evaluator id. */
const severity = (...projects: Record<number, number>[]) =>
  severityOf(
    projects.flatMap((readers, projectId) =>
      Object.entries(readers).map(([id, percent]) => ({
        projectId,
        evaluatorId: Number(id),
        percent,
      })),
    ),
  );

it("measures each reading against its co-readers' mean, strictest first", () => {
  expect(severity({ 1: 90, 2: 60, 3: 75 }, { 1: 50, 2: 49.5 })).toEqual([
    { evaluatorId: 2, readings: 2, offset: -11.5 },
    { evaluatorId: 3, readings: 1, offset: 0 },
    { evaluatorId: 1, readings: 2, offset: 11.5 },
  ]);
});

it('does not take someone for strict because they were given weak projects', () => {
  expect(severity({ 1: 20, 2: 20 }, { 3: 95, 4: 95 }).map(({ offset }) => offset)).toEqual([
    0, 0, 0, 0,
  ]);
});

it('ignores a project with one reader', () => {
  expect(severity({ 1: 10 })).toEqual([]);
});

it('rounds to a tenth, with no negative zero', () => {
  expect(severity({ 1: 50, 2: 50.02 }).map(({ offset }) => offset)).toEqual([0, 0]);
});
