import { Injectable } from '@nestjs/common';
import { type EntityManager, IsNull, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { AccessLink } from '#model/users/access-link.entity';
import { type Addressed, isProved, voucherOf } from '#model/users/address';
import { activeRolesOf, User } from '#model/users/user.entity';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { DomainEvents } from '#platform/events/domain-events';
import { PATHS } from '#platform/paths';
import { lockAccount } from './account-changes.js';
import { AddressProved } from './account.events.js';
import { explainTaken, taken } from './user-conflicts.js';
import { manages } from './user-management.rules.js';

/** The one place where an address comes to be proved. The caller holds the account's lock. */
@Injectable()
export class Addresses {
  constructor(
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly events: DomainEvents,
    private readonly clock: Clock,
  ) {}

  /** A link proves the address that it was mailed to, if the account still has that one. */
  async proveByLink(tx: EntityManager, user: User, link: AccessLink): Promise<void> {
    if (link.sentTo === user.email) await this.prove(tx, null, user, { emailStatus: 'verified' });
  }

  /** The single sign-on provider's word counts as a mailed link, for the address that it has verified. */
  async proveByProvider(tx: EntityManager, user: User, verified: string | null): Promise<void> {
    if (verified === user.email && user.holdsEmail)
      await this.prove(tx, null, user, { emailStatus: 'verified' });
  }

  /** Resolves to the account that had merely typed the address, if one had. */
  vouch(tx: EntityManager, actor: Actor, user: User): Promise<User | undefined> {
    const emailVouchedBy = voucherOf(actor);
    if (!emailVouchedBy) return Promise.resolve(undefined);
    const emailStatus = user.emailStatus === 'verified' ? 'verified' : 'unverified';
    return this.prove(tx, actor, user, { emailStatus, emailVouchedBy });
  }

  private async prove(
    tx: EntityManager,
    actor: Actor | null,
    user: User,
    proof: Partial<Addressed>,
  ): Promise<User | undefined> {
    const at = actor?.at ?? this.clock.now();
    const displaced = user.holdsEmail ? undefined : await this.displace(tx, actor, user.email, at);
    const isNews = !isProved(user);
    await tx
      .update(User, user.id, { ...proof, holdsEmail: true, isTwin: false })
      .catch(explainTaken);
    Object.assign(user, { ...proof, holdsEmail: true });
    if (isNews) await this.events.emit(tx, new AddressProved(user.id, at, displaced?.id));
    return displaced;
  }

  private async displace(
    tx: EntityManager,
    actor: Actor | null,
    email: string,
    at: Date,
  ): Promise<User | undefined> {
    const holder = await lockHolderOf(tx, email);
    if (!holder) return undefined;
    // An invitation that was withdrawn unused protects nobody, and may have been the mistake.
    const isWithdrawn = !holder.username && holder.deactivatedAt !== null;
    if ((isProved(holder) && !isWithdrawn) || (actor && !manages(actor, activeRolesOf(holder))))
      throw taken('email');
    await tx.update(User, holder.id, {
      holdsEmail: false,
      emailVouchedBy: null,
    });
    await tx.delete(AccessLink, {
      userId: holder.id,
      ...(holder.username && { sentTo: Not(IsNull()) }),
    });
    await this.audit.record(tx, actor, 'user.lose-email', { aboutId: holder.id });
    await this.notices.notify(tx, at, [holder.id], {
      title: 'Tu dirección de correo es ahora de otra cuenta',
      body: `Tenías ${email} sin confirmar. Entra con tu nombre de usuario y escribe otra en Editar Perfil. Si es tuya, avisa a la coordinación.`,
      path: PATHS.dashboard,
    });
    return holder;
  }
}

/** The account that has the address, whether or not it has proved it. */
export async function lockHolderOf(tx: EntityManager, email: string): Promise<User | undefined> {
  const seen = await tx.findOne(User, {
    select: { id: true },
    where: { email, holdsEmail: true, deletedAt: IsNull() },
    lock: { mode: 'for_no_key_update' },
  });
  return seen ? lockAccount(tx, seen.id) : undefined;
}
