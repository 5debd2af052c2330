import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { AccessLink } from '#model/users/access-link.entity';
import { SecondFactor } from '#model/users/second-factor.entity';
import { SsoIdentity } from '#model/users/sso-identity.entity';
import { RoleAssignment, User } from '#model/users/user.entity';
import { workingAdministradores } from '#model/users/user.scope';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { lockExclusive } from '#platform/database/locks';
import { AccessLinksService } from './access-links.service.js';
import { lockAccount, shutOut } from './account-changes.js';
import { Addresses } from './addresses.service.js';
import { createUser } from './create-user.js';
import type { InstallDto, InstallStateDto } from './enrolment.dto.js';
import { NewPasswords } from './new-passwords.service.js';
import { explainTaken } from './user-conflicts.js';

/** Creates or recovers an administrador, with a link that only the server's operator can get. */
@Injectable()
export class InstallationService {
  constructor(
    private readonly db: EntityManager,
    private readonly links: AccessLinksService,
    private readonly addresses: Addresses,
    private readonly passwords: NewPasswords,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  hasAdministrador(): Promise<boolean> {
    return workingAdministradores(this.db).getExists();
  }

  issueLink(): Promise<string> {
    return this.db.transaction(async (tx) => {
      await this.audit.record(tx, null, 'administrador.link');
      return (await this.links.issue(tx, 'administrador')).url;
    });
  }

  async describe(token: string): Promise<InstallStateDto> {
    await this.links.find(this.db, 'administrador', token);
    return { hasAdministrador: await this.hasAdministrador() };
  }

  /** The e-mail of an existing account recovers it. Returns the account's id. */
  async install({ token, password, ...details }: InstallDto): Promise<number> {
    await this.links.find(this.db, 'administrador', token);
    const account = {
      ...details,
      passwordHash: await this.passwords.hash(password, 'password', details.username),
    };
    return this.db.transaction(async (tx) => {
      await lockExclusive(tx, 'administradores');
      await this.links.use(tx, 'administrador', token);
      // Each start of an empty portal prints a link, and old ones may linger in logs.
      await tx.delete(AccessLink, { purpose: 'administrador' });
      const existing = await tx.findOneBy(User, { email: details.email, holdsEmail: true });
      const userId = existing
        ? await recover(tx, existing.id, account)
        : await createUser(tx, { ...account, createdAt: this.clock.now() }, ['administrador']);
      // Whoever can run the command answers for the address as an administrador would.
      const operator: Actor = {
        userId,
        roles: ['administrador'],
        actingAs: null,
        at: this.clock.now(),
      };
      await this.addresses.vouch(tx, operator, await lockAccount(tx, userId));
      const action = existing ? 'administrador.recover' : 'administrador.create';
      await this.audit.record(tx, { userId }, action, { subjectId: userId });
      return userId;
    });
  }
}

async function recover(tx: EntityManager, userId: number, account: Partial<User>): Promise<number> {
  await tx.update(User, userId, { ...account, deactivatedAt: null }).catch(explainTaken);
  await tx.upsert(RoleAssignment, { userId, role: 'administrador', isActive: true }, [
    'userId',
    'role',
  ]);
  await tx.delete(SecondFactor, { userId });
  await tx.delete(SsoIdentity, { userId });
  await shutOut(tx, userId);
  return userId;
}
