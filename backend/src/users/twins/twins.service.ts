import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { Project } from '#model/proyectos/project.entity';
import { AccessLink } from '#model/users/access-link.entity';
import { accountsAt, disputedAddresses } from '#model/users/twins';
import { User } from '#model/users/user.entity';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { PATHS } from '#platform/paths';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { lockAccount } from '#users/account-changes';
import { Addresses } from '#users/addresses.service';
import { onAccount } from '#users/on-account';
import { unlessConfirmable } from '#users/user-management.rules';
import { UsersService } from '#users/users.service';
import { TwinsSettled } from './twins-settled.event.js';
import type { TwinDto, TwinsDto } from './twins.dto.js';

function twinsStamp(accounts: readonly User[]): string {
  return stampOf(
    accounts.map(({ id, email, username, holdsEmail, deactivatedAt }) => ({
      ...{ id, email, username, holdsEmail },
      isActive: !deactivatedAt,
    })),
  );
}

/** Twins are never merged: each keeps its projects, its evaluations and its password. */
@Injectable()
export class Twins {
  constructor(
    private readonly db: EntityManager,
    private readonly users: UsersService,
    private readonly addresses: Addresses,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly events: DomainEvents,
  ) {}

  async list(actor: Actor): Promise<TwinsDto[]> {
    const groups: TwinsDto[] = [];
    for (const email of await disputedAddresses(this.db)) {
      const accounts = await accountsAt(this.db, email);
      groups.push({
        email,
        accounts: await Promise.all(accounts.map((account) => this.describe(actor, account))),
        stamp: twinsStamp(accounts),
      });
    }
    return groups;
  }

  private async describe(actor: Actor, { id }: User): Promise<TwinDto> {
    return {
      ...(await this.users.getManaged(actor, id)),
      projectCount: await this.db.countBy(Project, { ownerId: id }),
      evaluationCount: await this.db.countBy(Evaluation, {
        evaluatorId: id,
        publishedAt: Not(IsNull()),
      }),
    };
  }

  /** This account keeps the address, with its teams and certificates. */
  settle(actor: Actor, id: number, seen: Seen): Promise<void> {
    return onAccount(this.db, actor, { id, seen: undefined }, async (tx, keeper) => {
      const { email } = keeper;
      for (const account of await accountsAt(tx, email)) await lockAccount(tx, account.id);
      const accounts = await accountsAt(tx, email);
      if (!accounts.some(({ isTwin }) => isTwin) || !(keeper.isTwin || keeper.holdsEmail))
        throw conflict('invalid_state', 'Esta cuenta ya no comparte su dirección con otra.');
      requireSeen(seen, twinsStamp(accounts), 'Una de las cuentas');
      // An administrador whose own account has the address gains nothing by keeping it.
      const keepsOwn = id === actor.userId && keeper.holdsEmail;
      if (!keepsOwn) refuseWith(unlessConfirmable(actor, keeper));

      const others = accounts.filter((account) => account.id !== id);
      await this.events.emit(
        tx,
        new TwinsSettled(
          email,
          id,
          others.map((other) => other.id),
        ),
      );
      for (const other of others) await this.takeAddressFrom(tx, actor, other);
      if (!keepsOwn) await this.addresses.vouch(tx, actor, keeper);
      await this.audit.record(tx, actor, 'user.settle-twins', { aboutId: id });
    });
  }

  private async takeAddressFrom(tx: EntityManager, actor: Actor, user: User): Promise<void> {
    const { id, email, username, emailStatus } = user;
    await tx.update(User, id, {
      isTwin: false,
      holdsEmail: false,
      emailVouchedBy: null,
      emailStatus: emailStatus === 'verified' ? 'unverified' : emailStatus,
    });
    await tx.delete(AccessLink, { userId: id, sentTo: Not(IsNull()) });
    if (!username) return;
    await this.notices.notify(tx, actor.at, [id], {
      title: 'Tu dirección de correo es ahora de otra cuenta',
      body: `Había más de una cuenta con ${email}, y la conserva otra. En esta sigue todo tu trabajo: entra con el usuario «${username}».`,
      path: PATHS.dashboard,
    });
  }
}
