import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import type { CalendarBook } from '#deadlines/calendars';
import type { Moved } from '#deadlines/notified-term';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { Subsanacion } from '#model/subsanaciones/subsanacion.entity';
import { everyOpenSubsanacion } from '#model/subsanaciones/subsanacion.scope';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { spelledOut } from '#platform/clock/days';
import { DomainEvents } from '#platform/events/domain-events';
import { ownerNews } from '#subsanaciones/subsanacion-news';
import { type TermIdentity, type TermKeeper, TermMover } from '#work/term-mover.service';
import { TermsExtended } from '#work/terms-extended.event';

/** Lets the deadlines of open requests move when a calendar changes, and after an outage. */
@Injectable()
export class TermUpkeep implements OnModuleInit, TermKeeper<Subsanacion> {
  constructor(
    private readonly mover: TermMover,
    private readonly events: DomainEvents,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.mover.add(this);
    this.events.on(TermsExtended, async (tx, event) => {
      const moves = await this.mover.move(tx, event.actor, event.rule(this.clock.zone), this);
      event.moved.subsanaciones = moves.length;
    });
  }

  async recount(tx: EntityManager, calendarOf: CalendarBook): Promise<void> {
    await this.mover.move(tx, null, this.mover.recounting(calendarOf), this);
  }

  running(db: EntityManager): SelectQueryBuilder<Subsanacion> {
    return everyOpenSubsanacion(db);
  }

  identify({ id, respondedAt }: Subsanacion): TermIdentity {
    return { key: `subsanacion:${id}`, act: 'subsanar', answeredAt: respondedAt };
  }

  store(tx: EntityManager, { id }: Subsanacion, moved: Moved): Promise<unknown> {
    return tx.update(Subsanacion, id, moved);
  }

  async announceMove(
    tx: EntityManager,
    actor: Actor | null,
    subsanacion: Subsanacion,
    { deadline, reason }: { deadline: Date; reason: string },
  ): Promise<void> {
    const { id, projectId, project, status } = subsanacion;
    const isLater = deadline > subsanacion.deadline;
    const note = `Ahora termina el ${spelledOut(deadline, this.clock.zone)}. ${reason}`;
    const action = isLater ? 'subsanacion.move-deadline' : 'subsanacion.correct-deadline';
    await this.audit.record(tx, actor, action, { subjectId: id, projectId, note });
    if (status !== 'pendiente') return;
    const title = `Tu plazo para subsanar ${isLater ? 'se amplía' : 'termina antes'}`;
    const news = ownerNews(id, project, title, note);
    await this.notices.notify(tx, actor?.at ?? this.clock.now(), authorIdsOf(project), news);
  }
}
