import { expect, it } from 'vitest';
import { changesOf, laidOver } from './edited-values';

const opened = { roles: ['evaluador', 'corrector'], center: 1, phone: '', note: null };

it('sends only what differs, whatever the order of a list or the spelling of nothing', () => {
  const typed = { roles: ['corrector', 'evaluador'], center: 2, note: undefined, extra: true };
  expect(changesOf(opened, typed)).toEqual({ center: 2 });
});

it("keeps a colleague's changes under what was typed, role by role", () => {
  const stored = { ...opened, roles: ['corrector'], phone: '600' };
  const typed = { ...opened, roles: ['evaluador', 'corrector', 'visitante'], center: 2 };
  expect(laidOver(stored, opened, typed)).toEqual({
    values: { roles: ['corrector', 'visitante'], center: 2, phone: '600', note: null },
    clashes: [],
  });
});

it('names a field that both have changed, and keeps what was typed in it', () => {
  expect(laidOver({ ...opened, center: 3 }, opened, { center: 2 })).toMatchObject({
    values: { center: 2 },
    clashes: ['center'],
  });
});
