import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { copiesAmong, copyName, isDue, surplusOf } from './copies.js';

const TAG = '0a1b2c3d';
const ZONE = 'Europe/Madrid';

const nameAt = (instant: string | number, isWhole = true, tag = TAG) =>
  copyName(tag, { madeAt: new Date(instant), isWhole, isEncrypted: false });

it("counts neither another portal's copies nor any other file", () => {
  const own = nameAt('2026-03-02T02:00:00Z');
  const names = [own, nameAt('2026-03-03', true, 'ffffffff'), `${own}.parcial`, 'copia.zip'];
  expect(copiesAmong(names, TAG)).toEqual([
    { name: own, madeAt: new Date('2026-03-02T02:00:00Z'), isWhole: true },
  ]);
});

it.each([
  ['2026-03-02T02:00:30Z', '2026-03-03T01:59:00Z', false],
  ['2026-03-02T02:00:30Z', '2026-03-03T02:00:00Z', true],
  // One made by hand before 03:00 does not stand for that night's.
  ['2026-03-03T00:30:00Z', '2026-03-03T02:00:00Z', true],
  // The clocks go from 02:00 to 03:00.
  ['2026-03-28T02:00:30Z', '2026-03-29T01:00:00Z', true],
])('after a copy at %s, another is due at %s: %s', (last, now, due) => {
  expect(isDue(copiesAmong([nameAt(last)], TAG), new Date(now), ZONE)).toBe(due);
});

it('keeps a week of days, four Sundays and the ends of two months', () => {
  let names: string[] = [];
  for (let day = 1; day <= 105; day += 1) {
    const copies = copiesAmong([...names, nameAt(Date.UTC(2026, 0, day, 4))], TAG);
    const surplus = surplusOf(copies, ZONE);
    names = copies.filter((copy) => !surplus.includes(copy)).map(({ name }) => name);
  }
  expect(names.map((name) => /2026-(.{5})/.exec(name)![1])).toEqual([
    ...['04-15', '04-14', '04-13', '04-12', '04-11', '04-10', '04-09'],
    ...['04-05', '03-31', '03-29', '02-28'],
  ]);
});

it('never removes the newest copy or the newest whole one, and keeps few', () => {
  const made = fc.uniqueArray(fc.tuple(fc.nat(5000), fc.boolean()), {
    selector: ([hour]) => hour,
    minLength: 1,
    maxLength: 40,
    size: 'max',
  });
  return holds(
    fc.property(made, (hours) => {
      const names = hours.map(([hour, isWhole]) => nameAt(Date.UTC(2026, 0, 1, hour), isWhole));
      const copies = copiesAmong(names, TAG);
      const surplus = surplusOf(copies, ZONE);
      expect(surplus).not.toContain(copies[0]);
      expect(surplus).not.toContain(copies.find(({ isWhole }) => isWhole));
      expect(copies.length - surplus.length).toBeLessThanOrEqual(13);
    }),
  );
});
