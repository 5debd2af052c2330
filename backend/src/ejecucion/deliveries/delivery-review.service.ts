import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { termToldInWords } from '#deadlines/term-words';
import { NOT_LATER } from '#ejecucion/justification/arrangements.service';
import {
  CorrectionItemDto,
  ExtendJustificationDto,
} from '#ejecucion/justification/justification.dto';
import { correctionsOn, requireReviewer } from '#ejecucion/reviewers';
import { holdReaders } from '#evaluations/reader-accounts';
import { Delivery } from '#model/ejecucion/delivery.entity';
import {
  DELIVERY_LIFECYCLE,
  type DeliveryEvent,
  OPEN_DELIVERY_STATUSES,
  OWED_DELIVERY_STATUSES,
} from '#model/ejecucion/delivery.lifecycle';
import { Filing } from '#model/filings/filing.entity';
import { lockCase } from '#model/proyectos/project-case';
import { NoticesService } from '#notifications/notices.service';
import { FormalNotices } from '#official/notices/formal-notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { invalidFields } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { ProjectTerms } from '#work/project-terms.service';
import {
  type DeliveryCase,
  deliveryCaseOf,
  deliveryStamp,
  listReviewers,
  sendingsOf,
  unlessArrangeable,
} from './delivery-case.js';
import { DeliverySchedule } from './delivery-schedule.service.js';
import { deliveryNews, deliveryTermKey, UNCORRECTED } from './delivery-term.js';
import { storeFigures } from './indicators.js';

