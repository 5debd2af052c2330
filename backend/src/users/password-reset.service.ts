import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { SsoIdentity } from '#model/users/sso-identity.entity';
import { User } from '#model/users/user.entity';
import { NoticesService } from '#notifications/notices.service';
import { Clock } from '#platform/clock/clock';
import { givingWay } from '#platform/database/giving-way';
import { PATHS } from '#platform/paths';
import { AccessLinksService } from './access-links.service.js';
import { lockAccount, shutOut } from './account-changes.js';
import { Addresses } from './addresses.service.js';
import type { InviteeDto, ResetPasswordDto } from './enrolment.dto.js';
import { NewPasswords } from './new-passwords.service.js';
import { Throttle } from './throttle.service.js';

@Injectable()
export class PasswordResetService {
  constructor(
    private readonly db: EntityManager,
    private readonly links: AccessLinksService,
    private readonly addresses: Addresses,
    private readonly notices: NoticesService,
    private readonly throttle: Throttle,
    private readonly passwords: NewPasswords,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  /** The reply is the same whether or not the address has an account. */
  async request(email: string, address: string | undefined): Promise<void> {
    await this.throttle.count(['mail', email, address]);
    await this.db.transaction(async (tx) => {
      const user = await tx.findOneBy(User, {
        email,
        holdsEmail: true,
        emailStatus: Not('changed'),
        deactivatedAt: IsNull(),
      });
      if (user) await this.links.mail(tx, user.username ? 'password_reset' : 'invitation', user);
    });
  }

  async describe(token: string): Promise<InviteeDto> {
    const { firstName, email } = await this.userOf(token);
    return { firstName, email };
  }

  /** It does not sign in: a second factor still has to be given. Resolves to the account's id. */
  async reset({ token, password }: ResetPasswordDto, address: string | undefined): Promise<number> {
    const { id, username, email } = await this.userOf(token);
    const passwordHash = await this.passwords.hash(password, 'password', username);
    await givingWay(this.db, async (tx) => {
      const user = await lockAccount(tx, id);
      const link = await this.links.use(tx, 'password_reset', token);
      await tx.update(User, id, { passwordHash });
      await this.addresses.proveByLink(tx, user, link);
      await this.afterChange(tx, id, 'account.reset-password');
      await this.unlinkIdentity(tx, id);
    });
    // They will have been guessing the old one.
    for (const name of [username ?? '', email])
      await this.throttle.clear(['password', name, address]);
    return id;
  }

  /** Whoever knew the old password is shut out, and the owner is told. */
  async afterChange(
    tx: EntityManager,
    userId: number,
    action: 'account.reset-password' | 'account.change-password',
    keptSignInId?: number,
  ): Promise<void> {
    await shutOut(tx, userId, keptSignInId);
    await this.audit.record(tx, { userId }, action);
    await this.notices.notify(tx, this.clock.now(), [userId], {
      title: 'Tu contraseña ha cambiado',
      body: 'Si no has sido tú, restablécela cuanto antes y avisa a la coordinación.',
      path: PATHS.dashboard,
    });
  }

  /** Whoever knew the old password could have linked an identity of their own, to keep a way in. */
  private async unlinkIdentity(tx: EntityManager, userId: number): Promise<void> {
    if (!(await tx.delete(SsoIdentity, { userId })).affected) return;
    await this.audit.record(tx, { userId }, 'account.unlink-sso');
    await this.notices.notify(tx, this.clock.now(), [userId], {
      title: 'Tu cuenta corporativa ya no está vinculada',
      body: 'Se desvincula, por seguridad, al restablecer la contraseña. Puedes vincularla de nuevo desde el menú de tu cuenta.',
      path: PATHS.dashboard,
    });
  }

  private async userOf(token: string): Promise<User> {
    const { userId } = await this.links.find(this.db, 'password_reset', token);
    return this.db.findOneByOrFail(User, { id: userId as number });
  }
}
