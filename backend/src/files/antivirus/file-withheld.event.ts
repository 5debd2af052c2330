import type { StoredFile } from '#model/files/stored-file.entity';
import type { Verdict } from './clamd.js';

/** The antivirus has found a file infected, or cannot scan it. */
export class FileWithheld {
  constructor(
    readonly file: StoredFile,
    readonly verdict: Verdict,
    /** The project to which it was uploaded, if any. */
    readonly projectId: number | undefined,
  ) {}
}
