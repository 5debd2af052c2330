import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { addDays } from '#platform/clock/days';
import { sumOf } from '#platform/text/decimal';
import { hoursServed } from '#platform/text/hours-served';
import { member } from '#test/support/forms';
import { holds } from '#test/support/properties';
import { datedTeam, servedIn, servesOn, type Stint } from './dated-team.js';

const COURSE = { firstDay: '2027-09-01', lastDay: '2028-05-31' };

function substituted(lastDay: string) {
  const details = {
    kind: 'equipo' as const,
    leaves: { stintKey: ':ana@example.org', name: 'Ana', lastDay },
    joins: { ...member('bea@example.org'), firstDay: addDays(lastDay, 1) },
  };
  return datedTeam([member('ana@example.org')], [{ id: 7, details }]);
}

const hoursOf = (team: Stint[], hours: number) =>
  team
    .map((stint) => servedIn(COURSE, stint))
    .map((served) => served && hoursServed(hours, COURSE, served));

it('gives 20,15 of 40 hours for leaving on 16 January, and 19,85 for joining on the 17th', () => {
  expect(hoursOf(substituted('2028-01-16'), 40)).toEqual([20.15, 19.85]);
});

it('gives nothing to somebody who leaves before the execution starts', () => {
  expect(hoursOf(substituted('2027-08-20'), 40)).toEqual([undefined, 40]);
});

it('has one person in a place on every day, and their hours add up to within a hundredth', () => {
  holds(
    fc.property(
      fc.nat(272),
      fc.nat(273),
      fc.integer({ min: 1, max: 500 }),
      (left, looked, hours) => {
        const team = substituted(addDays(COURSE.firstDay, left));
        expect(
          team.filter((stint) => servesOn(stint, addDays(COURSE.firstDay, looked))),
        ).toHaveLength(1);
        expect(Math.abs(sumOf(hoursOf(team, hours) as number[]) - hours)).toBeLessThan(0.011);
      },
    ),
  );
});
