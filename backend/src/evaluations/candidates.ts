import { In, MoreThanOrEqual, type EntityManager } from 'typeorm';
import { Evaluation } from '../model/evaluations/evaluation.entity.js';
import { LIVE_EVALUATION_STATUSES } from '../model/evaluations/evaluation.lifecycle.js';
import type { Project } from '../model/proyectos/project.entity.js';
import { hasStakeIn } from '../model/proyectos/project.scope.js';
import { FormerCenter } from '../model/users/former-center.entity.js';
import { asPerson, type User } from '../model/users/user.entity.js';
import { usersHolding } from '../model/users/user.scope.js';
import { READER_ROLES } from '../platform/access/roles.js';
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
  const leavers = await db.findBy(FormerCenter, {
    centerId: project.centerId ?? 0,
    leftAt: MoreThanOrEqual(project.convocatoria.opensAt ?? new Date(0)),
  });
  return readers.map((reader) => {
    const own = seats.filter(({ evaluatorId }) => evaluatorId === reader.id);
    const seated = own.some(({ projectId }) => projectId === project.id);
    return {
      ...asPerson(reader),
      center: reader.educationalCenter?.name ?? null,
      load: own.length,
      obstacle: seated ? 'Ya tiene asignado este proyecto.' : conflictOf(reader, project, leavers),
    };
  });
}

function conflictOf(
  reader: User,
  project: Project,
  leavers: readonly FormerCenter[],
): string | null {
  if (hasStakeIn(reader.id, project)) return 'Participa en el proyecto.';
  if (reader.educationalCenterId === project.centerId) return 'Es del centro del proyecto.';
  return leavers.some(({ userId }) => userId === reader.id)
    ? 'Era del centro del proyecto con la convocatoria ya abierta.'
    : null;
}
