import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { AuditService } from '../audit/audit.service.js';
import { requireCenters } from '../model/master-records/references.js';
import { AccessLink } from '../model/users/access-link.entity.js';
import { activeRolesOf, fullName, User } from '../model/users/user.entity.js';
import type { Actor } from '../platform/access/actor.js';
import { roleNames } from '../platform/access/roles.js';
import { Clock } from '../platform/clock/clock.js';
import { DomainEvents } from '../platform/events/domain-events.js';
import { conflict } from '../platform/http/api-error.js';
import { AccessLinksService } from './access-links.service.js';
import { AccountOpened } from './account-opened.event.js';
import { lockAccount, verifiedBy } from './account-records.js';
import { createUser } from './create-user.js';
import type { AcceptInvitationDto, InviteeDto } from './enrolment.dto.js';
import { hashNewPassword } from './password-policy.js';
import { explainTaken } from './user-conflicts.js';
import { requireManages } from './user-management.rules.js';
import type { InvitationDto, InviteUserDto } from './user.dto.js';

@Injectable()
export class InvitationsService {
  constructor(
    private readonly database: DataSource,
    private readonly links: AccessLinksService,
    private readonly audit: AuditService,
    private readonly events: DomainEvents,
    private readonly clock: Clock,
  ) {}

  invite(actor: Actor, { roles, ...details }: InviteUserDto): Promise<InvitationDto> {
    requireManages(actor, roles);
    return this.database.transaction(async (tx) => {
      await requireCenters(tx, 'educationalCenterId', details.educationalCenterId);
      const userId = await createUser(tx, { ...details, createdAt: actor.at }, roles);
      return this.issue(tx, actor, await lockAccount(tx, userId));
    });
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

  /** For a link that was lost or has expired. The earlier ones stop working. */
  renew(actor: Actor, userId: number): Promise<InvitationDto> {
    return this.database.transaction(async (tx) => {
      const user = await lockAccount(tx, userId);
      requireManages(actor, activeRolesOf(user));
      if (user.username)
        throw conflict('already_accepted', 'Esta persona ya aceptó su invitación.');
      if (user.deactivatedAt) throw conflict('deactivated', 'La cuenta está desactivada.');
      await tx.delete(AccessLink, { userId });
      return this.issue(tx, actor, user);
    });
  }

  async describe(token: string): Promise<InviteeDto> {
    const db = this.database.manager;
    const { userId } = await this.links.find(db, 'invitation', token);
    const { firstName, email } = await db.findOneByOrFail(User, { id: userId as number });
    return { firstName, email };
  }

  /** Returns the account's id. */
  async accept({ token, username, password }: AcceptInvitationDto): Promise<number> {
    const { userId } = await this.links.find(this.database.manager, 'invitation', token);
    const passwordHash = await hashNewPassword(password, 'password', username);
    return this.database.transaction(async (tx) => {
      const user = await lockAccount(tx, userId);
      const link = await this.links.use(tx, 'invitation', token);
      await tx
        .update(User, user.id, { username, passwordHash, ...verifiedBy(link, user) })
        .catch(explainTaken);
      await this.audit.record(tx, { userId: user.id }, 'user.accept-invitation');
      await this.events.emit(tx, new AccountOpened(user.id, this.clock.now()));
      return user.id;
    });
  }

  /** One link goes by mail and another to the inviter, so that nothing depends on mail. */
  async issue(tx: EntityManager, actor: Actor, user: User): Promise<InvitationDto> {
    const userId = user.id;
    const roles = roleNames(activeRolesOf(user));
    await this.audit.record(tx, actor, 'user.invite', { aboutId: userId, note: roles });
    const inviter = fullName(await tx.findOneByOrFail(User, { id: actor.userId }));
    await this.links.mail(tx, 'invitation', user, {
      issuedById: actor.userId,
      opening: `${inviter} te invita al portal${roles && `, como ${roles}`}.`,
    });
    return {
      userId,
      ...(await this.links.issue(tx, 'invitation', { userId, issuedById: actor.userId })),
    };
  }
}
