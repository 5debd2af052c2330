import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { loadCalendars } from '#deadlines/calendars';
import { readSettings } from '#model/settings/settings';
import type { Actor } from '#platform/access/actor';
import { Clock, daysAfter } from '#platform/clock/clock';
import { daysBetween, spelledDay, startOfDay } from '#platform/clock/days';
import { lockExclusive } from '#platform/database/locks';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict, invalidFields } from '#platform/http/api-error';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { countedWorkingDays } from '#platform/text/spanish';
import { SettingsService } from '#settings/settings.service';
import { writeSettings } from '#settings/write-settings';
import { DeadlineJob } from '#work/deadline-job';
import { TermMover } from '#work/term-mover.service';
import { TermsExtended } from '#work/terms-extended.event';
import type {
  DeadlineJobDto,
  GeneralExtensionDto,
  MovedTermsDto,
  ReminderSettingsDto,
} from './deadline-settings.dto.js';

const ANNOUNCED_DAYS = 14;
const LONGEST_OUTAGE_DAYS = 30;

/** Thrown to roll a dry run back. */
class Rehearsal extends Error {}

@Injectable()
export class DeadlineSettings {
  constructor(
    private readonly db: EntityManager,
    private readonly settings: SettingsService,
    private readonly job: DeadlineJob,
    private readonly mover: TermMover,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async state(): Promise<DeadlineJobDto> {
    const { reminderDays, digestHour } = await readSettings(this.db);
    const run = await this.job.lastRun();
    return {
      reminderDays,
      digestHour,
      stamp: stampOf([reminderDays, digestHour]),
      lastRun: run && { ranAt: run.ranAt, notices: run.notices, failed: run.failed },
    };
  }

  update(
    actor: Actor,
    { reminderDays, digestHour }: ReminderSettingsDto,
    seen?: Seen,
  ): Promise<void> {
    const changes = { reminderDays: [...new Set(reminderDays)].sort((a, b) => b - a), digestHour };
    return this.db.transaction(async (tx) => {
      await lockExclusive(tx, 'settings');
      const stored = await readSettings(tx);
      requireSeen(seen, stampOf([stored.reminderDays, stored.digestHour]), 'La configuración');
      await writeSettings(tx, changes);
      await this.audit.record(tx, actor, 'settings.update', { details: changes });
    });
  }

  /** A dry run does the very same work, so its counts cannot differ from the real ones. */
  async extendAll(
    actor: Actor,
    { since, workingDays, notice, dryRun }: GeneralExtensionDto,
    seen?: Seen,
  ): Promise<MovedTermsDto> {
    const daysAgo = daysBetween(since, this.clock.dayOf(actor.at));
    if (daysAgo < 0 || daysAgo > LONGEST_OUTAGE_DAYS) {
      throw invalidFields({
        since: `La incidencia debe haber empezado hoy o en los últimos ${LONGEST_OUTAGE_DAYS} días.`,
      });
    }
    const event = new TermsExtended(
      actor,
      startOfDay(since, this.clock.zone),
      workingDays,
      notice,
      await loadCalendars(this.db),
    );
    const period =
      daysAgo === 0
        ? `el ${spelledDay(since)}`
        : `entre el ${spelledDay(since)} y el ${spelledDay(this.clock.dayOf(actor.at))}`;
    const text = `Los plazos en curso ${period} se amplían ${countedWorkingDays(workingDays)}. ${notice}`;

    let stamp = '';
    await this.db
      .transaction(async (tx) => {
        await lockExclusive(tx, 'deadlineJob');
        const { announcement } = await readSettings(tx);
        // The text holds the days, the period and today's date, so it is this same request again.
        if (announcement.text === text)
          throw conflict(
            'already_extended',
            'Esta misma ampliación ya se ha aplicado. Para añadir más días, cambia el aviso.',
          );
        await this.events.emit(tx, event);
        const moves = await this.mover.move(tx, actor, event.rule(this.clock.zone));
        for (const { countedAs } of moves) event.moved[countedAs] += 1;
        stamp = stampOf([event.moved, since, workingDays, announcement]);
        if (dryRun) throw new Rehearsal();
        requireSeen(seen, stamp, 'Lo que hay que ampliar');
        await writeSettings(tx, {
          announcement: { text, until: daysAfter(actor.at, ANNOUNCED_DAYS).toISOString() },
        });
        await this.audit.record(tx, actor, 'deadlines.extend-all', {
          note: text,
          details: event.moved,
        });
      })
      .catch((error: unknown) => {
        if (!(error instanceof Rehearsal)) throw error;
      });
    await this.settings.reload();
    return { ...event.moved, stamp };
  }
}
