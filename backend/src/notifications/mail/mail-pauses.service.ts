import { Injectable } from '@nestjs/common';
import { type EntityManager, MoreThan } from 'typeorm';
import { MailPause } from '#model/notifications/mail-pause.entity';
import { usersHolding } from '#model/users/user.scope';
import { NoticesService } from '#notifications/notices.service';
import { STAFF_ROLES } from '#platform/access/roles';
import { Clock, daysAfter } from '#platform/clock/clock';
import { PATHS } from '#platform/paths';
import { retryDelayMs, type SmtpFailure } from './smtp-failure.js';

const id = 1;
/** One message then tries the server, so mail follows soon after whatever stopped it is mended. */
const LONGEST_PAUSE_MS = 5 * 60_000;
/** About eight minutes of an outage, which is more than a restart of the server takes. */
const OUTAGES_BEFORE_TELLING = 5;

/** Stops the whole queue while the fault is the server's or the operator's, and tells the staff. */
@Injectable()
export class MailPauses {
  constructor(
    private readonly notices: NoticesService,
    private readonly clock: Clock,
  ) {}

  current(db: EntityManager): Promise<MailPause | null> {
    return db.findOneBy(MailPause, { id, failures: MoreThan(0) });
  }

  async pause(tx: EntityManager, { kind, reason }: SmtpFailure): Promise<void> {
    const now = this.clock.wallNow();
    await tx.query(
      'INSERT INTO mail_pause (id, until, failures) VALUES ($1, $2, 0) ON CONFLICT DO NOTHING',
      [id, now],
    );
    const before = await tx.findOneOrFail(MailPause, {
      where: { id },
      lock: { mode: 'pessimistic_write' },
    });
    const failures = before.failures + 1;
    const until = new Date(now.getTime() + Math.min(LONGEST_PAUSE_MS, retryDelayMs(failures)));
    const tells =
      (kind !== 'outage' || failures >= OUTAGES_BEFORE_TELLING) &&
      !(before.toldAt && before.toldAt > daysAfter(now, -1));
    await tx.update(MailPause, id, { reason, until, failures, ...(tells && { toldAt: now }) });
    if (!tells) return;

    const staff = await usersHolding(tx, STAFF_ROLES).getMany();
    await this.notices.notify(
      tx,
      this.clock.now(),
      staff.map((user) => user.id),
      {
        title: 'El correo del portal no está saliendo',
        body: `${reason} Los mensajes esperan en la cola, y el portal lo reintenta solo. Los avisos siguen llegando a la campana.`,
        path: PATHS.mailSettings,
        role: 'administrador',
        bellOnly: true,
      },
    );
  }

  async resume(db: EntityManager): Promise<void> {
    await db.update(MailPause, { id, failures: MoreThan(0) }, { reason: null, failures: 0 });
  }
}
