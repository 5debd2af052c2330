import type { EntityManager } from 'typeorm';
import type { ConvocatoriaSummaryDto } from '#convocatorias/convocatoria.dto';
import { type Standing, standingsOf } from '#evaluations/standing';
import { UNRESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { HAS_STAKE, visibleProjects } from '#model/proyectos/project.scope';
import { convocatoriaIs, projectIs } from '#model/status-sql';
import { OPEN_SUBSANACION_STATUSES } from '#model/subsanaciones/subsanacion.lifecycle';
import { User } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { readMany } from '#platform/database/fast-reads';
import { counted } from '#platform/text/spanish';
import { unlessImpartial } from '#resoluciones/ranking/impartiality';
import type { Task, TaskKind } from './task.dto.js';

function task(kind: TaskKind, subjectId: number | null, title: string, detail: string): Task {
  return { kind, subjectId, title, detail, deadline: null };
}

const projects = (count: number): string => counted(count, 'proyecto', 'proyectos');

/** Leads an administrador from an empty portal to a published call. */
export async function setUpTasks(
  db: EntityManager,
  convocatorias: readonly ConvocatoriaSummaryDto[],
): Promise<Task[]> {
  const tasks = [
    !(await db.exists(EducationalCenter)) &&
      task(
        'import_centers',
        null,
        'Importa el directorio de centros',
        'Cada proyecto indica su centro.',
      ),
    (await db.count(User)) < 2 &&
      task('invite_users', null, 'Invita a tu equipo', 'Coordinación, evaluadores y profesorado.'),
    convocatorias.length === 0 &&
      task(
        'create_call',
        null,
        'Crea la primera convocatoria',
        'Con sus fechas, su crédito y una modalidad.',
      ),
    ...convocatorias
      .filter(({ status }) => status === 'borrador')
      .map(({ id, title }) => task('publish_call', id, title, 'El profesorado aún no la ve.')),
  ];
  return tasks.filter((item) => item !== false);
}

export async function staffTasks(
  db: EntityManager,
  actor: Actor,
  convocatorias: readonly ConvocatoriaSummaryDto[],
): Promise<Task[]> {
  const counts = await visibleProjects(db, actor)
    .innerJoin('project.convocatoria', 'convocatoria')
    .select('convocatoria.id', 'convocatoriaId')
    .addSelect(
      `count(*) FILTER (WHERE ${projectIs('presentado')} AND NOT EXISTS
         (SELECT FROM subsanacion WHERE project_id = project.id AND status = ANY(:open) ))`,
      'toAdmit',
    )

    .andWhere(`NOT (${HAS_STAKE})`, {
      open: OPEN_SUBSANACION_STATUSES,
    })
    .andWhere(`NOT ${convocatoriaIs('anulada')}`)
    .groupBy('convocatoria.id')
    .getRawMany<{ convocatoriaId: number; toAdmit: number }>();
  // Only what a standing reads, since this runs over every admitted project at each visit.
  const admitted = visibleProjects(db, actor)
    .innerJoin('project.convocatoria', 'convocatoria')
    .innerJoin('project.projectType', 'type')
    .select([
      'project.id',
      'project.convocatoriaId',
      'project.versionInForceId',
      'type.id',
      'type.rubricId',
    ])
    .addSelect([
      'convocatoria.id',
      'convocatoria.evaluatorsPerProject',
      'convocatoria.thirdReadingRule',
    ])
    .andWhere(
      `${projectIs('admitido')} AND convocatoria.stage = ANY(:unresolved) AND NOT ${HAS_STAKE}`,
      { unresolved: UNRESOLVED_STAGES },
    );
  const standings = await standingsOf(db, await readMany(db, admitted));
  // The ranking is closed to staff with a project of their own in the running.
  const toRank: number[] = [];
  for (const { id, status } of convocatorias)
    if (status === 'en_evaluacion' && !(await unlessImpartial(db, actor, id, 'decidir')))
      toRank.push(id);
  const tasks = convocatorias.flatMap(({ id, title }) => {
    const { toAdmit = 0 } = counts.find(({ convocatoriaId }) => convocatoriaId === id) ?? {};
    const toAssign = assignmentToDo(
      standings.filter(({ project }) => project.convocatoriaId === id),
    );
    return [
      toAdmit > 0 && task('admit_projects', id, title, `${projects(toAdmit)} por revisar.`),
      toAssign !== '' && task('assign_evaluators', id, title, toAssign),
      toRank.includes(id) &&
        task(
          'review_ranking',
          id,
          title,
          'Ya no se presentan proyectos: revisa el reparto para publicar la lista.',
        ),
    ];
  });
  return tasks.filter((item) => item !== false);
}

function assignmentToDo(standings: readonly Standing[]): string {
  const count = (applies: (standing: Standing) => boolean): number =>
    standings.filter(applies).length;
  const [empty, thirds, unpublished] = [
    count(({ emptySeats }) => emptySeats > 0),
    count(({ thirdDue }) => thirdDue),
    count(({ seats }) => seats.some(({ publishedAt }) => !publishedAt)),
  ];
  return [
    empty > 0 && `Faltan evaluadores en ${projects(empty)}.`,
    thirds > 0 && `Falta la tercera lectura en ${projects(thirds)}.`,
    unpublished > 0 && `Hay asignaciones sin publicar en ${projects(unpublished)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
