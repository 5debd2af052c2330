import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { requiresTotp } from '#model/settings/settings';
import { CalendarFeed } from '#model/users/calendar-feed.entity';
import { SecondFactor } from '#model/users/second-factor.entity';
import { activeRolesOf, User } from '#model/users/user.entity';
import { linkOf } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { spelledOut } from '#platform/clock/days';
import { Config } from '#platform/config/config';
import { upsert } from '#platform/database/upsert';
import { found } from '#platform/http/api-error';
import { randomToken, sha256 } from '#platform/keys/digest';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { TasksService } from '#procedure/tasks.service';
import { SettingsService } from '#settings/settings.service';
import { lockAccount } from '#users/account-changes';
import { type CalendarEvent, Calendars } from './calendars.service.js';
import { NewOwnCalendarDto, OwnCalendarDto } from './own-calendar.dto.js';

/** Each person's deadlines, at a secret address that a calendar program reads with no session. */
@Injectable()
export class OwnCalendars {
  constructor(
    private readonly db: EntityManager,
    private readonly tasks: TasksService,
    private readonly calendars: Calendars,
    private readonly settings: SettingsService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  async of({ userId }: Actor, db = this.db): Promise<OwnCalendarDto> {
    const feed = await db.findOneBy(CalendarFeed, { userId });
    return { createdAt: feed?.createdAt ?? null, stamp: stampOf(feed?.tokenHash ?? '') };
  }

  /** The earlier address, if there is one, stops working. */
  create(actor: Actor, seen?: Seen): Promise<NewOwnCalendarDto> {
    return this.db.transaction(async (tx) => {
      await this.lock(tx, actor, seen);
      const token = randomToken();
      await upsert(tx, CalendarFeed, {
        userId: actor.userId,
        tokenHash: sha256(token),
        createdAt: actor.at,
      });
      await this.audit.record(tx, actor, 'calendar-feed.create');
      return {
        ...(await this.of(actor, tx)),
        url: `${this.config.publicUrl}/api/calendar.ics?token=${token}`,
      };
    });
  }

  revoke(actor: Actor, seen?: Seen): Promise<void> {
    return this.db.transaction(async (tx) => {
      await this.lock(tx, actor, seen);
      const { affected } = await tx.delete(CalendarFeed, actor.userId);
      if (affected) await this.audit.record(tx, actor, 'calendar-feed.revoke');
    });
  }

  /** The tasks that have a deadline, in all of the account's roles. */
  async read(token: string): Promise<string> {
    const feed = await this.db.findOneBy(CalendarFeed, { tokenHash: sha256(token) });
    const user = found(
      feed &&
        (await this.db.findOne(User, {
          where: { id: feed.userId, deactivatedAt: IsNull() },
          relations: { roleAssignments: true },
        })),
      'el calendario',
    );
    const { title, zone } = this.settings.current;
    const held = activeRolesOf(user);
    const lacksTotp =
      requiresTotp(this.settings.current, held) &&
      !(await this.db.existsBy(SecondFactor, { userId: user.id, confirmedAt: Not(IsNull()) }));
    const events = new Map<string, CalendarEvent>();
    // Each role is asked apart, as its dashboard is, so that a reader's tasks stay blind.
    for (const role of lacksTotp ? [] : held)
      for (const task of await this.tasks.tasksOf({
        userId: user.id,
        roles: [role],
        actingAs: role,
        at: this.clock.now(),
      })) {
        const key = `tarea-${user.id}-${task.kind}-${task.subjectId}`;
        if (!task.deadline || events.has(key)) continue;
        const { at, latestPossible } = task.deadline;
        events.set(key, {
          key,
          day: this.clock.dayOf(at),
          title: `${task.label}: ${task.title}`,
          description: `El plazo termina ${latestPossible ? 'como muy tarde ' : ''}el ${spelledOut(at, zone)}. Puede cambiar: el que vale es el del portal.`,
          path: linkOf({ path: task.path, role }),
        });
      }
    return this.calendars.write(`Mis plazos · ${title}`, [...events.values()]);
  }

  private async lock(tx: EntityManager, actor: Actor, seen: Seen): Promise<void> {
    await lockAccount(tx, actor.userId);
    requireSeen(seen, (await this.of(actor, tx)).stamp, 'La dirección de tu calendario');
  }
}
