import { expect, it } from '@jest/globals';
import { awaitedAfter } from './turns.js';

it.each([
  ['authors', null, true, 'staff'],
  ['authors', 'authors', true, 'staff'],
  ['authors', 'staff', false, 'staff'],
  ['staff', null, true, 'authors'],
  ['staff', 'authors', false, 'authors'],
  ['staff', 'staff', true, null],
  ['staff', 'staff', false, 'staff'],
] as const)(
  'after %s write, with %s awaited and all seen %s, %s owe an answer',
  (sender, awaited, saw, next) => {
    expect(awaitedAfter(sender, awaited, saw)).toBe(next);
  },
);
