import type { EntityManager } from 'typeorm';
import { UNRESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { COMPETING_STATUSES } from '#model/proyectos/project.lifecycle';
import { HAS_STAKE } from '#model/proyectos/project.scope';
import { subsanacionIs } from '#model/status-sql';
import { OPEN_SUBSANACION_STATUSES } from '#model/subsanaciones/subsanacion.lifecycle';
import { visibleSubsanaciones } from '#model/subsanaciones/subsanacion.scope';
import type { Actor } from '#platform/access/actor';
import type { ActionDto } from '#platform/http/common.dto';
import { counted } from '#platform/text/spanish';
import type { SubsanacionSummaryDto } from '#subsanaciones/subsanacion.dto';
import type { Task, TaskKind } from './task.dto.js';

/** What an open request asks of the caller, if anything. */
export function correctionTask({
  id,
  kind: about,
  project,
  items,
  term,
  actions,
}: SubsanacionSummaryDto): Task[] {
  const kinds: [ActionDto | undefined, TaskKind][] = [
    [actions.respond, about === 'reformulacion' ? 'reformulate_budget' : 'answer_subsanacion'],
    [actions.verify, 'verify_subsanacion'],
    [actions.decideExtension, 'decide_extension'],
    [actions.expire, 'overdue_subsanacion'],
  ];
  const kind = kinds.find(([action]) => action?.allowed)?.[1];
  if (!kind) return [];
  // A final report's corrections are verified on its project's page.
  if (kind === 'verify_subsanacion' && about === 'justificacion')
    return [
      {
        kind: 'review_justification',
        subjectId: project.id,
        title: project.title,
        detail: 'Ha llegado la corrección.',
        deadline: null,
      },
    ];
  return [
    {
      kind,
      subjectId: id,
      title: project.title,
      detail: items.map(({ label }) => label).join(' · '),
      deadline: kind === 'verify_subsanacion' ? null : term,
    },
  ];
}

/** Warns staff of the years that running terms reach and that their calendars lack. */
export function holidayTasks(subsanaciones: readonly SubsanacionSummaryDto[]): Task[] {
  const provisional = subsanaciones.filter(
    ({ status, term }) => status === 'pendiente' && term.provisional,
  ).length;
  if (provisional === 0) return [];
  return [
    {
      kind: 'load_holidays',
      subjectId: null,
      deadline: null,
      title: 'Faltan los festivos de un año',
      detail: `Hay ${counted(provisional, 'plazo', 'plazos')} con fecha provisional. Un administrador puede cargar los festivos en Registros Maestros.`,
    },
  ];
}

/** Projects whose last request has closed and left items for another round. */
export async function nextRoundTasks(db: EntityManager, actor: Actor): Promise<Task[]> {
  const subsanaciones = await visibleSubsanaciones(db, actor)
    .innerJoin('project.convocatoria', 'convocatoria')
    .andWhere(
      `NOT ${HAS_STAKE} AND convocatoria.stage = ANY(:unresolved) AND project.status = ANY(:competing)`,
      { competing: COMPETING_STATUSES, unresolved: UNRESOLVED_STAGES },
    )
    .andWhere(
      `subsanacion.status <> ALL(:open) AND (${subsanacionIs('rechazada')} OR subsanacion.notedItems <> '[]')`,
      { open: OPEN_SUBSANACION_STATUSES },
    )
    .andWhere(
      'NOT EXISTS (SELECT FROM subsanacion later WHERE later.project_id = project.id AND later.id > subsanacion.id )',
    )
    // Admitting the project afterwards is deciding that no other round is needed.
    .andWhere(
      `NOT EXISTS (SELECT FROM audit_entry entry WHERE entry.project_id = project.id
      AND entry.action IN ('proyecto.admitir', 'proyecto.readmitir') AND entry.at >= subsanacion.closedAt )`,
    )
    .orderBy('subsanacion.id')
    .getMany();
  return subsanaciones.map(({ project }) => ({
    kind: 'issue_round',
    subjectId: project.id,
    title: project.title,
    detail: 'Quedan apartados rechazados o anotados.',
    deadline: null,
  }));
}
