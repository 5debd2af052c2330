import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { DeadlineDto } from '#deadlines/deadline.dto';
import type { NotifiedTerm } from '#deadlines/notified-term';
import { answersView, toFilingDto } from '#filings/filing-content';
import { Delivery } from '#model/ejecucion/delivery.entity';
import {
  DELIVERY_LIFECYCLE,
  type DeliveryEvent,
  OPEN_DELIVERY_STATUSES,
  OWED_DELIVERY_STATUSES,
  unlessExecuting,
} from '#model/ejecucion/delivery.lifecycle';
import { Project } from '#model/proyectos/project.entity';
import { EXECUTING_STATUSES } from '#model/proyectos/project.lifecycle';
import { unlessInCharge } from '#model/proyectos/project.rules';
import { isAuthor } from '#model/proyectos/project.scope';
import { asPerson, User } from '#model/users/user.entity';
import { type Actor, isStaff } from '#platform/access/actor';
import { ActionDto } from '#platform/http/common.dto';
import { offeredIf } from '#platform/lifecycle/lifecycle';
import { ProjectTerms } from '#work/project-terms.service';
import {
  deliveryCaseOf,
  deliveryStamp,
  reviewerIdOf,
  sendingsOf,
  unlessArrangeable,
} from './delivery-case.js';
import { DeliveryDto, DeliverySummaryDto } from './delivery.dto.js';

export function toDeliverySummary(
  delivery: Delivery,
  project: Project,
  describe: (term: NotifiedTerm, calendarId: number) => DeadlineDto,
): DeliverySummaryDto {
  const { id, title, status } = delivery;
  const isOwed =
    OWED_DELIVERY_STATUSES.includes(status) && EXECUTING_STATUSES.includes(project.status);
  return {
    id,
    title,
    status,
    term: isOwed ? describe(delivery, project.convocatoria.calendarId) : null,
  };
}

@Injectable()
export class DeliveryViews {
  constructor(
    private readonly db: EntityManager,
    private readonly terms: ProjectTerms,
  ) {}

  /** Authors, staff and the project's reviewers see this. It has nothing of the draft. */
  async of(actor: Actor, id: number): Promise<DeliveryDto> {
    const { db } = this;
    const deliveryCase = await deliveryCaseOf(db, actor, id);
    const { delivery, project, facts, projectFacts } = deliveryCase;
    const sendings = await sendingsOf(db, delivery);
    const [last, previous] = sendings.toReversed();
    const reviewerId = facts.isOwn ? null : reviewerIdOf(delivery, project);
    const summary = toDeliverySummary(delivery, project, await this.terms.describer(db, actor.at));
    const writes = isAuthor(actor, project) && summary.term !== null;
    const decides = (event: DeliveryEvent): ActionDto | undefined =>
      unlessExecuting(project.status) ? undefined : DELIVERY_LIFECYCLE.action(event, facts);
    return {
      ...summary,
      project: { id: project.id, name: project.title },
      isAuthor: isAuthor(actor, project),
      reviewer: reviewerId ? asPerson(await db.findOneByOrFail(User, { id: reviewerId })) : null,
      report: last ? await toFilingDto(db, last) : null,
      previous: previous
        ? await answersView(db, project.id, previous.form, previous.answers)
        : null,
      corrections: delivery.corrections,
      receipts: sendings.map((sent) => ({ id: sent.id, sentAt: sent.sentAt, late: sent.late })),
      note: delivery.note,
      stamp: deliveryStamp(deliveryCase, sendings),
      actions: {
        write: offeredIf(writes),
        send: offeredIf(writes, unlessInCharge(projectFacts)),
        assignReviewer: offeredIf(
          isStaff(actor) && !unlessArrangeable(facts, OPEN_DELIVERY_STATUSES),
        ),
        extend: offeredIf(isStaff(actor) && !unlessArrangeable(facts, OWED_DELIVERY_STATUSES)),
        askCorrections: decides('devolver'),
        approve: decides('aprobar'),
        waive: decides('dispensar'),
      },
    };
  }
}
