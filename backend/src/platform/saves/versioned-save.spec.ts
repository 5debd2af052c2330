import { expect, it } from '@jest/globals';
import type { Actor } from '#platform/access/actor';
import { nextSave, requireVersion } from './versioned-save.js';

const [ana, luis] = [{ userId: 1 }, { userId: 2 }] as Actor[];
const save = { version: 1, title: 'a' };
const stored = nextSave(ana, { version: 1, lastSaveDigest: null }, save)!;
const STALE = 'cambios más recientes';

it('raises the version with each save', () => {
  expect(stored.version).toBe(2);
  expect(nextSave(ana, stored, { ...save, version: 2 })?.version).toBe(3);
});

it('knows a retry, whatever the order of its keys', () => {
  const retry = { title: 'a', version: 1 };
  expect(nextSave(ana, stored, retry)).toBeUndefined();
});

it.each([
  ['other changes', ana, { ...save, title: 'b' }],
  ['the same changes by someone else', luis, save],
  ['a version yet to come', ana, { ...save, version: 3 }],
])('refuses %s', (_name, actor, attempt) => {
  expect(() => nextSave(actor, stored, attempt)).toThrow(STALE);
});

it('checks a reviewed version only when one is named', () => {
  expect(() => [undefined, 2].forEach((version) => requireVersion(stored, version))).not.toThrow();
  expect(() => requireVersion(stored, 0)).toThrow('Ha cambiado desde que lo revisaste');
});
