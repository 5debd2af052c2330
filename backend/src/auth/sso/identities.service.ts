import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { identityOf, SsoIdentity } from '#model/users/sso-identity.entity';
import type { User } from '#model/users/user.entity';
import { hasPassword } from '#model/users/user.scope';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { givingWay } from '#platform/database/giving-way';
import { brokenConstraint } from '#platform/database/queries';
import { type ApiError, badRequest, conflict, forbidden, found } from '#platform/http/api-error';
import { PATHS } from '#platform/paths';
import { lockAccount } from '#users/account-changes';
import { Addresses } from '#users/addresses.service';
import { Confirmations } from '#auth/confirmations.service';
import type { Identity } from './identity.js';
import type { Proof } from './visits.service.js';

export function notTheirs(): ApiError {
  return forbidden(
    'sso_other_account',
    'Esa cuenta corporativa no es la que tienes vinculada. Prueba con la tuya.',
  );
}

/** Which account each identity opens. */
@Injectable()
export class SsoIdentities {
  constructor(
    private readonly db: EntityManager,
    private readonly confirmations: Confirmations,
    private readonly addresses: Addresses,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  async ownerOf(db: EntityManager, { issuer, subject }: Identity): Promise<number | undefined> {
    return (await db.findOneBy(SsoIdentity, { issuer, subject }))?.userId;
  }

  /** The caller holds the account's lock, and has checked that the identity is its owner's. */
  async attach(tx: EntityManager, user: User, identity: Identity): Promise<void> {
    const { issuer, subject, email, verifiedEmail } = identity;
    const userId = user.id;
    if (await identityOf(tx, this.config, userId))
      throw conflict('sso_linked', 'Ya tienes otra cuenta corporativa vinculada.');
    await tx
      .upsert(SsoIdentity, { userId, issuer, subject, email, linkedAt: this.clock.now() }, [
        'userId',
      ])
      .catch((error: unknown) => {
        if (brokenConstraint(error) !== 'sso_identity_subject_key') throw error;
        throw conflict('sso_taken', 'Esa cuenta corporativa ya abre otra cuenta del portal.');
      });
    await this.addresses.proveByProvider(tx, user, verifiedEmail);
    await this.audit.record(tx, { userId }, 'account.link-sso');
  }

  /** The same for an account in use, whose owner must hear that it has a new way in. */
  async attachAndTell(tx: EntityManager, user: User, identity: Identity): Promise<void> {
    await this.attach(tx, user, identity);
    await this.notices.notify(tx, this.clock.now(), [user.id], {
      title: 'Has vinculado una cuenta corporativa',
      body: `Ya puedes entrar con ${identity.email ?? 'ella'}. Si no has sido tú, restablece cuanto antes tu contraseña, que la desvincula, y avisa a la coordinación.`,
      path: PATHS.dashboard,
    });
  }

  async link(actor: Actor, { identity }: Proof): Promise<void> {
    await this.confirmations.requireRecent(actor);
    await givingWay(this.db, async (tx) => {
      const user = await lockAccount(tx, actor.userId);
      if ((await this.ownerOf(tx, identity)) !== user.id)
        await this.attachAndTell(tx, user, identity);
    });
  }

  async unlink(actor: Actor): Promise<void> {
    const { userId } = actor;
    await this.confirmations.requireRecent(actor);
    await this.db.transaction(async (tx) => {
      await lockAccount(tx, userId);
      found(await identityOf(tx, this.config, userId), 'ninguna cuenta corporativa vinculada');
      if (!(await hasPassword(tx, userId)))
        throw conflict('only_way_in', 'Es tu única forma de entrar: crea antes una contraseña.');
      await tx.delete(SsoIdentity, { userId });
      await this.audit.record(tx, actor, 'account.unlink-sso');
    });
  }

  /** This stands in for typing the password again. */
  async confirm(actor: Actor, { identity, isFresh }: Proof): Promise<void> {
    if ((await this.ownerOf(this.db, identity)) !== actor.userId) throw notTheirs();
    if (!isFresh)
      throw badRequest('sso_not_fresh', 'Tienes que identificarte de nuevo ante tu proveedor.');
    await this.confirmations.record(actor);
  }
}
