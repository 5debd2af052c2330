import { Store } from './store';

export interface Toast {
  id: number;
  title: string;
  description?: string;
  tone: 'success' | 'error';
}

/** One at a time: a new toast replaces the last. */
export const currentToast = new Store<Toast | undefined>(undefined);

let lastId = 0;

export function toastSuccess(title: string, description?: string): void {
  currentToast.set({ id: (lastId += 1), title, description, tone: 'success' });
}

export function toastError(description: string, title = 'Error'): void {
  currentToast.set({ id: (lastId += 1), title, description, tone: 'error' });
}
