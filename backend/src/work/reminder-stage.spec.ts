import { expect, it } from '@jest/globals';
import { reminderLabel, reminderStage } from './reminder-stage.js';

it.each([
  [10, undefined],
  [4, undefined],
  [3, 3],
  [2, 3],
  [1, 1],
  [0, 1],
])('with %i days left, the reminder that is true is that of %s', (daysLeft, stage) => {
  expect(reminderStage(daysLeft, [3, 1])).toBe(stage);
  expect(reminderStage(daysLeft, [1, 3])).toBe(stage);
});

it('calls only the nearest one the last', () => {
  expect([5, 3, 1].map((stage) => reminderLabel(stage, [5, 3, 1]))).toEqual([
    'Recordatorio',
    'Recordatorio',
    'Último aviso',
  ]);
});
