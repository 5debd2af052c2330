import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { ConvocatoriaTransitions } from '#convocatorias/convocatoria-transitions.service';
import { lockConvocatoria } from '#convocatorias/lock-convocatoria';
import type { NotifiedTerm } from '#deadlines/notified-term';
import { justificationNews } from '#ejecucion/news';
import { candidatesFor, requireReviewer } from '#ejecucion/reviewers';
import { JUSTIFICATION_TERM } from '#ejecucion/work';
import { holdReaders } from '#evaluations/reader-accounts';
import { casesOf, lockCase, onCase, readCase } from '#model/proyectos/project-case';
import type { Project } from '#model/proyectos/project.entity';
import { submittedIn } from '#model/proyectos/project.scope';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { invalidFields } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { PATHS } from '#platform/paths';
import type { Seen } from '#platform/saves/seen';
import { ProjectTransitions } from '#proyectos/project-transitions.service';
import { unlessConvocatoriaExtendable } from '#resoluciones/awards/award-rules';
import { ProjectTerms } from '#work/project-terms.service';
import { TermMover } from '#work/term-mover.service';
import { requireSeenJustification } from './justification-case.js';
import { unlessExtendable, unlessReviewerAssignable } from './justification-rules.js';
import type { ExtendJustificationDto, ReviewerCandidateDto } from './justification.dto.js';

export const NOT_LATER = 'Elige un día posterior al actual y que no haya pasado.';

/** What the staff settle around a final report: who reviews it, and by when it is due. */
@Injectable()
export class JustificationArrangements {
  constructor(
    private readonly db: EntityManager,
    private readonly convocatorias: ConvocatoriaTransitions,
    private readonly projects: ProjectTransitions,
    private readonly terms: ProjectTerms,
    private readonly mover: TermMover,
    private readonly notices: NoticesService,
  ) {}

  async candidates(actor: Actor, id: number): Promise<ReviewerCandidateDto[]> {
    const { project, facts } = await readCase(this.db, actor, id);
    refuseWith(unlessReviewerAssignable(facts));
    return candidatesFor(this.db, project);
  }

  assignReviewer(actor: Actor, id: number, reviewerId: number, seen?: Seen): Promise<void> {
    return this.db.transaction(async (tx) => {
      await holdReaders(tx, [reviewerId]);
      const projectCase = await lockCase(tx, actor, id);
      const { project, facts } = projectCase;
      refuseWith(unlessReviewerAssignable(facts));
      await requireReviewer(tx, project, reviewerId);
      if (project.reviewerId === reviewerId) return;
      await requireSeenJustification(tx, projectCase, seen);

      await this.projects.setReviewer(tx, actor, id, reviewerId);
      const body =
        facts.status === 'justificado'
          ? 'Ya está presentada.'
          : 'Te avisaremos cuando se presente.';
      const news = justificationNews(project, 'Tienes que revisar una justificación', body);
      await this.notices.notify(tx, actor.at, [reviewerId], {
        ...news,
        role: 'corrector',
        blindProjectId: id,
      });
      if (project.reviewerId)
        await this.notices.notify(tx, actor.at, [project.reviewerId], {
          title: `Ya no tienes que revisar la justificación: ${project.title}`,
          body: 'La coordinación se la ha asignado a otra persona.',
          path: PATHS.dashboard,
          blindProjectId: id,
        });
    });
  }

  /** It also gives a day to a project whose call set none. */
  extend(actor: Actor, id: number, { dueOn, reason }: ExtendJustificationDto): Promise<void> {
    return onCase(this.db, actor, id, async (tx, { project, facts }) => {
      refuseWith(unlessExtendable(facts));
      const term = this.terms.until(dueOn);
      const current = await this.terms.of(tx, id, 'justificacion');
      if (term.deadline < actor.at || (current && term.deadline <= current.deadline))
        throw invalidFields({ dueOn: NOT_LATER });
      await this.give(tx, actor, project, term, reason);
    });
  }

  /** Sets the call's day, or puts it off. A project that has a later one of its own keeps it. */
  extendConvocatoria(
    actor: Actor,
    convocatoriaId: number,
    { dueOn, reason }: ExtendJustificationDto,
  ): Promise<void> {
    return this.db.transaction(async (tx) => {
      const convocatoria = await lockConvocatoria(tx, actor, convocatoriaId);
      const cases = await casesOf(tx, actor, await submittedIn(tx, convocatoriaId));
      refuseWith(unlessConvocatoriaExtendable(convocatoria, cases));
      const term = this.terms.until(dueOn);
      if (term.deadline < actor.at || dueOn <= (convocatoria.justificationDueOn ?? ''))
        throw invalidFields({ dueOn: NOT_LATER });
      if (dueOn < (convocatoria.executionEndsOn ?? ''))
        throw invalidFields({ dueOn: 'No puede ser anterior al fin de la ejecución.' });

      await this.convocatorias.moveJustification(tx, actor, convocatoria, dueOn, reason);
      for (const { project, facts } of cases) {
        if (facts.status !== 'aceptado') continue;
        const current = await this.terms.of(tx, project.id, 'justificacion');
        if (!current || current.deadline < term.deadline)
          await this.give(tx, actor, project, term, reason);
      }
    });
  }

  /** The caller holds the project's lock. */
  async give(
    tx: EntityManager,
    actor: Actor,
    project: Project,
    term: NotifiedTerm,
    reason: string,
  ): Promise<void> {
    await this.terms.open(tx, 'justificacion', [project.id], term);
    const row = { ...term, project, kind: 'justificacion' as const };
    await this.mover.announce(tx, actor, JUSTIFICATION_TERM.keeper, row, `Motivo: ${reason}`);
  }
}
