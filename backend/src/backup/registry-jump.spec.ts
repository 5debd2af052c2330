import { expect, it } from '@jest/globals';
import { nextSafeNumber } from './registry-jump.js';

it('jumps further in a larger network, and with each minute lost', () => {
  const small = { last: 12, accounts: 20, drafts: 3, lostMs: 0 };
  expect(nextSafeNumber(small)).toBe(2001);
  expect(nextSafeNumber({ ...small, accounts: 5000, drafts: 4000 })).toBe(16_001);
  expect(nextSafeNumber({ ...small, lostMs: 3_600_000 })).toBe(2061);
  expect(nextSafeNumber({ ...small, lostMs: -3_600_000 })).toBe(2001);
});
