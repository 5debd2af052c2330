import { useEffect, useState } from 'react';
import { unsavedWorkKey } from '../browser-storage';
import { noticeFailure, refreshScreen } from '../query-client';
import { useSession } from '../session';
import { useStore } from '../store';
import { sessionEnded, useUnloadWarning, useWorkInProgress } from '../work-in-progress';
import { Autosaver, type AutosaveSource, type AutosaveState } from './autosaver';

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
  useUnloadWarning(unsaved);
  useEffect(() => noticeFailure(state.error), [state.error]);
  useEffect(() => {
    const retry = (): void => void saver.flush();
    const unsubscribe = sessionEnded.subscribe(() => !sessionEnded.get() && retry());
    window.addEventListener('online', retry);
    saver.start();
    return () => {
      unsubscribe();
      window.removeEventListener('online', retry);
      const leftUnsaved = Object.keys(saver.state.get().edits).length > 0;
      void saver.stop().then((saved) => (leftUnsaved && saved ? refreshScreen() : undefined));
    };
  }, [saver]);

  return { ...state, saver, unsaved };
}
