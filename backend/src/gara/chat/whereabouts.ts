import type { EntityManager } from 'typeorm';
import { visibleConvocatorias } from '#model/convocatorias/convocatoria.scope';
import { visibleEvaluations } from '#model/evaluations/evaluation.scope';
import { visibleProjects } from '#model/proyectos/project.scope';
import { visibleSubsanaciones } from '#model/subsanaciones/subsanacion.scope';
import type { Actor } from '#platform/access/actor';

/** What «esta convocatoria» and «este proyecto» mean. */
export interface Whereabouts {
  convocatoriaId?: number;
  projectId?: number;
}

const PAGE =
  /^\/(convocatorias|proyectos|evaluations|subsanaciones)(?:\/verificar\/|\/|\?ver=)(\d{1,9})\b/;

/** Finds the call and project of the page that the user has open, if they may see them. */
export async function whereaboutsOf(
  db: EntityManager,
  actor: Actor,
  page = '',
): Promise<Whereabouts> {
  const [, kind, digits] = PAGE.exec(page) ?? [];
  if (!kind) return {};
  const id = Number(digits);
  if (kind === 'convocatorias') {
    const exists = await visibleConvocatorias(db, actor)
      .andWhere('convocatoria.id = :id', { id })
      .getExists();
    return exists ? { convocatoriaId: id } : {};
  }
  const scope = { evaluations: visibleEvaluations, subsanaciones: visibleSubsanaciones }[kind];
  const query = (scope ?? visibleProjects)(db, actor);
  const found = await query
    .andWhere(`${query.alias}.id = :id`, { id })
    .select('project.id', 'projectId')
    .addSelect('project.convocatoriaId', 'convocatoriaId')
    .getRawOne<Whereabouts>();
  return found ?? {};
}
