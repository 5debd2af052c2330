import { useState } from 'react';
import type { FileDto } from '#api/generated/api.schemas';
import type { UploadInit } from '#api/upload';
import type { Autosaver } from '#forms/autosave/autosaver';
import { keysStarting, remember } from '#lib/browser-storage';
import { useUnloadWarning } from '#lib/work-in-progress';
import type { Sheet } from './sheet';

export interface SavedSheet extends Pick<Sheet, 'files' | 'update' | 'upload'> {
  /** How many files are on their way. Sending waits for them. */
  uploads: number;
  /** The names of the files that were on their way when an earlier page closed. */
  lostUploads: string[];
  forgetLostUploads: () => void;
}

/** The storage keys of this page's uploads, which go on when the user leaves their form. */
const underWay = new Set<string>();

/** The edits and uploads of a sheet that saves as one types. */
export function useSavedSheet<Doc>(
  saver: Autosaver<Doc>,
  savedFiles: FileDto[],
  send: (file: File, init: UploadInit) => Promise<FileDto>,
): SavedSheet {
  const [uploads, setUploads] = useState(0);
  const [uploaded, setUploaded] = useState<FileDto[]>([]);
  const prefix = `${saver.backupKey}@upload:`;
  const [lost, setLost] = useState(() => keysStarting(prefix).filter((key) => !underWay.has(key)));
  useUnloadWarning(uploads > 0);
  return {
    uploads,
    lostUploads: lost.map((key) => key.slice(prefix.length)),
    forgetLostUploads: () => {
      for (const key of lost) remember(key, undefined);
      setLost([]);
    },
    files: [...savedFiles, ...uploaded],
    update: (target, change) =>
      saver.set(target, change((saver.state.get().values[target] ?? undefined) as never)),
    upload: async (file, init, onStored) => {
      const key = prefix + file.name;
      underWay.add(key);
      remember(key, true);
      setLost((others) => others.filter((other) => other !== key));
      setUploads((count) => count + 1);
      try {
        const stored = await send(file, init);
        setUploaded((others) => [...others, stored]);
        onStored(stored);
        remember(key, undefined);
        await saver.flush();
      } finally {
        // Closing the page also fails the request, and then no timer runs to forget it.
        setTimeout(() => underWay.delete(key) && remember(key, undefined), 1000);
        setUploads((count) => count - 1);
      }
    },
  };
}
