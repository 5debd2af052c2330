import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type EntityManager, In, LessThanOrEqual, MoreThanOrEqual } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { LateApplicant } from '#model/convocatorias/late-applicant.entity';
import { NoticesService } from '#notifications/notices.service';
import { Clock } from '#platform/clock/clock';
import { endOfDay, spelledOut } from '#platform/clock/days';
import { DomainEvents } from '#platform/events/domain-events';
import { PATHS } from '#platform/paths';
import { TermsExtended } from '#work/terms-extended.event';
import { ConvocatoriaTransitions } from './convocatoria-transitions.service.js';
import { lockConvocatoria } from './lock-convocatoria.js';

/** A call's own part in the general extension after an outage. */
@Injectable()
export class OutageExtension implements OnModuleInit {
  constructor(
    private readonly events: DomainEvents,
    private readonly transitions: ConvocatoriaTransitions,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(TermsExtended, async (tx, event) => {
      const begun = {
        stage: In(['publicada', 'provisional', 'resuelta']),
        opensAt: LessThanOrEqual(event.actor.at),
      };
      for (const { id } of await tx.find(Convocatoria, { where: begun, order: { id: 'ASC' } })) {
        const convocatoria = await lockConvocatoria(tx, event.actor, id);
        if (convocatoria.stage === 'publicada') {
          await this.moveClose(tx, event, convocatoria);
          await this.moveLateApplicants(tx, event, convocatoria);
        }
        // The close may have just passed the day for evaluations, and an alegación can reopen a reading.
        if (convocatoria.stage === 'publicada' || convocatoria.stage === 'provisional')
          event.moved.evaluations += await this.moveDay(
            tx,
            event,
            convocatoria,
            'evaluationsDueOn',
          );
        // Whoever accepts from now on gets the same day as those who already have.
        if (convocatoria.stage === 'resuelta')
          await this.moveDay(tx, event, convocatoria, 'justificationDueOn');
      }
    });
  }

  private async moveClose(
    tx: EntityManager,
    event: TermsExtended,
    convocatoria: Convocatoria,
  ): Promise<void> {
    const { zone } = this.clock;
    const closesAt = convocatoria.closesAt as Date;
    const lastDay = this.clock.dayOf(closesAt);
    // A call that was closed by hand stays closed.
    if (closesAt < event.since || convocatoria.plannedCloseOn) return;
    await this.transitions.moveClose(
      tx,
      event.actor,
      convocatoria,
      endOfDay(event.after(lastDay, convocatoria.calendarId).dueDate, zone),
      event.notice,
    );
    event.moved.calls += 1;
  }

  private async moveLateApplicants(
    tx: EntityManager,
    event: TermsExtended,
    convocatoria: Convocatoria,
  ): Promise<void> {
    const { zone } = this.clock;
    for (const late of await tx.findBy(LateApplicant, {
      convocatoriaId: convocatoria.id,
      until: MoreThanOrEqual(event.since),
    })) {
      const until = endOfDay(
        event.after(this.clock.dayOf(late.until), convocatoria.calendarId).dueDate,
        zone,
      );
      await tx.update(
        LateApplicant,
        { convocatoriaId: convocatoria.id, userId: late.userId },
        { until },
      );
      const note = `Hasta el ${spelledOut(until, zone)}. Motivo: ${event.notice}`;
      await this.audit.record(tx, event.actor, 'convocatoria.late-applicant', {
        subjectId: convocatoria.id,
        aboutId: late.userId,
        note,
      });
      await this.notices.notify(tx, event.actor.at, [late.userId], {
        title: `Tu plazo se amplía: ${convocatoria.title}`,
        body: note,
        path: PATHS.dashboard,
        role: 'presentador',
      });
      event.moved.lateApplicants += 1;
    }
  }

  /** Returns how many days it moved: one or none. */
  private async moveDay(
    tx: EntityManager,
    event: TermsExtended,
    convocatoria: Convocatoria,
    column: 'evaluationsDueOn' | 'justificationDueOn',
  ): Promise<number> {
    const day = convocatoria[column];
    if (!day || day < this.clock.dayOf(event.since)) return 0;
    await tx.update(Convocatoria, convocatoria.id, {
      [column]: event.after(day, convocatoria.calendarId).dueDate,
    });
    return 1;
  }
}
