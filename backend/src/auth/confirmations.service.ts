import { Injectable } from '@nestjs/common';
import { EntityManager, MoreThan } from 'typeorm';
import { SignIn } from '#model/users/sign-in.entity';
import { identityOf } from '#model/users/sso-identity.entity';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { forbidden, invalidFields } from '#platform/http/api-error';
import { CredentialsService } from './credentials.service.js';

const RECENT_MS = 15 * 60_000;

/** A session left open is not enough for what could take an account from its owner. */
@Injectable()
export class Confirmations {
  constructor(
    private readonly db: EntityManager,
    private readonly credentials: CredentialsService,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  /** The caller has just checked who the session's user is. */
  async record({ signInId = 0 }: Actor): Promise<void> {
    await this.db.update(SignIn, signInId, { confirmedAt: this.clock.wallNow() });
  }

  async byPassword(actor: Actor, password: string): Promise<void> {
    await this.credentials.confirmPassword(actor.userId, password);
    await this.record(actor);
  }

  async requireRecent({ signInId = 0 }: Actor): Promise<void> {
    const since = new Date(this.clock.wallNow().getTime() - RECENT_MS);
    if (await this.db.existsBy(SignIn, { id: signInId, confirmedAt: MoreThan(since) })) return;
    throw forbidden(
      'recent_sign_in_required',
      'Por seguridad, antes tienes que confirmar que eres tú.',
    );
  }

  /** An account with single sign-on may have no password, so for it a recent sign-in does as well. */
  async requirePassword(actor: Actor, password: string | undefined): Promise<void> {
    if (password !== undefined) await this.credentials.confirmPassword(actor.userId, password);
    else if (await identityOf(this.db, this.config, actor.userId)) await this.requireRecent(actor);
    else throw invalidFields({ currentPassword: 'La contraseña actual es requerida' });
  }
}
