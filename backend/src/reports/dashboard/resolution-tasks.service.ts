import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, In, type SelectQueryBuilder } from 'typeorm';
import type { DeadlineDto } from '#deadlines/deadline.dto';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import type { ProjectTermKind } from '#model/deadlines/project-term.entity';
import { allTerms, owedTerms } from '#model/deadlines/project-term.scope';
import { Project } from '#model/proyectos/project.entity';
import { hasStakeIn, isAuthor, isAuthorSql, isReviewerOf } from '#model/proyectos/project.scope';
import { isResolutionOutdated } from '#model/resoluciones/list.scope';
import { projectIs } from '#model/status-sql';
import { usersHolding } from '#model/users/user.scope';
import { type Actor, isStaff, may } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { groupedBy } from '#platform/grouped';
import { counted } from '#platform/text/spanish';
import { ledgerOf } from '#resoluciones/awards/ledger';
import { unlessReady } from '#resoluciones/lists/publication-rules';
import { unheardIn } from '#resoluciones/lists/since-provisional';
import { unlessImpartial } from '#resoluciones/ranking/impartiality';
import { currentTable } from '#resoluciones/ranking/resolved-table';
import { awaitingAnswer, awaitingReview } from '#resoluciones/waiting-work';
import { calendarIdOf, ProjectTerms } from '#work/project-terms.service';
import type { Task, TaskKind } from './task.dto.js';

const OWNERS_TASKS: Record<ProjectTermKind, TaskKind> = {
  alegacion: 'review_result',
  aceptacion: 'accept_award',
  justificacion: 'justify_award',
};

const OVERDUE_TASKS: Partial<Record<ProjectTermKind, TaskKind>> = {
  aceptacion: 'lapsed_acceptance',
  justificacion: 'overdue_justification',
};

function taskOn(
  kind: TaskKind,
  { id, title, convocatoria }: Project,
  deadline: DeadlineDto | null = null,
): Task {
  return { kind, subjectId: id, title, detail: convocatoria.title, deadline };
}

/** What the caller must do from the provisional list on. */
@Injectable()
export class ResolutionTasks {
  constructor(
    private readonly database: DataSource,
    private readonly terms: ProjectTerms,
    private readonly clock: Clock,
  ) {}

  async of(actor: Actor): Promise<Task[]> {
    const db = this.database.manager;
    return [
      ...(may(actor, 'proyectos.write') ? await this.fromTerms(db, actor) : []),
      ...(may(actor, 'proyectos.write') ? await undatedJustifications(db, actor) : []),
      ...(may(actor, 'justifications.review') ? await reviews(db, actor) : []),
      ...(isStaff(actor) ? await this.decisions(db, actor) : []),
    ];
  }

  private async fromTerms(db: EntityManager, actor: Actor): Promise<Task[]> {
    const overdue = isStaff(actor) ? `term.kind <> 'alegacion' AND term.deadline < :now` : 'FALSE';
    const terms = await allTerms(
      owedTerms(db).andWhere(`(${isAuthorSql(actor)} OR ${overdue})`, {
        actorId: actor.userId,
        now: actor.at,
      }),
    );
    if (terms.length === 0) return [];

    const describe = await this.terms.describer(db, actor.at);
    return terms.flatMap((term) => {
      const { kind, project } = term;
      const deadline = describe(term, calendarIdOf(term));
      if (kind === 'alegacion' && deadline.expired) return [];
      if (isAuthor(actor, project)) return [taskOn(OWNERS_TASKS[kind], project, deadline)];
      const staffTask = OVERDUE_TASKS[kind];
      return staffTask && !hasStakeIn(actor.userId, project)
        ? [taskOn(staffTask, project, deadline)]
        : [];
    });
  }

