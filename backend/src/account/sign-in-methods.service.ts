import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { Confirmations } from '#auth/confirmations.service';
import { CredentialsService } from '#auth/credentials.service';
import { SecondFactors } from '#auth/second-factors.service';
import type { AuditAction } from '#model/audit/audit-actions';
import { requiresTotp } from '#model/settings/settings';
import { SecondFactor } from '#model/users/second-factor.entity';
import { activeRolesOf, User } from '#model/users/user.entity';
import { hasPassword } from '#model/users/user.scope';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { conflict, invalidFields } from '#platform/http/api-error';
import { PATHS } from '#platform/paths';
import { SettingsService } from '#settings/settings.service';
import { lockAccount, shutOut } from '#users/account-changes';
import { NewPasswords } from '#users/new-passwords.service';
import { PasswordResetService } from '#users/password-reset.service';
import type {
  FirstPasswordDto,
  PasswordChangeDto,
  RecoveryCodesDto,
  TotpSetUpDto,
} from './account.dto.js';

/** A user's changes to their own password and second factor. Each first checks who they are. */
@Injectable()
export class SignInMethods {
  constructor(
    private readonly db: EntityManager,
    private readonly credentials: CredentialsService,
    private readonly confirmations: Confirmations,
    private readonly passwords: NewPasswords,
    private readonly resets: PasswordResetService,
    private readonly secondFactors: SecondFactors,
    private readonly settings: SettingsService,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
  ) {}

  async changePassword({ userId, signInId }: Actor, change: PasswordChangeDto): Promise<void> {
    requireMatch(change);
    const username = await this.credentials.confirmPassword(userId, change.currentPassword);
    const passwordHash = await this.passwords.hash(change.newPassword, 'newPassword', username);
    await this.db.transaction(async (tx) => {
      await lockAccount(tx, userId);
      await tx.update(User, userId, { passwordHash });
      await this.resets.afterChange(tx, userId, 'account.change-password', signInId);
    });
  }

  /** For an account that single sign-on opened. There is no old password, so nobody is shut out. */
  async createPassword(actor: Actor, chosen: FirstPasswordDto): Promise<void> {
    const { userId } = actor;
    requireMatch(chosen);
    await this.confirmations.requireRecent(actor);
    const { username } = await this.db.findOneByOrFail(User, { id: userId });
    const passwordHash = await this.passwords.hash(chosen.newPassword, 'newPassword', username);
    await this.db.transaction(async (tx) => {
      await lockAccount(tx, userId);
      if (await hasPassword(tx, userId))
        throw conflict(
          'has_password',
          'Ya tienes una contraseña: para cambiarla, escribe la actual.',
        );
      await tx.update(User, userId, { passwordHash });
      await this.report(tx, actor, 'account.create-password', 'Has creado una contraseña');
    });
  }

  async beginTotp(actor: Actor, password: string | undefined): Promise<TotpSetUpDto> {
    const { userId } = actor;
    await this.confirmations.requirePassword(actor, password);
    return this.db.transaction(async (tx) => {
      const { email } = await lockAccount(tx, userId);
      if (await this.secondFactors.isOn(tx, userId))
        throw conflict('totp_enabled', 'La verificación en dos pasos ya está activada.');
      return this.secondFactors.begin(tx, userId, {
        issuer: this.settings.current.title,
        label: email,
      });
    });
  }

  /** The sessions that were opened with the password alone end. */
  confirmTotp(actor: Actor, code: string): Promise<RecoveryCodesDto> {
    return this.db.transaction(async (tx) => {
      await lockAccount(tx, actor.userId);
      const recoveryCodes = await this.secondFactors.confirm(tx, actor.userId, code);
      if (!recoveryCodes)
        throw invalidFields({ code: 'El código no es correcto. Comprueba la hora de tu móvil.' });
      await shutOut(tx, actor.userId, actor.signInId);
      await this.report(
        tx,
        actor,
        'account.enable-totp',
        'Has activado la verificación en dos pasos',
      );
      return { recoveryCodes };
    });
  }

  async disableTotp(actor: Actor, password: string | undefined): Promise<void> {
    await this.confirmations.requirePassword(actor, password);
    await this.db.transaction(async (tx) => {
      if (requiresTotp(this.settings.current, activeRolesOf(await lockAccount(tx, actor.userId)))) {
        throw conflict('totp_required', 'Tu rol exige la verificación en dos pasos.');
      }
      const wasOn = await this.secondFactors.isOn(tx, actor.userId);
      await tx.delete(SecondFactor, actor.userId);
      if (wasOn)
        await this.report(
          tx,
          actor,
          'account.disable-totp',
          'Has desactivado la verificación en dos pasos',
        );
    });
  }

  private async report(
    tx: EntityManager,
    actor: Actor,
    action: AuditAction,
    title: string,
  ): Promise<void> {
    await this.audit.record(tx, actor, action);
    await this.notices.notify(tx, actor.at, [actor.userId], {
      title,
      body: 'Si no has sido tú, avisa cuanto antes a la coordinación.',
      path: PATHS.dashboard,
    });
  }
}

function requireMatch({ newPassword, confirmPassword }: FirstPasswordDto): void {
  if (newPassword !== confirmPassword)
    throw invalidFields({ confirmPassword: 'Las contraseñas no coinciden' });
}
