import { Injectable } from '@nestjs/common';
import { DataSource, In, Not, type EntityManager } from 'typeorm';
import { AuditService } from '../audit/audit.service.js';
import { requireFamilies } from '../model/master-records/references.js';
import { AccessLink } from '../model/users/access-link.entity.js';
import { SecondFactor } from '../model/users/second-factor.entity.js';
import { activeRolesOf, RoleAssignment, User } from '../model/users/user.entity.js';
import { NoticesService } from '../notifications/notices.service.js';
import type { Actor } from '../platform/access/actor.js';
import { byPrecedence, roleNames, type Role } from '../platform/access/roles.js';
import { givingWay } from '../platform/database/giving-way.js';
import { lockExclusive } from '../platform/database/locks.js';
import { DomainEvents } from '../platform/events/domain-events.js';
import { conflict } from '../platform/http/api-error.js';
import { AccessLinksService } from './access-links.service.js';
import {
  lockAccount,
  moveToCenter,
  requireAnotherAdministrador,
  revokeGrantsOf,
  shutOut,
} from './account-records.js';
import { AccountRestricted } from './account-restricted.event.js';
import { authorityOf, requireManages } from './user-management.rules.js';
import type { InvitationDto, UserChangesDto } from './user.dto.js';

/** What staff do to other people's accounts. None of it touches a name, an address or a password. */
@Injectable()
export class UserAdministration {
  constructor(
    private readonly database: DataSource,
    private readonly links: AccessLinksService,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly events: DomainEvents,
  ) {}

  update(actor: Actor, id: number, changes: UserChangesDto, addRole?: Role): Promise<void> {
    const { isActive } = changes;
    return this.onAccount(actor, id, async (tx, user) => {
      const roles = addRole ? [...activeRolesOf(user), addRole] : changes.roles;
      if (roles) await this.setRoles(tx, actor, user, byPrecedence(roles));
      if (isActive === Boolean(user.deactivatedAt)) await this.setActive(tx, actor, user, isActive);
      await this.setCenterAndExpertise(tx, actor, user, changes);
    });
  }

  /** For someone whom mail does not reach. */
  issueResetLink(actor: Actor, id: number): Promise<InvitationDto> {
    return this.onAccount(actor, id, async (tx, user) => {
      // Or an unattended session would be enough to change its own password.
      if (id === actor.userId)
        throw conflict('own_account', 'Cambia tu propia contraseña desde el menú de tu cuenta.');
      if (!user.username || user.deactivatedAt)
        throw conflict('invalid_state', 'La cuenta no está activa.');
      await this.audit.record(tx, actor, 'user.reset-link', { aboutId: id });
      return {
        userId: id,
        ...(await this.links.issue(tx, 'password_reset', { userId: id, issuedById: actor.userId })),
      };
    });
  }

  /** For someone who has lost both their phone and their recovery codes. */
  removeSecondFactor(actor: Actor, id: number): Promise<void> {
    return this.onAccount(actor, id, async (tx) => {
      if (id === actor.userId)
        throw conflict('own_account', 'Cambia tu propia verificación desde el menú de tu cuenta.');
      if (!(await tx.delete(SecondFactor, { userId: id })).affected) return;
      await this.audit.record(tx, actor, 'user.remove-totp', { aboutId: id });
      await this.notices.notify(tx, actor.at, [id], {
        title: 'Se ha quitado tu verificación en dos pasos',
        body: 'Un administrador la ha desactivado. Puedes configurarla de nuevo desde el menú de tu cuenta.',
        path: '/dashboard',
      });
    });
  }

  private onAccount<Result>(
    actor: Actor,
    id: number,
    work: (tx: EntityManager, user: User) => Promise<Result>,
  ): Promise<Result> {
    return givingWay(this.database, async (tx) => {
      await lockExclusive(tx, 'administradores');
      const user = await lockAccount(tx, id, { wholly: true });
      requireManages(actor, activeRolesOf(user));
      return work(tx, user);
    });
  }

  /** The caller holds the `administradores` lock and the account's. */
  async setRoles(tx: EntityManager, actor: Actor, user: User, roles: Role[]): Promise<void> {
    const userId = user.id;
    const before = activeRolesOf(user);
    if (before.join() === roles.join()) return;
    requireManages(actor, roles);
    if (!roles.includes('administrador')) await requireAnotherAdministrador(tx, user);
    await tx.update(RoleAssignment, { userId, role: Not(In(roles)) }, { isActive: false });
    for (const role of roles)
      await tx.upsert(RoleAssignment, { userId, role, isActive: true }, ['userId', 'role']);

    const [was, is] = [authorityOf(before), authorityOf(roles)];
    // Whoever invited this person may still hold a link to what is now a more powerful account.
    if (is > was) await tx.delete(AccessLink, { userId, purpose: Not('email_verification') });
    if (is < was) await revokeGrantsOf(tx, userId, actor.at);

    const names = roleNames(roles) || 'ninguno';
    await this.audit.record(tx, actor, 'user.roles', {
      aboutId: userId,
      note: names,
      details: { before, roles },
    });
    if (before.some((role) => !roles.includes(role)))
      await this.events.emit(tx, new AccountRestricted(actor, userId));
    if (!user.username) return;
    await this.notices.notify(tx, actor.at, [userId], {
      title: 'Tus roles han cambiado',
      body: `Tus roles son ahora: ${names}.`,
      path: '/dashboard',
    });
  }

  private async setCenterAndExpertise(
    tx: EntityManager,
    actor: Actor,
    user: User,
    { educationalCenterId = user.educationalCenterId, expertiseFamilyIds }: UserChangesDto,
  ): Promise<void> {
    const before = user.expertiseFamilyIds;
    const families = [...new Set(expertiseFamilyIds ?? before)];
    const sameFamilies =
      families.length === before.length && families.every((id) => before.includes(id));
    // The form sends every field, and the log must not report a change that was not one.
    if (sameFamilies && educationalCenterId === user.educationalCenterId) return;
    await moveToCenter(tx, user, educationalCenterId, actor.at);
    if (!sameFamilies) {
      await requireFamilies(tx, 'expertiseFamilyIds', families);
      await tx.update(User, user.id, { expertiseFamilyIds: families });
    }
    await this.audit.record(tx, actor, 'user.update', {
      aboutId: user.id,
      details: { educationalCenterId, expertiseFamilyIds: families },
    });
  }

  private async setActive(
    tx: EntityManager,
    actor: Actor,
    user: User,
    isActive: boolean,
  ): Promise<void> {
    if (!isActive) {
      await requireAnotherAdministrador(tx, user);
      if (user.id === actor.userId)
        throw conflict('own_account', 'No puedes desactivar tu propia cuenta.');
      await shutOut(tx, user.id);
      await revokeGrantsOf(tx, user.id, actor.at);
    }
    await tx.update(User, user.id, { deactivatedAt: isActive ? null : actor.at });
    await this.audit.record(tx, actor, isActive ? 'user.reactivate' : 'user.deactivate', {
      aboutId: user.id,
    });
    if (!isActive) await this.events.emit(tx, new AccountRestricted(actor, user.id));
  }
}
