import type { EntityManager } from 'typeorm';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { Project } from '#model/proyectos/project.entity';
import { OUT_OF_THE_RUNNING } from '#model/proyectos/project.lifecycle';
import { readCount } from '#platform/database/fast-reads';
import { lockExclusive } from '#platform/database/locks';
import { type ApiError, conflict } from '#platform/http/api-error';
import { type Refusal, refuseWith } from '#platform/lifecycle/lifecycle';
import { counted } from '#platform/text/spanish';

type Limits = Pick<Convocatoria, 'id' | 'maxPerPresentador' | 'maxPerCenter'>;

/** The owner and the lead centre under which a project asks for a place. Null where it asks for none. */
interface Claim {
  id: number;
  ownerId: number | null;
  centerId: number | null;
}

/** A newer version keeps the places that its project holds, even if the limits have been lowered. */
export function claimOf(project: Project, centerId: number | null): Claim {
  return {
    id: project.id,
    ownerId: project.status === 'borrador' ? project.ownerId : null,
    centerId: centerId === project.centerId ? null : centerId,
  };
}

/** Why this project cannot run with this owner or this lead centre, if it cannot. */
export async function unlessWithinLimits(
  db: EntityManager,
  convocatoria: Limits,
  { id, ownerId, centerId }: Claim,
): Promise<Refusal> {
  const others = (column: 'ownerId' | 'centerId', value: number): Promise<number> =>
    readCount(
      db,
      db
        .createQueryBuilder(Project, 'project')
        .where(
          `project.convocatoriaId = :convocatoriaId AND project.${column} = :value AND project.id <> :id AND project.status <> ALL(:out)`,
          { id, value, convocatoriaId: convocatoria.id, out: OUT_OF_THE_RUNNING },
        ),
    );
  const reached = (limit: number, per: string, who: string): ApiError =>
    conflict(
      'limit_reached',
      `La convocatoria admite ${counted(limit, 'proyecto', 'proyectos')} por ${per}, y ${who} ya ha llegado a ese límite.`,
    );

  if (
    convocatoria.maxPerPresentador &&
    ownerId &&
    (await others('ownerId', ownerId)) >= convocatoria.maxPerPresentador
  ) {
    return reached(convocatoria.maxPerPresentador, 'persona', 'su responsable');
  }
  if (
    convocatoria.maxPerCenter &&
    centerId &&
    (await others('centerId', centerId)) >= convocatoria.maxPerCenter
  ) {
    return reached(convocatoria.maxPerCenter, 'centro', 'el centro coordinador');
  }
  return undefined;
}

/** Two projects that compete for the last place take turns. */
export async function requireWithinLimits(
  tx: EntityManager,
  convocatoria: Limits,
  project: Claim,
): Promise<void> {
  if (!convocatoria.maxPerPresentador && !convocatoria.maxPerCenter) return;
  await lockExclusive(tx, 'convocatoriaLimits', convocatoria.id);
  refuseWith(await unlessWithinLimits(tx, convocatoria, project));
}
