import { Injectable } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { Confirmations } from '#auth/confirmations.service';
import type { AuditAction } from '#model/audit/audit-actions';
import { AuditEntry } from '#model/audit/audit-entry.entity';
import { CenterHead } from '#model/master-records/center-head.entity';
import { AccessLink } from '#model/users/access-link.entity';
import { ApiToken } from '#model/users/api-token.entity';
import { CalendarFeed } from '#model/users/calendar-feed.entity';
import { FormerCenter } from '#model/users/former-center.entity';
import { SecondFactor } from '#model/users/second-factor.entity';
import { SignIn } from '#model/users/sign-in.entity';
import { SsoIdentity } from '#model/users/sso-identity.entity';
import { UserSettings } from '#model/users/user-settings.entity';
import { RoleAssignment, User } from '#model/users/user.entity';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { givingWay } from '#platform/database/giving-way';
import { lockExclusive } from '#platform/database/locks';
import { DomainEvents } from '#platform/events/domain-events';
import { randomToken } from '#platform/keys/digest';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { departureOf, lockOwnedProjects } from '#proyectos/people/departure';
import type { DepartureDto } from '#proyectos/people/people.dto';
import { lockAccount, requireAnotherAdministrador, revokeGrantsOf } from '#users/account-changes';
import { AccountDeleted } from '#users/account.events';

const PERSONAL_RECORDS = [
  SignIn,
  ApiToken,
  CalendarFeed,
  AccessLink,
  SecondFactor,
  SsoIdentity,
  UserSettings,
  FormerCenter,
  CenterHead,
  RoleAssignment,
];

/** Their notes hold what the user called a file, a draft or a token. The log lets only these be erased. */
const PRIVATELY_NAMED: AuditAction[] = [
  'proyecto.attach',
  'proyecto.delete',
  'token.create',
  'token.revoke',
];

const NOBODY = {
  username: null,
  passwordHash: null,
  firstName: 'Cuenta',
  lastName: 'eliminada',
  emailStatus: 'unverified' as const,
  emailVouchedBy: null,
  phone: '',
  educationalCenterId: null,
  professionalFamilyId: null,
  expertiseFamilyIds: [],
};

@Injectable()
export class AccountDeletion {
  constructor(
    private readonly db: EntityManager,
    private readonly confirmations: Confirmations,
    private readonly events: DomainEvents,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
  ) {}

  preview({ userId }: Actor): Promise<DepartureDto> {
    return departureOf(this.db, userId);
  }

  /** The row stays, with nobody in it: what it submitted or scored is the procedure's record. */
  async delete(actor: Actor, seen?: Seen): Promise<void> {
    const { userId, at } = actor;
    await this.confirmations.requireRecent(actor);
    await givingWay(this.db, async (tx) => {
      await lockExclusive(tx, 'administradores');
      await requireAnotherAdministrador(tx, await lockAccount(tx, userId, { wholly: true }));
      await lockOwnedProjects(tx, userId);
      requireSeen(seen, (await departureOf(tx, userId)).stamp, 'La lista de tus proyectos');
      await this.events.emit(tx, new AccountDeleted(actor));
      await revokeGrantsOf(tx, userId, at);
      await this.notices.forget(tx, userId);
      for (const record of PERSONAL_RECORDS) await tx.delete(record, { userId });
      await tx.update(AuditEntry, { actorId: userId, action: In(PRIVATELY_NAMED) }, { note: null });
      await tx.update(User, userId, {
        ...NOBODY,
        email: `${randomToken()}@eliminada.invalid`,
        deactivatedAt: at,
        deletedAt: at,
      });
      await this.audit.record(tx, actor, 'account.delete');
    });
  }
}
