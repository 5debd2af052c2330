// When a session ends under a form that holds work, the form stays and the password is asked in place.
import { useEffect } from 'react';
import { Store } from './store';

export const sessionEnded = new Store(false);

let openForms = 0;

export function hasWorkInProgress(): boolean {
  return openForms > 0;
}

export function inEvaluation(path: string = window.location.pathname): boolean {
  return /\/evaluations?\//.test(path);
}

export function useWorkInProgress(): void {
  useEffect(() => {
    openForms += 1;
    return () => {
      openForms -= 1;
    };
  }, []);
}

/** Has the browser ask before closing the tab. */
export function useUnloadWarning(unsaved: boolean): void {
  useEffect(() => {
    if (!unsaved) return;
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [unsaved]);
}
