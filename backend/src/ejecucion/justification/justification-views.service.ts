import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { CertificatesService } from '#ejecucion/certificates/certificates.service';
import { answersView, toFilingDto } from '#filings/filing-content';
import { readCase } from '#model/proyectos/project-case';
import { PROJECT_LIFECYCLE } from '#model/proyectos/project.lifecycle';
import { unlessInCharge } from '#model/proyectos/project.rules';
import { isAuthor, seesOutcomeOf } from '#model/proyectos/project.scope';
import { asPerson, User } from '#model/users/user.entity';
import { type Actor, isStaff } from '#platform/access/actor';
import { notFound } from '#platform/http/api-error';
import { asAction, offeredIf } from '#platform/lifecycle/lifecycle';
import { SubsanacionViews } from '#subsanaciones/subsanacion-views.service';
import { ProjectTerms } from '#work/project-terms.service';
import { balanceOf } from './balance.js';
import { justificationOf, justificationStamp } from './justification-case.js';
import {
  unlessClosable,
  unlessExtendable,
  unlessFailable,
  unlessReviewerAssignable,
} from './justification-rules.js';
import type { JustificationDto } from './justification.dto.js';

@Injectable()
export class JustificationViews {
  constructor(
    private readonly db: EntityManager,
    private readonly subsanaciones: SubsanacionViews,
    private readonly certificates: CertificatesService,
    private readonly terms: ProjectTerms,
  ) {}

  /** Authors, staff and the reviewer see this. It has nothing of the draft. */
  async of(actor: Actor, projectId: number): Promise<JustificationDto> {
    const { db } = this;
    const projectCase = await readCase(db, actor, projectId);
    const { project, facts, openSubsanacion } = projectCase;
    if (!seesOutcomeOf(actor, project)) throw notFound('ninguna justificación de ese proyecto');

    const justification = await justificationOf(db, projectCase);
    const { award, grant, form, filings, inForce } = justification;
    const term = await this.terms.of(db, projectId, 'justificacion');
    const describe = await this.terms.describer(db, actor.at);
    const reviewer =
      project.reviewerId && !facts.isOwn
        ? await db.findOneBy(User, { id: project.reviewerId })
        : null;
    const open = openSubsanacion?.kind === 'justificacion' ? openSubsanacion : undefined;
    const [subsanacion = null] = await this.subsanaciones.summaries(
      actor,
      open ? [{ ...open, project }] : [],
    );
    const answer = open && filings.find(({ subsanacionId }) => subsanacionId === open.id);

    const writes =
      isAuthor(actor, project) && (facts.status === 'aceptado' || open?.status === 'pendiente');
    const staffCan = (refusal: unknown): boolean => isStaff(actor) && !refusal;
    const review = PROJECT_LIFECYCLE.action('aprobar_justificacion', facts);
    return {
      ...{ projectId, request: subsanacion },
      status: facts.status,
      stamp: justificationStamp(projectCase, justification),
      term: term && describe(term, project.convocatoria.calendarId),
      reviewer: reviewer && asPerson(reviewer),
      report:
        filings[0] && inForce ? await toFilingDto(db, { ...filings[0], answers: inForce }) : null,
      balance: balanceOf(grant, inForce ?? {}),
      receipts: filings.map(({ id, sentAt, late }) => ({ id, sentAt, late })),
      answer: answer ? await answersView(db, projectId, form, answer.answers) : null,
      approvedAmount: award.approvedAmount,
      closingNote: award.closingNote,
      conditions: award.conditions,
      certificates: await this.certificates.ofProject(actor, project),
      actions: {
        write: offeredIf(writes),
        send:
          subsanacion?.actions.respond ??
          PROJECT_LIFECYCLE.action('justificar', facts) ??
          offeredIf(writes, unlessInCharge(facts)),
        assignReviewer: offeredIf(staffCan(unlessReviewerAssignable(facts))),
        extend: offeredIf(staffCan(unlessExtendable(facts))),
        askCorrections: open ? undefined : review,
        approve: open
          ? undefined
          : review?.allowed
            ? asAction(await unlessClosable(db, projectId))
            : review,
        declareFailure: offeredIf(!unlessFailable(actor, facts, term)),
      },
    };
  }
}
