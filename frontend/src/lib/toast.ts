import { recallInTab, rememberInTab } from './browser-storage';
import { Store } from './store';

export const TOAST_DURATION_MS = 5000;
const REMOVE_DELAY_MS = 1_000_000;

export interface Toast {
  id: number;
  title: string;
  description?: string;
  tone: 'success' | 'error';
  open: boolean;
}

/** There is one toast at a time: a new one replaces the last. */
export const currentToast = new Store<Toast | undefined>(undefined);

let lastId = 0;

export function toastSuccess(title: string, description?: string): void {
  currentToast.set({ id: (lastId += 1), title, description, tone: 'success', open: true });
}

/** Mutation options that show this toast after a success. */
export function toasting(title: string): { mutation: { onSuccess: () => void } } {
  return { mutation: { onSuccess: () => toastSuccess(title) } };
}

export function toastError(description: string, title = 'Error'): void {
  currentToast.set({ id: (lastId += 1), title, description, tone: 'error', open: true });
}

export function dismissToast(id: number): void {
  const toast = currentToast.get();
  if (toast?.id !== id) return;
  currentToast.set({ ...toast, open: false });
  setTimeout(() => currentToast.get()?.id === id && currentToast.set(undefined), REMOVE_DELAY_MS);
}

/** An error is stale once the user tries something again. */
export function dismissErrorToast(): void {
  const toast = currentToast.get();
  if (toast?.open && toast.tone === 'error') dismissToast(toast.id);
}

const AFTER_RELOAD = 'red-fp:toast';

export function toastAfterReload(title: string): void {
  rememberInTab(AFTER_RELOAD, title);
}

export function showToastFromBeforeReload(): void {
  const title = recallInTab(AFTER_RELOAD);
  rememberInTab(AFTER_RELOAD, undefined);
  if (title) toastSuccess(title);
}
