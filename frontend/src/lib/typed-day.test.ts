import { expect, it } from 'vitest';
import { parseDay } from './typed-day';

it.each(['05/03/2027', ' 5-3-2027', '5.3.27', '05032027', '2027-03-05'])('reads «%s»', (typed) =>
  expect(parseDay(typed)).toBe('2027-03-05'),
);

it.each(['', 'mañana', '29/02/2027', '3/15/2027', '5/3', '5/3/202'])('refuses «%s»', (typed) =>
  expect(parseDay(typed)).toBeUndefined(),
);
