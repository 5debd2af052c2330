import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { AccessLink } from '#model/users/access-link.entity';
import { fullName, User } from '#model/users/user.entity';
import { Outbox } from '#notifications/mail/outbox.service';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { PATHS } from '#platform/paths';
import type { Seen } from '#platform/saves/seen';
import { AddressCorrected } from './account.events.js';
import { Addresses } from './addresses.service.js';
import { InvitationsService } from './invitations.service.js';
import { onAccount } from './on-account.js';
import { addsProof, unlessConfirmable, unlessCorrectable } from './user-management.rules.js';
import type { AftermathDto } from './user.dto.js';

/** Staff vouch for an account's address, or put it right. */
@Injectable()
export class AddressAdministration {
  constructor(
    private readonly db: EntityManager,
    private readonly addresses: Addresses,
    private readonly invitations: InvitationsService,
    private readonly notices: NoticesService,
    private readonly outbox: Outbox,
    private readonly audit: AuditService,
    private readonly events: DomainEvents,
  ) {}

  /** Corrects an address or, given the one that the account already has, confirms it. */
  set(actor: Actor, id: number, email: string, seen?: Seen): Promise<AftermathDto> {
    return onAccount(this.db, actor, { id, seen }, async (tx, user) => {
      refuseWith(unlessConfirmable(actor, user));
      if (email === user.email) return this.confirm(tx, actor, user);
      refuseWith(unlessCorrectable(actor, user));
      await this.replace(tx, user, email);
      return this.vouch(tx, actor, user, 'user.correct-email');
    });
  }

  /** A bulk command confirms only activated accounts, since it has nowhere to show a new link. */
  async confirmActivated(actor: Actor, id: number, seen?: Seen): Promise<void> {
    await onAccount(this.db, actor, { id, seen }, (tx, user) => {
      refuseWith(unlessConfirmable(actor, user));
      if (!user.username && addsProof(actor, user))
        throw conflict(
          'invalid_state',
          'Aún no ha activado su cuenta: confirma su correo desde su ficha.',
        );
      return this.confirm(tx, actor, user);
    });
  }

  private confirm(tx: EntityManager, actor: Actor, user: User): Promise<AftermathDto> {
    if (!addsProof(actor, user)) return Promise.resolve({ notes: [] });
    return this.vouch(tx, actor, user, 'user.confirm-email');
  }

  private async vouch(
    tx: EntityManager,
    actor: Actor,
    user: User,
    action: 'user.confirm-email' | 'user.correct-email',
  ): Promise<AftermathDto> {
    await this.audit.record(tx, actor, action, { aboutId: user.id });
    // Somebody else may hold a link to an account that nobody has opened yet.
    if (!user.username)
      return { notes: [], invitation: await this.invitations.issue(tx, actor, user) };

    const displaced = await this.addresses.vouch(tx, actor, user);
    await this.notices.notify(tx, actor.at, [user.id], {
      title: 'Tu correo está confirmado',
      body: `La coordinación ha confirmado que tu dirección es ${user.email}. Tu usuario es «${user.username}».`,
      path: PATHS.dashboard,
    });
    return {
      notes: displaced ? [`La cuenta de ${fullName(displaced)} deja de usar esa dirección.`] : [],
    };
  }

  private async replace(tx: EntityManager, user: User, email: string): Promise<void> {
    if (user.emailStatus !== 'verified')
      await this.events.emit(tx, new AddressCorrected(user.id, user.email));
    // Its owner may be working, and must hear of it even if the new address is not theirs.
    if (user.username && user.holdsEmail && user.emailStatus !== 'pending')
      await this.outbox.queue(tx, user, {
        subject: 'El correo de tu cuenta ha cambiado',
        paragraphs: [`Un administrador ha cambiado la dirección de tu cuenta por ${email}.`],
      });
    await tx.delete(AccessLink, { userId: user.id });
    const unproved = {
      email,
      emailStatus: 'unverified',
      emailVouchedBy: null,
      holdsEmail: false,
      isTwin: false,
    } as const;
    await tx.update(User, user.id, unproved);
    Object.assign(user, unproved);
  }
}
