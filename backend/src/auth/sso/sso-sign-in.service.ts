import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { readSettings } from '#model/settings/settings';
import { identityOf, SsoIdentity } from '#model/users/sso-identity.entity';
import { activeRolesOf, User } from '#model/users/user.entity';
import { Clock } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { givingWay } from '#platform/database/giving-way';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { requireService } from '#settings/maintenance';
import { SettingsService } from '#settings/settings.service';
import { AccessLinksService } from '#users/access-links.service';
import { lockAccount } from '#users/account-changes';
import { AccountOpened } from '#users/account.events';
import { Addresses } from '#users/addresses.service';
import { createUser } from '#users/create-user';
import { InvitationsService } from '#users/invitations.service';
import { CredentialsService } from '#auth/credentials.service';
import { notTheirs, SsoIdentities } from './identities.service.js';
import { type Identity, usernameFrom } from './identity.js';
import { unlessJoinable, unlessWelcome, unverifiedAddress } from './joining.rules.js';
import type { SsoLoginDto } from './sso.dto.js';

/** Finds, opens or makes the account of someone whom the provider has identified. */
@Injectable()
export class SsoSignIn {
  constructor(
    private readonly db: EntityManager,
    private readonly identities: SsoIdentities,
    private readonly credentials: CredentialsService,
    private readonly invitations: InvitationsService,
    private readonly links: AccessLinksService,
    private readonly addresses: Addresses,
    private readonly settings: SettingsService,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  /** Resolves to the account's id. */
  async authenticate(
    identity: Identity,
    { code, invitation, username }: SsoLoginDto,
    request: Request,
  ): Promise<number> {
    const ownerId = await this.identities.ownerOf(this.db, identity);
    const owner = ownerId === undefined ? null : await this.account({ id: ownerId });
    if (username !== undefined && owner?.username !== username) throw notTheirs();
    if (invitation !== undefined) return this.acceptInvitation(identity, invitation);
    if (owner) {
      await this.credentials.admit(owner, code, request);
      await this.db.update(SsoIdentity, owner.id, { email: identity.email });
      return owner.id;
    }

    const email = identity.verifiedEmail;
    if (!email) throw unverifiedAddress();
    const holder = await this.account({ email, holdsEmail: true });
    if (!holder) return this.register(identity, email);
    await this.requireJoinable(this.db, holder);
    // The second factor comes first, so that the provider's word alone links nothing.
    await this.credentials.admit(holder, code, request);
    return this.join(identity, holder.id);
  }

  private account(where: Partial<Pick<User, 'id' | 'email' | 'holdsEmail'>>): Promise<User | null> {
    return this.db.findOne(User, { where, relations: { roleAssignments: true } });
  }

  private async requireJoinable(db: EntityManager, user: User): Promise<void> {
    const hasIdentity = (await identityOf(db, this.config, user.id)) !== null;
    refuseWith(unlessJoinable({ ...user, roles: activeRolesOf(user), hasIdentity }));
  }

  private join(identity: Identity, userId: number): Promise<number> {
    return givingWay(this.db, async (tx) => {
      const user = await lockAccount(tx, userId);
      if ((await this.identities.ownerOf(tx, identity)) === userId) return userId;
      if (user.email !== identity.verifiedEmail || user.deactivatedAt)
        throw conflict('busy', 'La cuenta acaba de cambiar. Inténtalo de nuevo.');
      await this.requireJoinable(tx, user);
      // Whoever chose the password may be somebody else, so the address gains no proof by this.
      if (user.username)
        await this.identities.attachAndTell(tx, user, { ...identity, verifiedEmail: null });
      else await this.open(tx, user, identity);
      return userId;
    });
  }

  /** Whoever holds the link could choose the account's password, so they may choose its identity. */
  private async acceptInvitation(identity: Identity, token: string): Promise<number> {
    requireService(this.settings.current);
    const { userId } = await this.links.find(this.db, 'invitation', token);
    return givingWay(this.db, async (tx) => {
      const user = await lockAccount(tx, userId);
      await this.addresses.proveByLink(tx, user, await this.links.use(tx, 'invitation', token));
      await this.open(tx, user, identity);
      return user.id;
    });
  }

  private async open(tx: EntityManager, user: User, identity: Identity): Promise<void> {
    await this.identities.attach(tx, user, identity);
    await this.invitations.open(tx, user.id, { username: await freeUsername(tx, user.email) });
  }

  private register(identity: Identity, email: string): Promise<number> {
    requireService(this.settings.current);
    const { firstName, lastName } = identity;
    const createdAt = this.clock.now();
    return givingWay(this.db, async (tx) => {
      refuseWith(unlessWelcome(email, (await readSettings(tx)).registrationDomains));
      const username = await freeUsername(tx, email);
      const details = { username, email, firstName, lastName, createdAt };
      const userId = await createUser(tx, details, ['presentador']);
      await this.audit.record(tx, { userId }, 'user.register-sso');
      await this.events.emit(tx, new AccountOpened(userId, createdAt));
      await this.identities.attach(tx, await lockAccount(tx, userId), identity);
      return userId;
    });
  }
}

async function freeUsername(tx: EntityManager, email: string): Promise<string> {
  const stem = usernameFrom(email);
  let username = stem;
  for (let copy = 2; await tx.existsBy(User, { username }); copy += 1) username = `${stem}${copy}`;
  return username;
}
