import { keysStarting, recall, remember } from '#lib/browser-storage';
import type { Edits } from './edits';

/** Edits that some page left in the browser. */
export interface Leftover {
  edits: Edits;
  forget: () => void;
}

export function leftoversOf(name: string): Leftover[] {
  return keysStarting(name)
    .filter((key) => key === name || key.startsWith(`${name}#`))
    .sort()
    .map((key) => ({ edits: recall<Edits>(key) ?? {}, forget: () => remember(key, undefined) }));
}

/**
 * One page's unsaved edits in the browser's storage. Each has an entry of its own, so that neither
 * another tab nor one enormous text can take the others with it.
 */
export class Backup {
  private readonly prefix: string;
  private stored: Edits = {};
  private readonly failed = new Set<string>();

  constructor(name: string) {
    this.prefix = `${name}#${Date.now()}${Math.random().toString(36).slice(1)}#`;
  }

  /** Tells whether the browser holds them all. */
  store(edits: Edits): boolean {
    for (const key of Object.keys({ ...this.stored, ...edits })) {
      const edit = edits[key];
      if (edit === this.stored[key]) continue;
      if (remember(this.prefix + key, edit && { [key]: edit }) || !edit) this.failed.delete(key);
      else this.failed.add(key);
    }
    this.stored = edits;
    return this.failed.size === 0;
  }
}
