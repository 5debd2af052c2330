import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { Confirmations } from '#auth/confirmations.service';
import { requireFamilies } from '#model/master-records/references';
import { AccessLink } from '#model/users/access-link.entity';
import { User } from '#model/users/user.entity';
import { Outbox } from '#notifications/mail/outbox.service';
import type { Actor } from '#platform/access/actor';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { AccessLinksService } from '#users/access-links.service';
import { lockAccount, moveToCenter } from '#users/account-changes';
import { profileStamp } from '#users/account-stamp';
import { Throttle } from '#users/throttle.service';
import { explainTaken } from '#users/user-conflicts';
import type { ProfileDto } from './account.dto.js';

@Injectable()
export class ProfileService {
  constructor(
    private readonly db: EntityManager,
    private readonly confirmations: Confirmations,
    private readonly links: AccessLinksService,
    private readonly outbox: Outbox,
    private readonly throttle: Throttle,
    private readonly audit: AuditService,
  ) {}

  async update(
    actor: Actor,
    { email, educationalCenterId, ...details }: ProfileDto,
    seen?: Seen,
  ): Promise<void> {
    const { userId } = actor;
    if (!(await this.db.existsBy(User, { id: userId, email }))) {
      await this.confirmations.requireRecent(actor);
      // Or this would be a way to mail strangers, and to try which addresses have an account.
      await this.throttle.count(['email-change', userId]);
    }
    await this.db.transaction(async (tx) => {
      const user = await lockAccount(tx, userId);
      requireSeen(seen, profileStamp(user), 'Tu perfil');
      await requireFamilies(tx, 'professionalFamilyId', details.professionalFamilyId);
      await moveToCenter(tx, user, educationalCenterId, actor.at);
      await tx.update(User, userId, details);
      await this.audit.record(tx, actor, 'account.update');
      if (email !== user.email) await this.changeEmail(tx, actor, { ...user, ...details }, email);
    });
  }

  /** It applies at once, but brings nothing, not even a reset link, until it is proved. */
  private async changeEmail(
    tx: EntityManager,
    actor: Actor,
    user: User,
    email: string,
  ): Promise<void> {
    await tx
      .update(User, user.id, {
        email,
        emailStatus: 'changed',
        emailVouchedBy: null,
        holdsEmail: true,
        isTwin: false,
      })
      .catch(explainTaken);
    await tx.delete(AccessLink, { userId: user.id });
    if (user.holdsEmail)
      await this.outbox.queue(tx, user, {
        subject: 'El correo de tu cuenta ha cambiado',
        paragraphs: [
          `Tu cuenta usa ahora la dirección ${email}. Si no has sido tú, avisa cuanto antes a la coordinación.`,
        ],
      });
    await this.links.mailVerification(tx, { ...user, email });
    await this.audit.record(tx, actor, 'account.change-email');
  }
}
