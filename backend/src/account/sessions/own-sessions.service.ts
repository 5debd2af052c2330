import { Injectable } from '@nestjs/common';
import { And, EntityManager, Equal, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { Confirmations } from '#auth/confirmations.service';
import { SignIn } from '#model/users/sign-in.entity';
import { openSignIns } from '#model/users/sign-in.scope';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { notFound } from '#platform/http/api-error';
import type { OwnSessionDto } from '#rbac/rbac.dto';
import { sessionView } from '#rbac/session-view';

@Injectable()
export class OwnSessions {
  constructor(
    private readonly db: EntityManager,
    private readonly confirmations: Confirmations,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async list(actor: Actor): Promise<OwnSessionDto[]> {
    const signIns = await openSignIns(this.db, this.clock.wallNow())
      .andWhere({ userId: actor.userId })
      .orderBy('signIn.id', 'DESC')
      .getMany();
    return signIns.map((signIn) => sessionView(actor, signIn));
  }

  /** Ends one of the actor's other sessions or, with no id, all of them. */
  async endOthers(actor: Actor, id?: number): Promise<void> {
    await this.confirmations.requireRecent(actor);
    const other = Not(actor.signInId ?? 0);
    await this.db.transaction(async (tx) => {
      const { affected } = await tx.delete(SignIn, {
        userId: actor.userId,
        id: id === undefined ? other : And(other, Equal(id)),
      });
      if (affected) await this.audit.record(tx, actor, 'account.end-sessions');
      else if (id !== undefined) throw notFound('la sesión');
    });
  }
}
