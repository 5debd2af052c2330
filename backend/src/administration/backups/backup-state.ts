import fs from 'node:fs/promises';
import { type EntityManager, MoreThan } from 'typeorm';
import { portalTag } from '#files/store-owner';
import { AuditEntry } from '#model/audit/audit-entry.entity';
import { spelledOut } from '#platform/clock/days';
import { copiesAmong, type Copy } from './copies.js';

/** A day, with room for a clock change and for the copy's own time. */
const OVERDUE_MS = 28 * 3_600_000;

export interface BackupState {
  tag: string;
  /** All that the folder holds. */
  names: string[];
  copies: Copy[];
  lastGood: Copy | undefined;
  /** The latest attempt, if it failed and no good copy has been made since. */
  failure: { at: Date; cause: string } | undefined;
}

export async function backupState(db: EntityManager, folder: string): Promise<BackupState> {
  const tag = await portalTag(db.dataSource);
  // A folder that cannot be read has no copies, and the next attempt says why.
  const names = await fs.readdir(folder).catch(() => []);
  const copies = copiesAmong(names, tag);
  const lastGood = copies.find(({ isWhole }) => isWhole);
  const entry = await db.findOne(AuditEntry, {
    where: { action: 'backup.fail', at: MoreThan(lastGood?.madeAt ?? new Date(0)) },
    order: { at: 'DESC' },
  });
  const failure = entry ? { at: entry.at, cause: entry.note ?? '' } : undefined;
  return { tag, names, copies, lastGood, failure };
}

/** In Spanish: why the administradores should worry, if they should. */
export function complaintOf(
  { lastGood, failure }: BackupState,
  wallNow: Date,
  zone: string,
): [title: string, detail: string] | false {
  const last = lastGood
    ? `La última copia buena es del ${spelledOut(lastGood.madeAt, zone)}.`
    : 'Todavía no hay ninguna copia buena.';
  if (failure) return ['La copia de seguridad ha fallado', `${failure.cause} ${last}`];
  const isOverdue = !lastGood || wallNow.getTime() - lastGood.madeAt.getTime() > OVERDUE_MS;
  return isOverdue && ['No hay una copia de seguridad reciente', last];
}
