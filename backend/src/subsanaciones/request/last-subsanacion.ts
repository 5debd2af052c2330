import type { EntityManager } from 'typeorm';
import { missingEndorsements } from '#model/endorsements/endorsement.scope';
import { Project } from '#model/proyectos/project.entity';
import { hasTrait } from '#model/subsanaciones/subsanacion-kinds';
import {
  type RequestedItem,
  Subsanacion,
  SubsanacionItem,
} from '#model/subsanaciones/subsanacion.entity';
import { versionOf } from '#proyectos/content/stored-content';
import { leftOver, stillCorrectable } from './requested-items.js';

/** What the project's last subsanación has left for another round. */
export async function waitingItems(db: EntityManager, projectId: number): Promise<RequestedItem[]> {
  const last = await lastSubsanacion(db, projectId);
  const left = last && hasTrait(last, 'isOfAdmission') ? leftOver(last) : [];
  if (left.length === 0) return [];
  const { versionInForceId } = await db.findOneByOrFail(Project, { id: projectId });
  return stillCorrectable(
    await versionOf(db, versionInForceId),
    left,
    await missingEndorsements(db, projectId),
  );
}

/** The subsanación comes with its items. */
export async function lastSubsanacion(
  db: EntityManager,
  projectId: number,
): Promise<Subsanacion | null> {
  const subsanacion = await db.findOne(Subsanacion, {
    where: { projectId },
    order: { id: 'DESC' },
  });
  if (subsanacion)
    subsanacion.items = await db.find(SubsanacionItem, {
      where: { subsanacionId: subsanacion.id },
      order: { id: 'ASC' },
    });
  return subsanacion;
}
