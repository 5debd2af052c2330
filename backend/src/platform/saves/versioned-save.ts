import type { Actor } from '#platform/access/actor';
import { conflict } from '#platform/http/api-error';
import { digestOf } from '#platform/keys/digest';

/** Something that saves as one types, under a version number. */
export interface Autosaved {
  version: number;
  lastSaveDigest: string | null;
}

/**
 * The version and digest to store with a save, or nothing when it repeats the last one because
 * its reply was lost. Any other save from an old version is refused.
 */
export function nextSave(
  actor: Actor,
  stored: Autosaved,
  save: { version: number },
): Autosaved | undefined {
  const lastSaveDigest = digestOf([actor.userId, save]);
  if (lastSaveDigest === stored.lastSaveDigest) return undefined;
  if (save.version !== stored.version)
    throw conflict(
      'stale_version',
      'Hay cambios más recientes, de otra persona o de otra ventana.',
    );
  return { version: stored.version + 1, lastSaveDigest };
}

/** Refuses a command that names a version other than the stored one. Naming none is allowed. */
export function requireVersion(stored: Autosaved, reviewed: number | undefined): void {
  if (reviewed !== undefined && reviewed !== stored.version)
    throw conflict(
      'stale_version',
      'Ha cambiado desde que lo revisaste, por otra persona o en otra ventana. Revísalo y vuelve a enviarlo.',
    );
}
