import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { CredentialsService } from '#auth/credentials.service';
import { SecondFactors } from '#auth/second-factors.service';
import { requiresTotp } from '#model/settings/settings';
import { SecondFactor } from '#model/users/second-factor.entity';
import { activeRolesOf, User } from '#model/users/user.entity';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { conflict, invalidFields } from '#platform/http/api-error';
import { PATHS } from '#platform/paths';
import { SettingsService } from '#settings/settings.service';
import { lockAccount, shutOut } from '#users/account-changes';
import { hashNewPassword } from '#users/password-policy';
import { PasswordResetService } from '#users/password-reset.service';
import type { PasswordChangeDto, RecoveryCodesDto, TotpSetUpDto } from './account.dto.js';

/** A user's changes to their own password and second factor. Each asks for the password first. */
@Injectable()
export class SignInMethods {
  constructor(
    private readonly db: EntityManager,
    private readonly credentials: CredentialsService,
    private readonly resets: PasswordResetService,
    private readonly secondFactors: SecondFactors,
    private readonly settings: SettingsService,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
  ) {}

  async changePassword({ userId, signInId }: Actor, change: PasswordChangeDto): Promise<void> {
    if (change.newPassword !== change.confirmPassword)
      throw invalidFields({ confirmPassword: 'Las contraseñas no coinciden' });
    const username = await this.credentials.confirmPassword(
      userId,
      change.currentPassword,
      'currentPassword',
    );
    const passwordHash = await hashNewPassword(change.newPassword, 'newPassword', username);
    await this.db.transaction(async (tx) => {
      await lockAccount(tx, userId);
      await tx.update(User, userId, { passwordHash });
      await this.resets.afterChange(tx, userId, 'account.change-password', signInId);
    });
  }

  async beginTotp({ userId }: Actor, password: string): Promise<TotpSetUpDto> {
    await this.credentials.confirmPassword(userId, password, 'currentPassword');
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
      await this.report(tx, actor, 'account.enable-totp', 'activado');
      return { recoveryCodes };
    });
  }

  async disableTotp(actor: Actor, password: string): Promise<void> {
    await this.credentials.confirmPassword(actor.userId, password, 'currentPassword');
    await this.db.transaction(async (tx) => {
      if (requiresTotp(this.settings.current, activeRolesOf(await lockAccount(tx, actor.userId)))) {
        throw conflict('totp_required', 'Tu rol exige la verificación en dos pasos.');
      }
      const wasOn = await this.secondFactors.isOn(tx, actor.userId);
      await tx.delete(SecondFactor, actor.userId);
      if (wasOn) await this.report(tx, actor, 'account.disable-totp', 'desactivado');
    });
  }

  private async report(
    tx: EntityManager,
    actor: Actor,
    action: 'account.enable-totp' | 'account.disable-totp',
    done: string,
  ): Promise<void> {
    await this.audit.record(tx, actor, action);
    await this.notices.notify(tx, actor.at, [actor.userId], {
      title: `Has ${done} la verificación en dos pasos`,
      body: 'Si no has sido tú, avisa cuanto antes a la coordinación.',
      path: PATHS.dashboard,
    });
  }
}
