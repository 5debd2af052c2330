import { screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { show } from '#test/render';
import { SaveStatus } from './autosave-status';
import type { Autosave } from './use-autosave';

class OutOfView {
  constructor(private readonly report: (entries: object[]) => void) {}
  observe() {
    this.report([{ intersectionRatio: 0 }]);
  }
  disconnect() {}
}

it.each([
  ['Se guarda mientras escribes', { unsaved: false }, 'false'],
  ['Guardando…', { unsaved: true }, 'true'],
  ['Guardado ahora', { unsaved: false, savedAt: Infinity }, 'true'],
])('floats «%s» into view only if it is news', (text, state, floats) => {
  vi.stubGlobal('IntersectionObserver', OutOfView);
  show(<SaveStatus autosave={{ ...state, conflicts: [] } as unknown as Autosave<unknown>} />);
  expect(screen.getByText(text)).toHaveAttribute('data-floating', floats);
});
