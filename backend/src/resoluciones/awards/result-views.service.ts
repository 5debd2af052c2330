import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { owedTerms } from '#model/deadlines/project-term.scope';
import { type ProjectCase, readCase } from '#model/proyectos/project-case';
import { PROJECT_LIFECYCLE } from '#model/proyectos/project.lifecycle';
import { unlessInCharge } from '#model/proyectos/project.rules';
import { isAuthor } from '#model/proyectos/project.scope';
import { Award } from '#model/resoluciones/award.entity';
import { ListEntry } from '#model/resoluciones/published-list.entity';
import { type Actor, isStaff } from '#platform/access/actor';
import { notFound } from '#platform/http/api-error';
import { offeredIf } from '#platform/lifecycle/lifecycle';
import { AlegacionViews } from '#resoluciones/alegaciones/alegacion-views.service';
import { ListViews } from '#resoluciones/lists/list-views.service';
import { ProjectTerms } from '#work/project-terms.service';
import {
  AWARD_TERMS,
  awardStamp,
  budgetInForce,
  lapseAction,
  unlessReformulable,
} from './award-rules.js';
import type { AwardDto, ProjectResultDto, PublishedResultDto } from './award.dto.js';

@Injectable()
export class ResultViews {
  constructor(
    private readonly db: EntityManager,
    private readonly lists: ListViews,
    private readonly alegaciones: AlegacionViews,
    private readonly terms: ProjectTerms,
  ) {}

  /** For its authors and the staff. Scores come only from a published list, never from the evaluations. */
  async ofProject(actor: Actor, id: number): Promise<ProjectResultDto> {
    const { db } = this;
    const projectCase = await readCase(db, actor, id);
    if (!isStaff(actor) && !isAuthor(actor, projectCase.project)) throw notFound('el resultado');
    return {
      published: await this.published(db, actor, projectCase),
      alegaciones: await this.alegaciones.ofProject(db, actor, projectCase),
      award: await this.award(db, actor, projectCase),
    };
  }

  private async published(
    db: EntityManager,
    actor: Actor,
    { project }: ProjectCase,
  ): Promise<PublishedResultDto | null> {
    const { id, convocatoriaId } = project;
    const list = (await this.lists.summaries(actor, convocatoriaId)).find(
      ({ kind }) => kind !== 'admision',
    );
    if (!list) return null;
    const entry = await db
      .createQueryBuilder(ListEntry, 'entry')
      .where(
        `entry.projectId = :id AND entry.listId =
          (SELECT id FROM published_list WHERE convocatoria_id = :convocatoriaId AND number = :number )`,
        { id, convocatoriaId, number: list.number },
      )
      .getOne();
    return entry && { list, row: entry.row, detail: entry.detail };
  }

  private async award(
    db: EntityManager,
    actor: Actor,
    projectCase: ProjectCase,
  ): Promise<AwardDto | null> {
    const { project, facts } = projectCase;
    const { status, convocatoriaStatus } = facts;
    if (
      status === 'borrador' ||
      (convocatoriaStatus !== 'resuelta' && convocatoriaStatus !== 'archivada')
    )
      return null;

    const award = await db.findOneBy(Award, { projectId: project.id });
    const { amount = 0, remark = null, conditions = '' } = award ?? {};
    const term = await owedTerms(db, AWARD_TERMS)
      .andWhere('project.id = :id', { id: project.id })
      .getOne();
    const partial = amount > 0 && (await budgetInForce(db, projectCase)).total > amount;
    const describe = await this.terms.describer(db, actor.at);
    return {
      ...{ status, amount, remark, partial, conditions },
      stamp: awardStamp(status, award),
      term: term && describe(term, project.convocatoria.calendarId),
      actions: {
        accept:
          PROJECT_LIFECYCLE.action('aceptar', facts) ??
          offeredIf(status === 'concedido' && isAuthor(actor, project), unlessInCharge(facts)),
        renounce: PROJECT_LIFECYCLE.action('renunciar', facts),
        lapse: lapseAction(actor, facts, term),
        reformulate: offeredIf(isStaff(actor) && !unlessReformulable(facts, partial)),
        rectify:
          convocatoriaStatus === 'resuelta'
            ? PROJECT_LIFECYCLE.action('rectificar', facts)
            : undefined,
      },
    };
  }
}
