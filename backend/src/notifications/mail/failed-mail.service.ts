import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { mailIs } from '#model/status-sql';
import { User } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { conflict, notFound } from '#platform/http/api-error';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { Outbox } from './outbox.service.js';
import { visibleMail } from './visible-mail.js';

/**
 * A notice follows its reader to a corrected address. A one-use link does not: it proves the
 * address to which it was written.
 */
const WORTH_SENDING = `${mailIs('failed')} AND mail.content IS NOT NULL AND account.deactivatedAt IS NULL
  AND CASE WHEN mail.linkExpiresAt IS NULL THEN account.holdsEmail
           ELSE mail.linkExpiresAt > :now AND (mail.userId IS NULL OR account.email = mail.recipient) END`;

/** Puts mail that has failed back in the queue. */
@Injectable()
export class FailedMail {
  constructor(
    private readonly db: EntityManager,
    private readonly outbox: Outbox,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  /** The ids of those that the actor can see and could queue again. */
  async requeueable(db: EntityManager, actor: Actor): Promise<number[]> {
    const rows = await visibleMail(db, actor)
      .leftJoin(User, 'account', 'account.id = mail.userId')
      .andWhere(WORTH_SENDING, { now: this.clock.wallNow() })
      .select('mail.id', 'id')
      .orderBy('mail.id')
      .getRawMany<{ id: number }>();
    return rows.map(({ id }) => id);
  }

  requeueOne(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async (tx) => {
      if (!(await visibleMail(tx, actor).andWhere({ id }).getExists()))
        throw notFound('el mensaje');
      const ids = (await this.requeueable(tx, actor)).filter((one) => one === id);
      if ((await this.requeue(tx, actor, ids)) === 0)
        throw conflict(
          'nothing_to_requeue',
          'No se puede reenviar: ya está en la cola, su enlace ha caducado o su cuenta ya no recibe correo.',
        );
    });
  }

  requeueAll(actor: Actor, seen: Seen): Promise<void> {
    return this.db.transaction(async (tx) => {
      const ids = await this.requeueable(tx, actor);
      requireSeen(seen, stampOf(ids), 'El correo fallido');
      await this.requeue(tx, actor, ids);
    });
  }

  private async requeue(tx: EntityManager, actor: Actor, ids: number[]): Promise<number> {
    // The status is asked again because a colleague may be doing the same.
    const [, messages] = await tx.query<[unknown, number]>(
      `UPDATE mail SET status = 'queued', is_held = false, attempts = 0, setbacks = 0, last_error = NULL,
         next_attempt_at = $2, recipient = coalesce((SELECT email FROM app_user WHERE id = user_id), recipient)
       WHERE id = ANY($1) AND ${mailIs('failed')}`,
      [ids, this.clock.wallNow()],
    );
    if (messages === 0) return 0;
    await this.audit.record(tx, actor, 'mail.requeue', { details: { messages } });
    return messages;
  }
}
