import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { ConvocatoriaViews } from '#convocatorias/convocatoria-views.service';
import { evaluationsWithNames, EvaluationViews } from '#evaluations/evaluation-views.service';
import { UNRESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { UNSENT_EVALUATION_STATUSES } from '#model/evaluations/evaluation.lifecycle';
import { evaluationIs, projectIs } from '#model/status-sql';
import { OPEN_SUBSANACION_STATUSES } from '#model/subsanaciones/subsanacion.lifecycle';
import { type Actor, isStaff, may } from '#platform/access/actor';
import { LIMITS } from '#platform/limits';
import { withUnsentChanges } from '#proyectos/content/stored-content';
import { ProjectViews } from '#proyectos/project-views.service';
import { SubsanacionViews } from '#subsanaciones/subsanacion-views.service';
import { twinTasks } from './account-tasks.js';
import { correctionTask, holidayTasks, nextRoundTasks } from './correction-tasks.js';
import { damagedFileTasks } from './file-tasks.js';
import { ResolutionTasks } from './resolution-tasks.service.js';
import { setUpTasks, staffTasks } from './staff-tasks.js';
import { worded } from './task-wording.js';
import type { Task, TaskDto } from './task.dto.js';

/** What the caller must do next, the nearest deadline first. */
@Injectable()
export class TasksService {
  constructor(
    private readonly database: DataSource,
    private readonly convocatorias: ConvocatoriaViews,
    private readonly projects: ProjectViews,
    private readonly subsanaciones: SubsanacionViews,
    private readonly evaluations: EvaluationViews,
    private readonly resolution: ResolutionTasks,
  ) {}

  async tasksOf(actor: Actor): Promise<TaskDto[]> {
    const db = this.database.manager;
    const convocatorias = isStaff(actor) ? await this.convocatorias.list(actor) : [];
    const tasks = [
      ...(may(actor, 'files.manage') ? await damagedFileTasks(db) : []),
      ...(may(actor, 'users.recover') ? await twinTasks(db) : []),
      ...(may(actor, 'convocatorias.manage') ? await setUpTasks(db, convocatorias) : []),
      ...(may(actor, 'proyectos.write') ? await this.drafts(actor) : []),
      ...(await this.corrections(actor)),
      ...(isStaff(actor) ? await staffTasks(db, actor, convocatorias) : []),
      ...(may(actor, 'evaluations.score') ? await this.readings(actor) : []),
      ...(await this.resolution.of(actor)),
    ];
    const dueAt = ({ deadline }: Task): number => deadline?.at.getTime() ?? Number.MAX_SAFE_INTEGER;
    return tasks.sort((a, b) => dueAt(a) - dueAt(b)).map(worded);
  }

  private async drafts(actor: Actor): Promise<Task[]> {
    const { items } = await this.projects.list(actor, { own: true, pageSize: LIMITS.pageSize });
    const submittable = items.filter(
      ({ actions, convocatoria, openSubsanacion }) =>
        actions.edit?.allowed &&
        !openSubsanacion &&
        (convocatoria.status === 'en_curso' || convocatoria.lateUntil),
    );
    const changed = await withUnsentChanges(
      this.database.manager,
      submittable.map(({ id }) => id),
    );
    return submittable
      .filter(({ id, status }) => status === 'borrador' || changed.has(id))
      .map(({ id, title, status, convocatoria }) => ({
        kind: status === 'borrador' ? 'finish_draft' : 'submit_changes',
        subjectId: id,
        title: title || 'Proyecto sin título',
        detail: convocatoria.title,
        deadline: convocatoria.lateUntil ?? convocatoria.closes,
      }));
  }

  private async corrections(actor: Actor): Promise<Task[]> {
    const open = await this.subsanaciones
      .visible(actor)
      .andWhere('subsanacion.status = ANY(:open)', { open: OPEN_SUBSANACION_STATUSES })
      .orderBy('subsanacion.id')
      .getMany();
    const subsanaciones = await this.subsanaciones.summaries(actor, open);
    const forStaff = isStaff(actor)
      ? [...holidayTasks(subsanaciones), ...(await nextRoundTasks(this.database.manager, actor))]
      : [];
    return [...subsanaciones.flatMap(correctionTask), ...forStaff];
  }

  private async readings(actor: Actor): Promise<Task[]> {
    const owed = await evaluationsWithNames(this.database.manager, actor)
      .andWhere(
        `evaluation.evaluatorId = :actorId AND evaluation.publishedAt IS NOT NULL AND convocatoria.stage = ANY(:unresolved)`,
        { unresolved: UNRESOLVED_STAGES },
      )
      .andWhere(
        `(evaluation.status = ANY(:unsent) OR ${evaluationIs('enviada')} AND ${projectIs('admitido')} AND evaluation.projectVersionId <> project.versionInForceId )`,
        { unsent: UNSENT_EVALUATION_STATUSES },
      )
      .orderBy('evaluation.id')
      .getMany();
    return (await this.evaluations.summaries(actor, owed)).map(
      ({ id, project, convocatoria, outdated, isThird, due }) => ({
        kind: outdated ? 'confirm_reading' : 'evaluate',
        subjectId: id,
        title: project.title,
        detail: convocatoria.name + (isThird ? ' · tercera lectura' : ''),
        deadline: due,
      }),
    );
  }
}
