import { Injectable } from '@nestjs/common';
import { EntityManager, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import {
  CONVOCATORIA_LIFECYCLE,
  type ConvocatoriaEvent,
  type ConvocatoriaFacts,
  stageOf,
  statusAt,
  unlessTakingLate,
} from '#model/convocatorias/convocatoria.lifecycle';
import { LateApplicant } from '#model/convocatorias/late-applicant.entity';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { NoticePreference } from '#model/notifications/notice-preference.entity';
import { Project } from '#model/proyectos/project.entity';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { requirePresentador } from '#model/users/user.scope';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import {
  addDays,
  type Day,
  daysBetween,
  endOfDay,
  endOfMinute,
  spelledDay,
  spelledOut,
} from '#platform/clock/days';
import { upsert } from '#platform/database/upsert';
import { DomainEvents } from '#platform/events/domain-events';
import { forbidden, invalidFields } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { PATHS } from '#platform/paths';
import type { Seen } from '#platform/saves/seen';
import { convocatoriaFacts, looseEndsOf } from './checklist.js';
import { CloseExtended } from './close-extended.event.js';
import { ConvocatoriaAnnulled } from './convocatoria-annulled.event.js';
import type { ExtendCallDto, LateApplicantDto } from './convocatoria-input.dto.js';
import { requireConvocatoriaSeen } from './convocatoria-stamps.js';
import { lockConvocatoria } from './lock-convocatoria.js';

type Event = 'publicar' | 'cerrar' | 'anular' | 'archivar';

/** A call's life after it is set up. */
@Injectable()
export class ConvocatoriaTransitions {
  constructor(
    private readonly db: EntityManager,
    private readonly notices: NoticesService,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  publish(actor: Actor, id: number, seen?: Seen): Promise<void> {
    return this.transition(actor, id, 'publicar', seen, undefined, async (tx, convocatoria) => {
      const { title, opensAt, closesAt } = convocatoria;
      const listeners = await tx.findBy(NoticePreference, { newConvocatorias: true });
      await this.notices.notify(
        tx,
        actor.at,
        listeners.map(({ userId }) => userId),
        {
          title: `Nueva convocatoria: ${title}`,
          body:
            `Admite proyectos desde el ${spelledDay(this.clock.dayOf(opensAt as Date))} hasta el ${spelledOut(closesAt as Date, this.clock.zone)}.` +
            '\n\nPediste este aviso. Puedes quitarlo en «Avisos y calendario», bajo tu nombre.',
          path: PATHS.convocatoriaBases(id),
          informal: true,
          isBulk: true,
        },
      );
    });
  }

  /** It also reopens a call that has closed and has no provisional list yet. */
  extend(
    actor: Actor,
    id: number,
    { closesOn, reason }: ExtendCallDto,
    seen?: Seen,
  ): Promise<void> {
    const closesAt = endOfDay(closesOn, this.clock.zone);
    return this.db.transaction(async (tx) => {
      const convocatoria = await lockConvocatoria(tx, actor, id);
      refuseWith(
        CONVOCATORIA_LIFECYCLE.refusal('ampliar', convocatoriaFacts(actor, convocatoria, [])),
      );
      await requireConvocatoriaSeen(tx, actor, convocatoria, seen);
      if (closesAt <= (convocatoria.closesAt as Date) || closesAt < actor.at) {
        throw invalidFields({
          closesOn: 'Elige un día posterior al cierre actual y que no haya pasado.',
        });
      }
      await this.moveClose(tx, actor, convocatoria, closesAt, reason);
      await this.events.emit(tx, new CloseExtended(actor, id));

      // Evaluators keep the time that they had after the close.
      if (convocatoria.evaluationsDueOn && convocatoria.evaluationsDueOn < closesOn) {
        const added = daysBetween(this.clock.dayOf(convocatoria.closesAt as Date), closesOn);
        await tx.update(Convocatoria, id, {
          evaluationsDueOn: addDays(convocatoria.evaluationsDueOn, added),
        });
      }
    });
  }

  /** The caller holds the lock of a published call, whose status then follows from the new date. */
  async moveClose(
    tx: EntityManager,
    actor: Actor,
    convocatoria: Convocatoria,
    closesAt: Date,
    reason: string,
  ): Promise<void> {
    const note = `Hasta el ${spelledOut(closesAt, this.clock.zone)}. Motivo: ${reason}`;
    await tx.update(Convocatoria, convocatoria.id, { closesAt, plannedCloseOn: null });
    await this.audit.record(tx, actor, 'convocatoria.ampliar', {
      subjectId: convocatoria.id,
      note,
    });
    await this.tellAuthors(tx, actor, convocatoria, 'Plazo ampliado', note);
  }

  /** The caller holds the call's lock, and moves its projects' own terms. */
  async moveJustification(
    tx: EntityManager,
    actor: Actor,
    { id }: Convocatoria,
    justificationDueOn: Day,
    reason: string,
  ): Promise<void> {
    await tx.update(Convocatoria, id, { justificationDueOn });
    const note = `Plazo para justificar hasta el ${spelledDay(justificationDueOn)}. Motivo: ${reason}`;
    await this.audit.record(tx, actor, 'convocatoria.update', { subjectId: id, note });
  }

  /** Ends the term just before this request. Only an extension reopens it, whatever the clock does. */
  close(actor: Actor, id: number, reason: string, seen?: Seen): Promise<void> {
    return this.transition(actor, id, 'cerrar', seen, reason, async (tx, convocatoria) => {
      const closesAt = new Date(
        Math.max(actor.at.getTime() - 1, convocatoria.opensAt?.getTime() ?? 0),
      );
      const plannedCloseOn = this.clock.dayOf(convocatoria.closesAt as Date);
      await tx.update(Convocatoria, id, { closesAt, plannedCloseOn });
      await this.tellAuthors(
        tx,
        actor,
        convocatoria,
        'Plazo cerrado',
        `Ya no se pueden presentar solicitudes. Motivo: ${reason}`,
      );
    });
  }

  annul(actor: Actor, id: number, reason: string, seen?: Seen): Promise<void> {
    return this.transition(actor, id, 'anular', seen, reason, async (tx, convocatoria) => {
      await this.events.emit(tx, new ConvocatoriaAnnulled(actor, id));
      await this.tellAuthors(
        tx,
        actor,
        convocatoria,
        'Convocatoria anulada',
        `Sus proyectos dejan de tramitarse. Motivo: ${reason}`,
      );
    });
  }

  archive(actor: Actor, id: number, seen?: Seen): Promise<void> {
    return this.transition(actor, id, 'archivar', seen);
  }

  /** Lets one person submit after the close. For everyone else the call stays closed. */
  admitLate(
    actor: Actor,
    id: number,
    { userId, day, time, reason }: LateApplicantDto,
    seen?: Seen,
  ): Promise<void> {
    return this.db.transaction(async (tx) => {
      const convocatoria = await lockConvocatoria(tx, actor, id);
      refuseWith(unlessTakingLate(statusAt(convocatoria, actor.at)));
      await requireConvocatoriaSeen(tx, actor, convocatoria, seen);
      await requirePresentador(tx, 'userId', userId);
      if (userId === actor.userId)
        throw forbidden('own_project', 'Tu propio plazo debe ampliarlo otra persona.');
      const until = endOfMinute(day, time, this.clock.zone);
      if (until <= (convocatoria.closesAt as Date) || until < actor.at) {
        throw invalidFields({ day: 'Elige un momento posterior al cierre y que no haya pasado.' });
      }

      await upsert(tx, LateApplicant, { convocatoriaId: id, userId, until });
      const note = `Hasta el ${spelledOut(until, this.clock.zone)}. Motivo: ${reason}`;
      await this.audit.record(tx, actor, 'convocatoria.late-applicant', {
        subjectId: id,
        aboutId: userId,
        note,
      });
      await this.notices.notify(tx, actor.at, [userId], {
        title: `Puedes presentar fuera de plazo: ${convocatoria.title}`,
        body: note,
        path: PATHS.newProject(id),
        role: 'presentador',
      });
    });
  }

  /** The only writer of a call's stage. The caller holds its lock. */
  async apply(
    tx: EntityManager,
    id: number,
    event: ConvocatoriaEvent,
    facts: ConvocatoriaFacts,
  ): Promise<void> {
    await tx.update(Convocatoria, id, {
      stage: stageOf(CONVOCATORIA_LIFECYCLE.next(event, facts)),
    });
  }

  private transition(
    actor: Actor,
    id: number,
    event: Event,
    seen: Seen,
    note?: string,
    effects?: (tx: EntityManager, convocatoria: Convocatoria) => Promise<void>,
  ): Promise<void> {
    return this.db.transaction(async (tx) => {
      const convocatoria = await lockConvocatoria(tx, actor, id);
      const types = await tx.findBy(ProjectType, { convocatoriaId: id });
      const facts = convocatoriaFacts(
        actor,
        convocatoria,
        types,
        await looseEndsOf(tx, convocatoria),
      );
      refuseWith(CONVOCATORIA_LIFECYCLE.refusal(event, facts));
      await requireConvocatoriaSeen(tx, actor, convocatoria, seen);
      await this.apply(tx, id, event, facts);
      await effects?.(tx, convocatoria);
      await this.audit.record(tx, actor, `convocatoria.${event}`, { subjectId: id, note });
    });
  }

  private async tellAuthors(
    tx: EntityManager,
    { at }: Actor,
    convocatoria: Convocatoria,
    subject: string,
    body: string,
  ): Promise<void> {
    const projects = await tx.findBy(Project, {
      convocatoriaId: convocatoria.id,
      status: Not('retirado'),
    });
    await this.notices.notify(tx, at, projects.flatMap(authorIdsOf), {
      title: `${subject}: ${convocatoria.title}`,
      body,
      path: PATHS.convocatoriaBases(convocatoria.id),
    });
  }
}
