// When a session ends under a form that holds work, the form stays and its user signs in again in place.
import { useEffect } from 'react';
import { Store } from './store';

export const sessionEnded = new Store(false);

/** Whether this page's session ended because another account signed in from the same browser. */
export const otherUserEntered = new Store(false);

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
export function useTabWarning(unsaved: boolean): void {
  useEffect(() => {
    if (!unsaved) return;
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [unsaved]);
}

let unsavedForms = 0;

/** Asks before closing the tab or changing role, for work that cannot save itself. */
export function useUnloadWarning(unsaved: boolean): void {
  useTabWarning(unsaved);
  useEffect(() => {
    if (!unsaved) return;
    unsavedForms += 1;
    return () => {
      unsavedForms -= 1;
    };
  }, [unsaved]);
}

export function hasUnsavedForms(): boolean {
  return unsavedForms > 0;
}

interface Draft {
  hasEdits: boolean;
  flush: () => Promise<boolean>;
}

const drafts = new Set<{ draft: Draft }>();

/** Registers a draft for `saveDrafts`, and returns a function that removes it. */
export function trackDraft(draft: Draft): () => void {
  const entry = { draft };
  drafts.add(entry);
  return () => drafts.delete(entry);
}

export function hasUnsavedDrafts(): boolean {
  return [...drafts].some(({ draft }) => draft.hasEdits);
}

/** Resolves to whether all that saves as one types is now on the server. */
export async function saveDrafts(): Promise<boolean> {
  const saved = await Promise.all([...drafts].map(({ draft }) => draft.flush()));
  return saved.every(Boolean);
}
