import { Injectable } from '@nestjs/common';
import { EntityManager, In, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { requireFamilies } from '#model/master-records/references';
import { AccessLink } from '#model/users/access-link.entity';
import { isProved } from '#model/users/address';
import { SecondFactor } from '#model/users/second-factor.entity';
import { activeRolesOf, RoleAssignment, User } from '#model/users/user.entity';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { byPrecedence, roleNames, type Role } from '#platform/access/roles';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict } from '#platform/http/api-error';
import { PATHS } from '#platform/paths';
import type { Seen } from '#platform/saves/seen';
import { AccessLinksService } from './access-links.service.js';
import {
  moveToCenter,
  requireAnotherAdministrador,
  revokeGrantsOf,
  shutOut,
} from './account-changes.js';
import { AccountExtended, AccountRestricted } from './account.events.js';
import { InvitationsService } from './invitations.service.js';
import { onAccount } from './on-account.js';
import { authorityOf, requireManages } from './user-management.rules.js';
import type { AftermathDto, InvitationDto, UserChangesDto } from './user.dto.js';

/** What staff do to other people's accounts. None of it touches a name or a password. */
@Injectable()
export class UserAdministration {
  constructor(
    private readonly db: EntityManager,
    private readonly links: AccessLinksService,
    private readonly invitations: InvitationsService,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly events: DomainEvents,
  ) {}

  update(
    actor: Actor,
    id: number,
    { addRole, ...changes }: UserChangesDto & { addRole?: Role },
    seen?: Seen,
  ): Promise<AftermathDto> {
    const { isActive } = changes;
    return onAccount(this.db, actor, { id, seen }, async (tx, user) => {
      const roles = addRole ? [...activeRolesOf(user), addRole] : changes.roles;
      const notes: string[] = [];
      if (isActive === true && user.deactivatedAt) await this.reactivate(tx, actor, user);
      const aftermath = roles && (await this.setRoles(tx, actor, user, byPrecedence(roles)));
      if (isActive === false && !user.deactivatedAt)
        notes.push(...(await this.deactivate(tx, actor, user)));
      await this.setCenterAndExpertise(tx, actor, user, changes);
      return {
        notes: [...(aftermath?.notes ?? []), ...notes],
        invitation: isActive === false ? undefined : aftermath?.invitation,
      };
    });
  }

  /** Makes a link to hand over to someone whom mail does not reach. */
  issueResetLink(actor: Actor, id: number, seen?: Seen): Promise<InvitationDto> {
    return onAccount(this.db, actor, { id, seen }, async (tx, user) => {
      // Otherwise an unattended session would be enough to change its own password.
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

  /** This helps someone who has lost both their phone and their recovery codes. */
  removeSecondFactor(actor: Actor, id: number, seen?: Seen): Promise<void> {
    return onAccount(this.db, actor, { id, seen }, async (tx) => {
      if (id === actor.userId)
        throw conflict('own_account', 'Cambia tu propia verificación desde el menú de tu cuenta.');
      if (!(await tx.delete(SecondFactor, { userId: id })).affected) return;
      await this.audit.record(tx, actor, 'user.remove-totp', { aboutId: id });
      await this.notices.notify(tx, actor.at, [id], {
        title: 'Se ha quitado tu verificación en dos pasos',
        body: 'Un administrador la ha desactivado. Puedes configurarla de nuevo desde el menú de tu cuenta.',
        path: PATHS.dashboard,
      });
    });
  }

  /** The caller holds the `administradores` lock and the account's. */
  async setRoles(
    tx: EntityManager,
    actor: Actor,
    user: User,
    roles: Role[],
  ): Promise<AftermathDto> {
    const userId = user.id;
    const before = activeRolesOf(user);
    if (before.join() === roles.join()) return { notes: [] };
    requireManages(actor, roles);
    if (!roles.includes('administrador')) await requireAnotherAdministrador(tx, user);
    await tx.update(RoleAssignment, { userId, role: Not(In(roles)) }, { isActive: false });
    for (const role of roles)
      await tx.upsert(RoleAssignment, { userId, role, isActive: true }, ['userId', 'role']);

    user.roleAssignments = await tx.findBy(RoleAssignment, { userId });

    const [was, is] = [authorityOf(before), authorityOf(roles)];
    const gains = roles.some((role) => !before.includes(role));
    // Whoever invited this person may still hold a link to what is now a more powerful account.
    const voidsLinks = is > was || (gains && !user.username && !isProved(user));
    if (voidsLinks) await tx.delete(AccessLink, { userId, purpose: Not('email_verification') });
    const notes = is < was ? revokedCodes(await revokeGrantsOf(tx, userId, actor.at)) : [];

    const names = roleNames(roles) || 'ninguno';
    await this.audit.record(tx, actor, 'user.roles', {
      aboutId: userId,
      note: names,
      details: { before, roles },
    });
    if (before.some((role) => !roles.includes(role)))
      await this.events.emit(tx, new AccountRestricted(actor, userId));
    if (gains) await this.events.emit(tx, new AccountExtended(userId, actor.at));
    if (!user.username) {
      const invitesAgain = voidsLinks && !user.deactivatedAt && user.holdsEmail;
      return {
        notes,
        invitation: invitesAgain ? await this.invitations.issue(tx, actor, user) : undefined,
      };
    }
    await this.notices.notify(tx, actor.at, [userId], {
      title: 'Tus roles han cambiado',
      body: `Tus roles son ahora: ${names}.${is < was ? ' Los códigos de registro y los enlaces que habías repartido ya no valen.' : ''}`,
      path: PATHS.dashboard,
    });
    return { notes };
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
    // A program may send every field, and the log must not report a change that was not one.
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

  private async reactivate(tx: EntityManager, actor: Actor, user: User): Promise<void> {
    await tx.update(User, user.id, { deactivatedAt: null });
    user.deactivatedAt = null;
    await this.audit.record(tx, actor, 'user.reactivate', { aboutId: user.id });
    await this.events.emit(tx, new AccountExtended(user.id, actor.at));
  }

  /** Resolves to what the actor should be told. */
  private async deactivate(tx: EntityManager, actor: Actor, user: User): Promise<string[]> {
    await requireAnotherAdministrador(tx, user);
    if (user.id === actor.userId)
      throw conflict('own_account', 'No puedes desactivar tu propia cuenta.');
    await shutOut(tx, user.id);
    const codes = await revokeGrantsOf(tx, user.id, actor.at);
    await tx.update(User, user.id, { deactivatedAt: actor.at });
    await this.audit.record(tx, actor, 'user.deactivate', { aboutId: user.id });
    await this.events.emit(tx, new AccountRestricted(actor, user.id));
    return revokedCodes(codes);
  }
}

function revokedCodes(count: number): string[] {
  if (count === 0) return [];
  return [
    count === 1
      ? 'Se ha revocado un código de registro que había creado esta cuenta.'
      : `Se han revocado ${count} códigos de registro que había creado esta cuenta.`,
  ];
}
