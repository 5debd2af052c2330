import { useEffect, useState } from 'react';
import type { PresentAuthorDto } from '#api/generated/api.schemas';
import { announcePresence } from '#api/generated/proyectos';
import type { Autosaver } from '#forms/autosave/autosaver';
import { same } from '#lib/merge/same';
import type { OwnProject } from './own-project';

const SECONDS_AFTER_FAILURE = 15;

/** Tells the other authors where this one is writing, and brings in their saves and submissions. It returns who else is there. */
export function usePresence(saver: Autosaver<OwnProject>): PresentAuthorDto[] {
  const [others, setOthers] = useState<PresentAuthorDto[]>([]);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let turn = 0;
    const announce = async (): Promise<void> => {
      clearTimeout(timer);
      const mine = (turn += 1);
      if (document.hidden) return;
      const target = document.activeElement?.closest<HTMLElement>('.question')?.dataset.target;
      // Whatever is wrong, the next save will say so.
      const reply = await announcePresence(saver.state.get().doc.id, { target }).catch(
        () => undefined,
      );
      if (mine !== turn) return;
      setOthers((shown) => (same(shown, reply?.others ?? []) ? shown : (reply?.others ?? [])));
      const { version, submitted } = saver.state.get().doc;
      if (reply && (reply.version > version || (reply.submitted ?? 0) > (submitted?.number ?? 0)))
        saver.catchUp();
      timer = setTimeout(start, 1000 * (reply?.againInSeconds ?? SECONDS_AFTER_FAILURE));
    };
    const start = (): void => void announce();
    start();
    document.addEventListener('visibilitychange', start);
    return () => {
      turn += 1;
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', start);
    };
  }, [saver]);
  return others;
}