/** What a delivery's reviewer, or the staff, decide on it. */
@Injectable()
export class DeliveryReview {
  constructor(
    private readonly db: EntityManager,
    private readonly schedule: DeliverySchedule,
    private readonly terms: ProjectTerms,
    private readonly formal: FormalNotices,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  /** The authors get the term of a subsanación, and can change only these items. */
  askCorrections(
    actor: Actor,
    id: number,
    items: readonly CorrectionItemDto[],
    seen?: Seen,
  ): Promise<void> {
    return this.decide(actor, id, 'devolver', seen, async (tx, deliveryCase, sent) => {
      const { delivery, project } = deliveryCase;
      const { form, answers } = sent as Filing;
      const corrections = correctionsOn(form, answers, items);
      const term = await this.terms.ofNotice(
        tx,
        actor.at,
        project.convocatoria.subsanacionDays,
        project.convocatoria,
      );
      await this.apply(tx, actor, deliveryCase, 'devolver', {
        columns: { fromAccess: false, ...term, corrections },
      });
      const values = {
        apartados: corrections.map(({ label, message }) => `${label}: ${message}`).join('\n'),
        plazo: termToldInWords(term, 'corregir', this.clock.zone),
        consecuencia: UNCORRECTED,
      };
      await this.formal.serve(
        tx,
        actor,
        deliveryNews(project, delivery, 'Tienes que corregir una entrega', ''),
        { template: 'aviso_subsanacion', values },
        { key: deliveryTermKey(id), term },
      );
    });
  }

  approve(actor: Actor, id: number, note = '', seen?: Seen): Promise<void> {
    return this.decide(actor, id, 'aprobar', seen, async (tx, deliveryCase, sent) => {
      const { delivery, project } = deliveryCase;
      const { form, answers } = sent as Filing;
      await this.apply(tx, actor, deliveryCase, 'aprobar', { columns: { note }, note });
      await storeFigures(tx, project.id, delivery.key, form, answers);
      await this.notices.toAuthors(
        tx,
        actor,
        deliveryNews(
          project,
          delivery,
          'Entrega aprobada',
          note || 'No tienes que hacer nada más con ella.',
        ),
      );
    });
  }

  waive(actor: Actor, id: number, reason: string, seen?: Seen): Promise<void> {
    return this.decide(actor, id, 'dispensar', seen, async (tx, deliveryCase) => {
      const { delivery, project } = deliveryCase;
      await this.apply(tx, actor, deliveryCase, 'dispensar', {
        columns: { note: reason },
        note: `Motivo: ${reason}`,
      });
      await this.formal.revoke(tx, actor.at, project.id, deliveryTermKey(id));
      await this.notices.toAuthors(
        tx,
        actor,
        deliveryNews(
          project,
          delivery,
          'Ya no tienes que presentar una entrega',
          `Motivo: ${reason}`,
        ),
      );
    });
  }

  extend(actor: Actor, id: number, { dueOn, reason }: ExtendJustificationDto): Promise<void> {
    return this.db.transaction(async (tx) => {
      const { delivery, facts } = await deliveryCaseOf(tx, actor, id, lockCase);
      refuseWith(unlessArrangeable(facts, OWED_DELIVERY_STATUSES));
      const term = this.terms.until(dueOn);
      if (term.deadline < actor.at || term.deadline <= delivery.deadline)
        throw invalidFields({ dueOn: NOT_LATER });
      await this.schedule.putOff(tx, actor, delivery, term, reason);
    });
  }

  assignReviewer(actor: Actor, id: number, reviewerId: number, seen?: Seen): Promise<void> {
    return this.db.transaction(async (tx) => {
      await holdReaders(tx, [reviewerId]);
      const deliveryCase = await deliveryCaseOf(tx, actor, id, lockCase);
      const { delivery, project, facts } = deliveryCase;
      refuseWith(unlessArrangeable(facts, OPEN_DELIVERY_STATUSES));
      await requireReviewer(tx, project, reviewerId);
      if (delivery.reviewerId === reviewerId) return;
      requireSeen(seen, deliveryStamp(deliveryCase, await sendingsOf(tx, delivery)), 'La entrega');
      await tx.update(Delivery, id, { reviewerId });
      await listReviewers(tx, [project.id]);
      await this.audit.record(tx, actor, 'delivery.assign-reviewer', {
        subjectId: id,
        projectId: project.id,
        aboutId: reviewerId,
        note: `«${delivery.title}».`,
      });
      const body =
        delivery.status === 'presentada'
          ? 'Ya está presentada.'
          : 'Te avisaremos cuando se presente.';
      const news = {
        ...deliveryNews(project, delivery, 'Tienes que revisar una entrega', body),
        role: 'corrector' as const,
        blindProjectId: project.id,
      };
      await this.notices.notify(tx, actor.at, [reviewerId], news);
    });
  }

  /** The only writer of a delivery's status. */
  async apply(
    tx: EntityManager,
    actor: Actor,
    { delivery: { id, projectId, title }, facts }: DeliveryCase,
    event: DeliveryEvent,
    { columns, note = '' }: { columns?: Partial<Omit<Delivery, 'project'>>; note?: string },
  ): Promise<void> {
    await tx.update(Delivery, id, { ...columns, status: DELIVERY_LIFECYCLE.next(event, facts) });
    await this.audit.record(tx, actor, `delivery.${event}`, {
      subjectId: id,
      projectId,
      note: `«${title}». ${note}`.trim(),
    });
  }

  private decide(
    actor: Actor,
    id: number,
    event: DeliveryEvent,
    seen: Seen,
    work: (
      tx: EntityManager,
      deliveryCase: DeliveryCase,
      sent: Filing | undefined,
    ) => Promise<void>,
  ): Promise<void> {
    return this.db.transaction(async (tx) => {
      const deliveryCase = await deliveryCaseOf(tx, actor, id, lockCase);
      refuseWith(DELIVERY_LIFECYCLE.refusal(event, deliveryCase.facts));
      const sendings = await sendingsOf(tx, deliveryCase.delivery);
      requireSeen(seen, deliveryStamp(deliveryCase, sendings), 'La entrega');
      await work(tx, deliveryCase, sendings.at(-1));
    });
  }
}