  private async decisions(db: EntityManager, actor: Actor): Promise<Task[]> {
    const tasks = (await awaitingAnswer(db).getMany())
      .filter((project) => !hasStakeIn(actor.userId, project))
      .map((project) => taskOn('answer_alegacion', project));

    for (const convocatoria of await db.findBy(Convocatoria, {
      stage: In(['provisional', 'resuelta']),
    })) {
      const work = await this.nextStepOf(db, actor, convocatoria);
      if (work && !(await unlessImpartial(db, actor, convocatoria.id, 'decidir')))
        tasks.push({
          ...work,
          subjectId: convocatoria.id,
          title: convocatoria.title,
          deadline: null,
        });
    }
    const undated = await withNoDayToJustify(db).getMany();
    for (const [id, projects] of groupedBy(undated, ({ convocatoriaId }) => convocatoriaId)) {
      const [{ convocatoria }] = projects as [Project];
      const detail = `${counted(projects.length, 'ayuda aceptada no tiene', 'ayudas aceptadas no tienen')} día para justificarse.`;
      if (!projects.some((project) => hasStakeIn(actor.userId, project)))
        tasks.push({
          kind: 'set_justification_day',
          subjectId: id,
          title: convocatoria.title,
          detail,
          deadline: null,
        });
    }
    return tasks;
  }

  private async nextStepOf(
    db: EntityManager,
    { at }: Actor,
    convocatoria: Convocatoria,
  ): Promise<Pick<Task, 'kind' | 'detail'> | undefined> {
    if (convocatoria.stage === 'provisional') {
      const table = await currentTable(db, convocatoria);
      const { length: unheard } = await unheardIn(db, convocatoria, table);
      if (unheard > 0)
        return {
          kind: 'correct_provisional',
          detail: `Ha empeorado el resultado de ${counted(unheard, 'proyecto', 'proyectos')}, sin ocasión de alegar.`,
        };
      return (await unlessReady(db, convocatoria, 'definitiva', table, {
        at,
        zone: this.clock.zone,
      }))
        ? undefined
        : { kind: 'publish_final', detail: 'Las alegaciones han terminado.' };
    }
    const { offers } = await ledgerOf(db, convocatoria);
    if (offers.length === 0)
      return (await isResolutionOutdated(db, convocatoria.id))
        ? { kind: 'update_resolution', detail: 'Las ayudas han cambiado desde la última lista.' }
        : undefined;
    return {
      kind: 'offer_credit',
      detail: `Hay crédito libre para ${counted(offers.length, 'proyecto', 'proyectos')}.`,
    };
  }
}

function withNoDayToJustify(db: EntityManager): SelectQueryBuilder<Project> {
  return db
    .createQueryBuilder(Project, 'project')
    .innerJoin('project.convocatoria', 'convocatoria')
    .addSelect(['convocatoria.id', 'convocatoria.title'])
    .where(projectIs('aceptado'))
    .andWhere(
      `NOT EXISTS (SELECT FROM project_term WHERE project_id = project.id AND kind = 'justificacion')`,
    )
    .orderBy('project.id');
}

/** A call may set no day for them, and they are owed all the same. */
async function undatedJustifications(db: EntityManager, actor: Actor): Promise<Task[]> {
  const projects = await withNoDayToJustify(db)
    .andWhere(isAuthorSql(actor), { actorId: actor.userId })
    .getMany();
  return projects.map((project) => taskOn('justify_award', project));
}

/** Staff are asked only for those that no working corrector has. */
async function reviews(db: EntityManager, actor: Actor): Promise<Task[]> {
  const waiting = (await awaitingReview(db).getMany()).filter(
    (project) => !hasStakeIn(actor.userId, project),
  );
  if (waiting.length === 0) return [];
  const correctors = await usersHolding(db, ['corrector']).getMany();
  const isUnassigned = ({ reviewerId }: Project): boolean =>
    !correctors.some(({ id }) => id === reviewerId);
  return waiting
    .filter((project) => isReviewerOf(actor, project) || (isStaff(actor) && isUnassigned(project)))
    .map((project) => taskOn('review_justification', project));
}
