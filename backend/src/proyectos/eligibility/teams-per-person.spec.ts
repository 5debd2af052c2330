import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { projectsOf } from './teams-per-person.js';

it('follows an address to a NIF, and that NIF to another address', () => {
  const seats = [
    { projectId: 3, marks: ['address:casa'] },
    { projectId: 2, marks: ['address:casa', 'nif:1'] },
    { projectId: 1, marks: ['address:centro', 'nif:1'] },
    { projectId: 4, marks: ['address:otra', 'nif:2'] },
  ];
  expect([...projectsOf(['address:centro'], seats)].sort()).toEqual([1, 2, 3]);
});

it("finds the same projects from any of a person's marks, in any order", () => {
  const marks = fc.uniqueArray(fc.constantFrom(...'abcdefgh'), { minLength: 1, maxLength: 3 });
  holds(
    fc.property(fc.array(fc.record({ projectId: fc.nat(9), marks }), { minLength: 1 }), (seats) => {
      for (const mark of seats[0].marks)
        expect(projectsOf([mark], seats.toReversed())).toEqual(projectsOf(seats[0].marks, seats));
    }),
  );
});
