import { expect, it } from '@jest/globals';
import { awaitedAfter } from './turns.js';

it.each([
  ['authors', null, {}, 'staff'],
  ['authors', 'authors', { isPostscript: true }, 'staff'],
  ['authors', 'staff', { sawEverything: false }, 'staff'],
  ['staff', null, {}, 'authors'],
  ['staff', null, { isPostscript: true }, null],
  ['staff', 'authors', { isPostscript: true }, 'authors'],
  ['staff', 'staff', {}, null],
  ['staff', 'staff', { sawEverything: false }, 'staff'],
] as const)(
  'after %s write, with %s awaited and %j, %s owe an answer',
  (sender, awaited, how, next) => {
    expect(
      awaitedAfter(sender, awaited, { sawEverything: true, isPostscript: false, ...how }),
    ).toBe(next);
  },
);
