import type { EntityManager } from 'typeorm';
import { UNRESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { visibleConvocatorias } from '#model/convocatorias/convocatoria.scope';
import { COMPETING_STATUSES } from '#model/proyectos/project.lifecycle';
import { HAS_STAKE, visibleProjects } from '#model/proyectos/project.scope';
import { visibleLists } from '#model/resoluciones/list.scope';
import { convocatoriaIs, listIs, projectIs } from '#model/status-sql';
import { type Actor, isStaff } from '#platform/access/actor';

/** A call that the caller can get figures of. */
export interface ReportedConvocatoria {
  id: number;
  name: string;
  /** Its last list with scores, or else its last one. */
  listId: number | undefined;
  /** Which scores count: today's readings, the list's, or the list's because the caller competes. */
  scores: 'live' | 'published' | 'withheld';
}

/** Newest first. Staff get every call that stands; the others, those with a list that they may read. */
export async function reportedConvocatorias(
  db: EntityManager,
  actor: Actor,
): Promise<ReportedConvocatoria[]> {
  const convocatorias = await visibleConvocatorias(db, actor)
    .select(['convocatoria.id', 'convocatoria.title', 'convocatoria.stage'])
    .andWhere(`NOT ${convocatoriaIs('borrador', 'anulada')}`)
    .orderBy('convocatoria.closesAt', 'DESC')
    .addOrderBy('convocatoria.id', 'DESC')
    .getMany();
  const lists = await visibleLists(db, actor, 'whole')
    .select(['list.id', 'list.convocatoriaId'])
    .orderBy(`(${listIs('admision')})`)
    .addOrderBy('list.number', 'DESC')
    .getMany();
  const competing = await visibleProjects(db, actor)
    .select(['project.id', 'project.convocatoriaId'])
    .andWhere(`${HAS_STAKE} AND ${projectIs(...COMPETING_STATUSES)}`)
    .getMany();

  return convocatorias.flatMap(({ id, title: name, stage }): ReportedConvocatoria[] => {
    const listId = lists.find(({ convocatoriaId }) => convocatoriaId === id)?.id;
    if (!isStaff(actor)) return listId ? [{ id, name, listId, scores: 'published' }] : [];
    if (!UNRESOLVED_STAGES.includes(stage)) return [{ id, name, listId, scores: 'published' }];
    const competes = competing.some(({ convocatoriaId }) => convocatoriaId === id);
    return [{ id, name, listId, scores: competes ? 'withheld' : 'live' }];
  });
}
