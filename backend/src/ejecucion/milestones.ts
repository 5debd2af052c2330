import { EntityManager, In } from 'typeorm';
import type { AuditAction } from '#model/audit/audit-actions';
import { AuditEntry } from '#model/audit/audit-entry.entity';

const ENDINGS: AuditAction[] = [
  'proyecto.aprobar_justificacion',
  'proyecto.declarar_incumplimiento',
  'proyecto.renunciar',
  'proyecto.declarar_caducidad',
  'proyecto.rectificar',
];

export interface Milestones {
  /** When it first accepted an award. */
  acceptedAt: Date | null;
  /** When it last sent its justification. */
  justifiedAt: Date | null;
  /** When it was last closed, or lost its award. */
  endedAt: Date | null;
}

/** The history is the only record of when a project changed its status. */
export async function milestonesOf(db: EntityManager, projectId: number): Promise<Milestones> {
  const entries = await db.find(AuditEntry, {
    select: { id: true, action: true, at: true },
    where: { projectId, action: In(['proyecto.aceptar', 'proyecto.justificar', ...ENDINGS]) },
    order: { id: 'ASC' },
  });
  return {
    acceptedAt: entries.find(({ action }) => action === 'proyecto.aceptar')?.at ?? null,
    justifiedAt: entries.findLast(({ action }) => action === 'proyecto.justificar')?.at ?? null,
    endedAt: entries.findLast(({ action }) => ENDINGS.includes(action))?.at ?? null,
  };
}
