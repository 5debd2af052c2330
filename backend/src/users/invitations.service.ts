import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { requireCenters } from '#model/master-records/references';
import { AccessLink } from '#model/users/access-link.entity';
import { isProved } from '#model/users/address';
import { activeRolesOf, asPerson, fullName, RoleAssignment, User } from '#model/users/user.entity';
import type { Actor } from '#platform/access/actor';
import { roleNames } from '#platform/access/roles';
import { Clock } from '#platform/clock/clock';
import { givingWay } from '#platform/database/giving-way';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict } from '#platform/http/api-error';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { AccessLinksService } from './access-links.service.js';
import { lockAccount, moveToCenter } from './account-changes.js';
import { accountStamp } from './account-stamp.js';
import { AccountOpened } from './account.events.js';
import { Addresses, lockHolderOf } from './addresses.service.js';
import { createUser } from './create-user.js';
import type { AcceptInvitationDto, InviteeDto } from './enrolment.dto.js';
import { NewPasswords } from './new-passwords.service.js';
import { explainTaken, taken } from './user-conflicts.js';
import { requireManages } from './user-management.rules.js';
import type { InvitationDto, InviteUserDto } from './user.dto.js';

@Injectable()
export class InvitationsService {
  constructor(
    private readonly db: EntityManager,
    private readonly links: AccessLinksService,
    private readonly addresses: Addresses,
    private readonly passwords: NewPasswords,
    private readonly audit: AuditService,
    private readonly events: DomainEvents,
    private readonly clock: Clock,
  ) {}

  invite(actor: Actor, { roles, ...details }: InviteUserDto): Promise<InvitationDto> {
    requireManages(actor, roles);
    return givingWay(this.db, async (tx) => {
      await requireCenters(tx, 'educationalCenterId', details.educationalCenterId);
      return this.bringIn(tx, actor, { ...details, roles });
    });
  }

  /** For staff. An address that somebody has merely typed does not keep its owner from being invited. */
  async bringIn(
    tx: EntityManager,
    actor: Actor,
    { roles, ...details }: InviteUserDto,
  ): Promise<InvitationDto> {
    const holder = await lockHolderOf(tx, details.email);
    if (holder && isProved(holder)) throw taken('email');
    if (!holder || holder.username || holder.deactivatedAt) {
      const account = { ...details, holdsEmail: !holder, createdAt: actor.at };
      return this.issue(tx, actor, await lockAccount(tx, await createUser(tx, account, roles)));
    }
    // A teacher had invited it as a co-author. Nobody is in it yet, so it becomes this invitation.
    requireManages(actor, activeRolesOf(holder));
    await tx.update(User, holder.id, { firstName: details.firstName, lastName: details.lastName });
    await moveToCenter(tx, holder, details.educationalCenterId, actor.at);
    for (const role of roles)
      await tx.upsert(RoleAssignment, { userId: holder.id, role, isActive: true }, [
        'userId',
        'role',
      ]);
    return this.issue(tx, actor, await lockAccount(tx, holder.id));
  }

  /** For a co-author: the one role that someone who manages no accounts can bring in. */
  async inviteAuthor(
    tx: EntityManager,
    actor: Actor,
    person: Pick<User, 'firstName' | 'lastName' | 'email'>,
  ): Promise<InvitationDto> {
    const userId = await createUser(tx, { ...person, createdAt: actor.at }, ['presentador']);
    return this.issue(tx, actor, await lockAccount(tx, userId));
  }

  /** Replaces a link that was lost or has expired. The earlier ones stop working. */
  renew(actor: Actor, userId: number, seen?: Seen): Promise<InvitationDto> {
    return givingWay(this.db, async (tx) => {
      const user = await lockAccount(tx, userId);
      requireManages(actor, activeRolesOf(user));
      requireSeen(seen, await accountStamp(tx, user), 'La cuenta');
      if (user.username)
        throw conflict('already_accepted', 'Esta persona ya aceptó su invitación.');
      if (user.deactivatedAt) throw conflict('deactivated', 'La cuenta está desactivada.');
      return this.issue(tx, actor, user);
    });
  }

  async describe(token: string): Promise<InviteeDto> {
    const { userId, username } = await this.links.find(this.db, 'invitation', token);
    const { firstName, email } = await this.db.findOneByOrFail(User, { id: userId as number });
    return { firstName, email, username: username ?? undefined };
  }

  /** Returns the account's id. */
  async accept({ token, username, password }: AcceptInvitationDto): Promise<number> {
    const { userId } = await this.links.find(this.db, 'invitation', token);
    const passwordHash = await this.passwords.hash(password, 'password', username);
    return givingWay(this.db, async (tx) => {
      const user = await lockAccount(tx, userId);
      await this.addresses.proveByLink(tx, user, await this.links.use(tx, 'invitation', token));
      await this.open(tx, user.id, { username, passwordHash });
      return user.id;
    });
  }

  /** The caller holds the account's lock, and has proved its address if it could. */
  async open(
    tx: EntityManager,
    userId: number,
    credentials: { username: string; passwordHash?: string },
  ): Promise<void> {
    // Whoever invited it still holds a link, with which they could choose its password.
    await tx.delete(AccessLink, { userId, purpose: 'invitation' });
    await tx.update(User, userId, credentials).catch(explainTaken);
    await this.audit.record(tx, { userId }, 'user.accept-invitation');
    await this.events.emit(tx, new AccountOpened(userId, this.clock.now()));
  }

  /**
   * One link goes by mail and another to the inviter, so that nothing depends on mail. The earlier
   * ones stop working, so the address is worth as much as the word of this inviter alone.
   */
  async issue(tx: EntityManager, actor: Actor, user: User): Promise<InvitationDto> {
    const userId = user.id;
    await tx.delete(AccessLink, { userId });
    const displaced = await this.addresses.vouch(tx, actor, user);
    const roles = roleNames(activeRolesOf(user));
    await this.audit.record(tx, actor, 'user.invite', { aboutId: userId, note: roles });
    const inviter = fullName(await tx.findOneByOrFail(User, { id: actor.userId }));
    await this.links.mail(tx, 'invitation', user, {
      issuedById: actor.userId,
      opening: `${inviter} te invita al portal${roles && `, como ${roles}`}.`,
    });
    return {
      userId,
      displaced: displaced && asPerson(displaced),
      ...(await this.links.issue(tx, 'invitation', { userId, issuedById: actor.userId })),
    };
  }
}
