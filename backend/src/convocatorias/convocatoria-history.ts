import { type EntityManager, In } from 'typeorm';
import { type HistoryEntryDto, toHistoryEntry } from '#audit/history-entry.dto';
import type { AuditAction } from '#model/audit/audit-actions';
import { AuditEntry } from '#model/audit/audit-entry.entity';
import { type Actor, isStaff } from '#platform/access/actor';

const PUBLIC_ACTIONS: AuditAction[] = [
  'convocatoria.publicar',
  'convocatoria.ampliar',
  'convocatoria.cerrar',
  'convocatoria.anular',
  'convocatoria.archivar',
  'convocatoria.anonymise',
  'convocatoria.skip-numbers',
];

/** Everyone reads what changed the term for all. Only staff learn who did it, and of late applicants. */
export async function convocatoriaHistory(
  db: EntityManager,
  actor: Actor,
  subjectId: number,
): Promise<HistoryEntryDto[]> {
  const staff = isStaff(actor);
  const entries = await db.find(AuditEntry, {
    where: {
      subjectId,
      action: In(staff ? [...PUBLIC_ACTIONS, 'convocatoria.late-applicant'] : PUBLIC_ACTIONS),
    },
    relations: { actor: true, about: true },
    order: { id: 'DESC' },
  });
  return entries.map((entry) => toHistoryEntry(entry, staff));
}
