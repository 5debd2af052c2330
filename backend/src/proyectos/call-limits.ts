import { type EntityManager, In, Not } from 'typeorm';
import type { Convocatoria } from '../model/convocatorias/convocatoria.entity.js';
import { Project } from '../model/proyectos/project.entity.js';
import type { ProjectStatus } from '../model/proyectos/project.lifecycle.js';
import { lockExclusive } from '../platform/database/locks.js';
import { type ApiError, conflict } from '../platform/http/api-error.js';
import { type Refusal, refuseWith } from '../platform/lifecycle/lifecycle.js';
import { counted } from '../platform/text/spanish.js';

const OUT_OF_THE_RUNNING: ProjectStatus[] = ['borrador', 'retirado', 'excluido', 'desistido'];

type Limits = Pick<Convocatoria, 'id' | 'maxPerPresentador' | 'maxPerCenter'>;

/** Why this project cannot run with this owner or this lead centre, if it cannot. */
export async function unlessWithinLimits(
  db: EntityManager,
  call: Limits,
  { id, ownerId, centerId }: Pick<Project, 'id' | 'ownerId' | 'centerId'>,
): Promise<Refusal> {
  const others = { id: Not(id), convocatoriaId: call.id, status: Not(In(OUT_OF_THE_RUNNING)) };
  const reached = (limit: number, per: string, who: string): ApiError =>
    conflict(
      'limit_reached',
      `La convocatoria admite ${counted(limit, 'proyecto', 'proyectos')} por ${per}, y ${who} ya ha llegado a ese límite.`,
    );

  if (
    call.maxPerPresentador &&
    (await db.countBy(Project, { ...others, ownerId })) >= call.maxPerPresentador
  ) {
    return reached(call.maxPerPresentador, 'persona', 'su responsable');
  }
  if (
    call.maxPerCenter &&
    centerId &&
    (await db.countBy(Project, { ...others, centerId })) >= call.maxPerCenter
  ) {
    return reached(call.maxPerCenter, 'centro', 'el centro coordinador');
  }
  return undefined;
}

/** Two projects that compete for the last place take turns. */
export async function requireWithinLimits(
  tx: EntityManager,
  call: Limits,
  project: Pick<Project, 'id' | 'ownerId' | 'centerId'>,
): Promise<void> {
  if (!call.maxPerPresentador && !call.maxPerCenter) return;
  await lockExclusive(tx, 'callLimits', call.id);
  refuseWith(await unlessWithinLimits(tx, call, project));
}
