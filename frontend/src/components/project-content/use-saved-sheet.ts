import { useState } from 'react';
import type { FileDto } from '../../api/generated/api.schemas';
import type { UploadInit } from '../../api/upload';
import type { Autosaver } from '../../lib/autosave/autosaver';
import { useUnloadWarning } from '../../lib/work-in-progress';
import type { Sheet } from './sheet';

export interface SavedSheet extends Pick<Sheet, 'files' | 'update' | 'upload'> {
  /** How many files are on their way. Sending waits for them. */
  uploads: number;
}

/** The edits and uploads of a sheet that saves as one types. */
export function useSavedSheet<Doc>(
  saver: Autosaver<Doc>,
  savedFiles: FileDto[],
  send: (file: File, init: UploadInit) => Promise<FileDto>,
): SavedSheet {
  const [uploads, setUploads] = useState(0);
  const [uploaded, setUploaded] = useState<FileDto[]>([]);
  useUnloadWarning(uploads > 0);
  return {
    uploads,
    files: [...savedFiles, ...uploaded],
    update: (target, change) =>
      saver.set(target, change((saver.state.get().values[target] ?? undefined) as never)),
    upload: async (file, init, onStored) => {
      setUploads((count) => count + 1);
      try {
        const stored = await send(file, init);
        setUploaded((others) => [...others, stored]);
        onStored(stored);
        await saver.flush();
      } finally {
        setUploads((count) => count - 1);
      }
    },
  };
}
