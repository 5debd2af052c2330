import { act, fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, expect, it, vi } from 'vitest';
import { useStore } from '#lib/store';
import { currentToast, toastError, toastSuccess } from '#lib/toast';
import Toaster from './toaster';

function Live() {
  const toast = useStore(currentToast);
  return toast && <Toaster toast={toast} />;
}

const shown = () => [...document.querySelectorAll('.toast')];
const wait = (ms: number) => act(() => vi.advanceTimersByTime(ms));

beforeEach(() => {
  vi.useFakeTimers();
  toastSuccess('Hecho');
  render(<Live />);
});

it('shows one at a time, and titles a failure «Error»', () => {
  act(() => toastError('Algo ha fallado'));
  expect(shown().map((toast) => toast.textContent)).toEqual(['ErrorAlgo ha fallado×']);
});

it('closes after 5 s, and is forgotten 1,000,000 ms later', () => {
  wait(4999);
  expect(shown()).toHaveLength(1);
  wait(1);
  expect(shown()).toHaveLength(0);
  wait(999_999);
  expect(currentToast.get()).toBeDefined();
  wait(1);
  expect(currentToast.get()).toBeUndefined();
});

it('takes the focus with F8', () => {
  fireEvent.keyDown(document, { code: 'F8' });
  expect(screen.getByRole('list')).toHaveFocus();
});

it.each([
  [50, 1],
  [51, 0],
])('a swipe of %i px leaves %i on screen', (distance, left) => {
  const [toast] = shown();
  fireEvent.pointerDown(toast, { button: 0, clientX: 0, clientY: 0 });
  fireEvent.pointerMove(toast, { clientX: 20, clientY: 0 });
  fireEvent.pointerMove(toast, { clientX: distance, clientY: 0 });
  fireEvent.pointerUp(toast);
  expect(shown()).toHaveLength(left);
});
