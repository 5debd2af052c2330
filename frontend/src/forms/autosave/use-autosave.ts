import { useEffect, useState } from 'react';
import { unsavedWorkKey } from '#lib/browser-storage';
import { noticeFailure, refreshScreen } from '#lib/query-client';
import { useSession } from '#lib/session';
import { useStore } from '#lib/store';
import { sessionEnded, trackDraft, useTabWarning, useWorkInProgress } from '#lib/work-in-progress';
import { Autosaver, type AutosaveSource, type AutosaveState } from './autosaver';
import { useSteadyCaret } from './use-steady-caret';

export interface Autosave<Doc> extends AutosaveState<Doc> {
  saver: Autosaver<Doc>;
  unsaved: boolean;
}

/** `initial` is read once: from then on the saver holds the document. */
export function useAutosave<Doc>(
  source: AutosaveSource<Doc>,
  initial: Doc,
  name: string,
): Autosave<Doc> {
  const { user } = useSession();
  const [saver] = useState(() => new Autosaver(source, initial, unsavedWorkKey(user.id, name)));
  const state = useStore(saver.state);
  const unsaved = Object.keys(state.edits).length > 0;

  useWorkInProgress();
  useTabWarning(unsaved);
  useSteadyCaret(saver);
  useEffect(() => noticeFailure(state.error), [state.error]);
  useEffect(() => {
    const retry = (): void => void saver.flush();
    const unsubscribe = sessionEnded.subscribe(() => !sessionEnded.get() && retry());
    window.addEventListener('online', retry);
    const untrack = trackDraft(saver);
    saver.start();
    return () => {
      unsubscribe();
      window.removeEventListener('online', retry);
      const leftUnsaved = saver.hasEdits;
      void saver
        .stop()
        .then((saved) => (leftUnsaved && saved ? refreshScreen() : undefined))
        .finally(untrack);
    };
  }, [saver]);

  return { ...state, saver, unsaved };
}
