import { useEffect } from 'react';
import type { OwnProject } from '#forms/own-project';
import { Store } from '#lib/store';

/** The project that is being edited, as of its last save but for its budget, which is as typed. */
export const shownDraft = new Store<OwnProject | undefined>(undefined);

export function useShownInWidget(project: OwnProject): void {
  useEffect(() => {
    shownDraft.set(project);
    return () => shownDraft.set(undefined);
  }, [project]);
}
