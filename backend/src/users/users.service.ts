import { Injectable } from '@nestjs/common';
import { EntityManager, In, IsNull, Not, type SelectQueryBuilder } from 'typeorm';
import { committeesOf } from '#model/committee/committee.scope';
import { headsOn } from '#model/master-records/center-head.entity';
import { requiresTotp } from '#model/settings/settings';
import { IS_PROVED, isProved } from '#model/users/address';
import { SecondFactor } from '#model/users/second-factor.entity';
import { SsoIdentity } from '#model/users/sso-identity.entity';
import { activeRolesOf, RoleAssignment, User } from '#model/users/user.entity';
import { HOLDS_ROLE, idsNamed } from '#model/users/user.scope';
import { Outbox } from '#notifications/mail/outbox.service';
import { may, type Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { orderBySort, pageOf, whereMatches } from '#platform/database/queries';
import { found, notFound } from '#platform/http/api-error';
import { indexedWord } from '#platform/text/search';
import { mapInTurns } from '#platform/workers/in-turns';
import { SettingsService } from '#settings/settings.service';
import { managedStamp, profileStamp } from './account-stamp.js';
import {
  addsProof,
  manages,
  unlessConfirmable,
  unlessCorrectable,
} from './user-management.rules.js';
import type {
  AccountStatus,
  ManagedUserDto,
  RoleAssignmentDto,
  UserDto,
  UserPageDto,
  UserQueryDto,
} from './user.dto.js';

const SEARCHED = [
  'user.firstName',
  'user.lastName',
  'user.email',
  'user.username',
  'center.name',
  'center.code',
];
/** Indexes answer this. It only spares the exact condition most of the rows. */
const HAS_WORD = `user.id = ANY(ARRAY(${idsNamed(':word')}
  UNION ALL SELECT id FROM app_user WHERE searchable(email || ' ' || coalesce(username, '')) ~ :word
  UNION ALL SELECT id FROM app_user WHERE educational_center_id = ANY(ARRAY(
    SELECT id FROM educational_center WHERE searchable(name || ' ' || code) ~ :word ))))`;
const SORTS = { name: 'user.lastName', email: 'user.email' };

const STATUS_SQL = `CASE WHEN user.deactivatedAt IS NOT NULL THEN 'deactivated' WHEN user.username IS NULL THEN 'invited'
  WHEN user.emailStatus = 'pending' AND :mustVerify THEN 'invited' ELSE 'active' END`;

function statusOf(
  { deactivatedAt, username, emailStatus }: User,
  mustVerify: boolean,
): AccountStatus {
  if (deactivatedAt) return 'deactivated';
  return !username || (emailStatus === 'pending' && mustVerify) ? 'invited' : 'active';
}

@Injectable()
export class UsersService {
  constructor(
    private readonly db: EntityManager,
    private readonly settings: SettingsService,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  async get(id: number): Promise<UserDto> {
    const { user, totpEnabled } = await this.one(id, this.accountsWithWaysIn());
    const { passwordHash, identity } = user as User & { identity: SsoIdentity | null };
    const isHead = await headsOn(this.db, this.clock.dayOf(this.clock.now()))
      .andWhere({ userId: id })
      .getExists();
    const sitsOnCommittee = await committeesOf(this.db, id).getExists();
    return {
      ...this.toDto(user, totpEnabled),
      isHead,
      sitsOnCommittee,
      hasPassword: passwordHash !== null,
      sso: identity ? { email: identity.email, linkedAt: identity.linkedAt } : undefined,
    };
  }

  async getManaged(actor: Actor, id: number): Promise<ManagedUserDto> {
    const { user, totpEnabled } = await this.one(id);
    return this.toManagedDto(actor, user, totpEnabled);
  }

  async list(
    actor: Actor,
    { holding, status, address, ...filters }: UserQueryDto,
  ): Promise<UserPageDto> {
    const query = this.accounts();
    if (holding) query.andWhere(HOLDS_ROLE, { heldRoles: [holding] });
    if (status)
      query.andWhere(`${STATUS_SQL} = :status`, { status, mustVerify: this.outbox.delivers });
    if (address) query.andWhere(address === 'proved' ? IS_PROVED : `NOT ${IS_PROVED}`);
    whereMatches(query, SEARCHED, filters.q);
    const word = indexedWord(filters.q ?? '');
    if (word) query.andWhere(HAS_WORD, { word });
    orderBySort(query, SORTS, filters.sort ?? 'name');
    const { items: users, total } = await pageOf(query, filters);
    const withTotp = await this.complete(users);
    return {
      items: await mapInTurns(users, (user) =>
        this.toManagedDto(actor, user, withTotp.has(user.id)),
      ),
      total,
    };
  }

  async rolesOf(actor: Actor, userId: number): Promise<RoleAssignmentDto[]> {
    if (userId !== actor.userId && !may(actor, 'users.manage')) throw notFound('la cuenta');
    const { user } = await this.one(userId);
    return user.roleAssignments.map(({ id, role, isActive }) => ({ id, role, isActive }));
  }

  private accounts(): SelectQueryBuilder<User> {
    return this.db
      .createQueryBuilder(User, 'user')
      .leftJoinAndSelect('user.educationalCenter', 'center')
      .where('user.deletedAt IS NULL');
  }

  /** Every page asks for its user, so how they sign in is read in the same statement. */
  private accountsWithWaysIn(): SelectQueryBuilder<User> {
    return this.accounts()
      .addSelect('user.passwordHash')
      .leftJoinAndMapOne(
        'user.identity',
        SsoIdentity,
        'identity',
        'identity.userId = user.id AND identity.issuer = :issuer',
        { issuer: this.config.oidc?.issuer ?? '' },
      );
  }

  private async one(
    id: number,
    accounts = this.accounts(),
  ): Promise<{ user: User; totpEnabled: boolean }> {
    const user = found(await accounts.andWhere('user.id = :id', { id }).getOne(), 'la cuenta');
    return { user, totpEnabled: (await this.complete([user])).has(id) };
  }

  /** Loads the users' role assignments, and returns the ids of those with a second factor. */
  private async complete(users: readonly User[]): Promise<Set<number>> {
    const userId = In(users.map(({ id }) => id));
    const assignments = await this.db.find(RoleAssignment, {
      where: { userId },
      order: { id: 'ASC' },
    });
    for (const user of users)
      user.roleAssignments = assignments.filter((held) => held.userId === user.id);
    const factors = await this.db.find(SecondFactor, {
      select: { userId: true },
      where: { userId, confirmedAt: Not(IsNull()) },
    });
    return new Set(factors.map((factor) => factor.userId));
  }

  private toDto(user: User, totpEnabled: boolean): UserDto {
    const roles = activeRolesOf(user);
    return {
      id: user.id,
      username: user.username,
      firstName: user.firstName,
      lastName: user.lastName,
      email: user.email,
      phone: user.phone,
      educationalCenterId: user.educationalCenterId,
      professionalFamilyId: user.professionalFamilyId,
      role: roles[0] ?? null,
      roles,
      emailVerified: user.emailStatus === 'verified',
      emailProved: isProved(user),
      holdsEmail: user.holdsEmail,
      stamp: profileStamp(user),
      totpEnabled,
      totpRequired: requiresTotp(this.settings.current, roles),
    };
  }

  private toManagedDto(actor: Actor, user: User, totpEnabled: boolean): ManagedUserDto {
    const center = user.educationalCenter;
    const manageable = manages(actor, activeRolesOf(user));
    const vouchable = manageable && !unlessConfirmable(actor, user);
    return {
      ...this.toDto(user, totpEnabled),
      status: statusOf(user, this.outbox.delivers),
      center: center && { id: center.id, name: center.name },
      expertiseFamilyIds: user.expertiseFamilyIds,
      manageable,
      emailStatus: user.emailStatus,
      emailVouchedBy: user.emailVouchedBy,
      emailConfirmable: vouchable && addsProof(actor, user),
      emailCorrectable: vouchable && !unlessCorrectable(actor, user),
      stamp: managedStamp(user, totpEnabled),
    };
  }
}
