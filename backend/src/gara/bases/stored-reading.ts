import type { EntityManager } from 'typeorm';
import { StoredFile } from '#model/files/stored-file.entity';
import { BasesReading } from '#model/gara/bases-reading.entity';
import { User } from '#model/users/user.entity';
import { found } from '#platform/http/api-error';

/** A user's commands on their reading take turns on their account's row, since there may be no reading yet. */
async function lockedReadingOf(tx: EntityManager, userId: number): Promise<BasesReading | null> {
  await tx.findOne(User, {
    select: { id: true },
    where: { id: userId },
    lock: { mode: 'for_no_key_update' },
  });
  return tx.findOneBy(BasesReading, { userId });
}

export async function lockReading(tx: EntityManager, userId: number): Promise<BasesReading> {
  return found(await lockedReadingOf(tx, userId), 'la propuesta');
}

/** Its file goes with it, unless a call has taken that. */
export async function forgetReading(tx: EntityManager, userId: number): Promise<void> {
  const reading = await lockedReadingOf(tx, userId);
  await tx.delete(BasesReading, { userId });
  if (reading?.fileId) await tx.delete(StoredFile, reading.fileId);
}
