import type { EntityManager } from 'typeorm';
import { Subsanacion } from '#model/subsanaciones/subsanacion.entity';
import { ProjectVersion } from './project-version.entity.js';
import { Project } from './project.entity.js';

/**
 * What has replaced or voided the version that a receipt names, or null while it stands.
 * Whoever holds the receipt's code reads this sentence, so it carries no personal data.
 */
export async function receiptCaveat(
  db: EntityManager,
  version: ProjectVersion,
): Promise<string | null> {
  const { status, versionInForceId, convocatoria } = await db.findOneOrFail(Project, {
    where: { id: version.projectId },
    relations: { convocatoria: true },
  });
  if (status === 'retirado') return 'La solicitud se retiró después y ya no tiene efecto.';
  if (status === 'desistido') return 'La solicitud se dio por desistida y ya no tiene efecto.';
  if (convocatoria.stage === 'anulada')
    return 'La convocatoria se anuló después, y la solicitud ya no tiene efecto.';
  if (versionInForceId === version.id) return null;

  const { number } = await db.findOneOrFail(ProjectVersion, {
    select: { id: true, number: true },
    where: { id: versionInForceId as number },
  });
  if (number > version.number)
    return `Esta versión ha sido sustituida por la versión ${number}, que es la que está en vigor.`;
  const underReview = await db.existsBy(Subsanacion, {
    answerVersionId: version.id,
    status: 'respondida',
  });
  return underReview
    ? null
    : `Esta respuesta a una subsanación no está en vigor: rige la versión ${number}.`;
}
