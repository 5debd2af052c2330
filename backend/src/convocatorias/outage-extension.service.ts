import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type EntityManager, LessThanOrEqual, MoreThanOrEqual } from 'typeorm';
import { AuditService } from '../audit/audit.service.js';
import { TermsExtended } from '../deadlines/terms-extended.event.js';
import { Convocatoria } from '../model/convocatorias/convocatoria.entity.js';
import { LateApplicant } from '../model/convocatorias/late-applicant.entity.js';
import { NoticesService } from '../notifications/notices.service.js';
import { Clock } from '../platform/clock/clock.js';
import { endOfDay, spelledOut } from '../platform/clock/days.js';
import { DomainEvents } from '../platform/events/domain-events.js';
import { CallTransitions } from './call-transitions.service.js';
import { lockConvocatoria } from './lock-convocatoria.js';

/** A call's own part in the general extension after an outage. */
@Injectable()
export class OutageExtension implements OnModuleInit {
  constructor(
    private readonly events: DomainEvents,
    private readonly transitions: CallTransitions,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(TermsExtended, async (tx, event) => {
      const begun = { stage: 'publicada', opensAt: LessThanOrEqual(event.actor.at) } as const;
      for (const { id } of await tx.find(Convocatoria, { where: begun, order: { id: 'ASC' } })) {
        const call = await lockConvocatoria(tx, event.actor, id);
        if (call.stage !== 'publicada') continue;
        await this.moveClose(tx, event, call);
        await this.moveLateApplicants(tx, event, call);
        await this.moveEvaluations(tx, event, call);
      }
    });
  }

  private async moveClose(
    tx: EntityManager,
    event: TermsExtended,
    call: Convocatoria,
  ): Promise<void> {
    const { zone } = this.clock;
    const closesAt = call.closesAt as Date;
    const lastDay = this.clock.dayOf(closesAt);
    // One that was closed by hand ends in the middle of a day, and stays closed.
    if (closesAt < event.since || closesAt < endOfDay(lastDay, zone)) return;
    await this.transitions.moveClose(
      tx,
      event.actor,
      call,
      endOfDay(event.after(lastDay, call.calendarId).dueDate, zone),
      event.notice,
    );
    event.moved.calls += 1;
  }

  private async moveLateApplicants(
    tx: EntityManager,
    event: TermsExtended,
    call: Convocatoria,
  ): Promise<void> {
    const { zone } = this.clock;
    for (const late of await tx.findBy(LateApplicant, {
      convocatoriaId: call.id,
      until: MoreThanOrEqual(event.since),
    })) {
      const until = endOfDay(
        event.after(this.clock.dayOf(late.until), call.calendarId).dueDate,
        zone,
      );
      await tx.update(LateApplicant, { convocatoriaId: call.id, userId: late.userId }, { until });
      const note = `Hasta el ${spelledOut(until, zone)}. Motivo: ${event.notice}`;
      await this.audit.record(tx, event.actor, 'convocatoria.late-applicant', {
        subjectId: call.id,
        aboutId: late.userId,
        note,
      });
      await this.notices.notify(tx, event.actor.at, [late.userId], {
        title: `Tu plazo se amplía: ${call.title}`,
        body: note,
        path: '/dashboard',
        role: 'presentador',
      });
      event.moved.lateApplicants += 1;
    }
  }

  /** Also when the close has just moved past it. */
  private async moveEvaluations(
    tx: EntityManager,
    event: TermsExtended,
    { id, calendarId, evaluationsDueOn }: Convocatoria,
  ): Promise<void> {
    if (!evaluationsDueOn || evaluationsDueOn < this.clock.dayOf(event.since)) return;
    await tx.update(Convocatoria, id, {
      evaluationsDueOn: event.after(evaluationsDueOn, calendarId).dueDate,
    });
    event.moved.evaluations += 1;
  }
}
