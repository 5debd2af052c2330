import { type EntityManager, In, MoreThanOrEqual } from 'typeorm';
import { Evaluation } from '../model/evaluations/evaluation.entity.js';
import { LIVE_EVALUATION_STATUSES } from '../model/evaluations/evaluation.lifecycle.js';
import type { Project } from '../model/proyectos/project.entity.js';
import { hasStakeIn } from '../model/proyectos/project.scope.js';
import { FormerCenter } from '../model/users/former-center.entity.js';
import { asPerson, type User } from '../model/users/user.entity.js';
import { usersHolding } from '../model/users/user.scope.js';
import { READER_ROLES } from '../platform/access/roles.js';
import { versionOf } from '../proyectos/content/stored-content.js';
import type { CandidateDto } from './evaluation.dto.js';

/** Every evaluador and corrector, with their load in the call and what bars them from this project. */
export async function candidatesFor(db: EntityManager, project: Project): Promise<CandidateDto[]> {
  const readers = await usersHolding(db, READER_ROLES)
    .leftJoinAndSelect('user.educationalCenter', 'center')
    .orderBy('user.lastName')
    .addOrderBy('user.firstName')
    .getMany();
  const seats = await db.find(Evaluation, {
    select: { id: true, evaluatorId: true, projectId: true },
    where: {
      status: In(LIVE_EVALUATION_STATUSES),
      project: { convocatoriaId: project.convocatoriaId },
    },
  });
  const { centerId, partners } = await versionOf(db, project.versionInForceId);
  const centerIds = [centerId, ...partners.map((partner) => partner.centerId)].filter(
    (id) => id !== null,
  );
  const leavers = await db.findBy(FormerCenter, {
    centerId: In(centerIds),
    leftAt: MoreThanOrEqual(project.convocatoria.opensAt ?? new Date(0)),
  });
  return readers.map((reader) => {
    const own = seats.filter(({ evaluatorId }) => evaluatorId === reader.id);
    const seated = own.some(({ projectId }) => projectId === project.id);
    return {
      ...asPerson(reader),
      center: reader.educationalCenter?.name ?? null,
      load: own.length,
      obstacle: seated
        ? 'Ya tiene asignado este proyecto.'
        : conflictOf(reader, project, centerIds, leavers),
    };
  });
}

function conflictOf(
  reader: User,
  project: Project,
  centerIds: readonly number[],
  leavers: readonly FormerCenter[],
): string | null {
  if (hasStakeIn(reader.id, project)) return 'Participa en el proyecto.';
  if (reader.educationalCenterId === project.centerId) return 'Es del centro del proyecto.';
  if (centerIds.includes(reader.educationalCenterId ?? 0))
    return 'Es de un centro socio del proyecto.';
  return leavers.some(({ userId }) => userId === reader.id)
    ? 'Era del centro del proyecto con la convocatoria ya abierta.'
    : null;
}
