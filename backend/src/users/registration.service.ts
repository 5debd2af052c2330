import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, Not } from 'typeorm';
import { AuditService } from '../audit/audit.service.js';
import { User } from '../model/users/user.entity.js';
import { Outbox } from '../notifications/mail/outbox.service.js';
import { Clock } from '../platform/clock/clock.js';
import { Config } from '../platform/config/config.js';
import { DomainEvents } from '../platform/events/domain-events.js';
import { AccessLinksService } from './access-links.service.js';
import { AccountOpened } from './account-opened.event.js';
import { lockAccount, verifiedBy } from './account-records.js';
import { RegistrationCodes } from './codes/registration-codes.service.js';
import { createUser } from './create-user.js';
import type { RegisterDto, RegisteredDto } from './enrolment.dto.js';
import { hashNewPassword } from './password-policy.js';
import { Throttle } from './throttle.service.js';
import { taken } from './user-conflicts.js';

/** Registering with a code, and verifying an address. */
@Injectable()
export class RegistrationService {
  constructor(
    private readonly database: DataSource,
    private readonly codes: RegistrationCodes,
    private readonly links: AccessLinksService,
    private readonly outbox: Outbox,
    private readonly throttle: Throttle,
    private readonly audit: AuditService,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly events: DomainEvents,
  ) {}

  /** With mail, an address that has an account gets the same reply, and its owner is told. */
  async register(
    { code, password, ...details }: RegisterDto,
    address: string | undefined,
  ): Promise<RegisteredDto> {
    await this.codes.check(code, address);
    await this.throttle.count(['registration', details.email, address]);
    const passwordHash = await hashNewPassword(password, 'password', details.username);
    const mustVerify = this.outbox.delivers;
    await this.database.transaction(async (tx) => {
      if (await tx.existsBy(User, { username: details.username })) throw taken('username');
      const owner = mustVerify && (await tx.findOneBy(User, { email: details.email }));
      if (owner) {
        return this.outbox.queue(tx, owner, {
          subject: 'Ya tienes una cuenta en el portal',
          paragraphs: [
            'Alguien ha intentado registrarse con tu dirección, que ya tiene cuenta. Si has sido tú, recupera el acceso.',
          ],
          action: { label: 'Recuperar el acceso', url: `${this.config.publicUrl}/forgot-password` },
        });
      }
      const { id, label, role, educationalCenterId } = await this.codes.use(tx, code);
      const emailStatus = mustVerify ? 'pending' : 'unverified';
      const account = {
        ...details,
        passwordHash,
        educationalCenterId,
        createdAt: this.clock.now(),
      };
      const userId = await createUser(tx, { ...account, emailStatus }, [role]);
      await this.audit.record(tx, { userId }, 'user.register', { subjectId: id, note: label });
      await this.events.emit(tx, new AccountOpened(userId, account.createdAt));
      if (mustVerify) await this.links.mail(tx, 'email_verification', { ...details, id: userId });
    });
    return { mustVerify };
  }

  async verifyEmail(token: string): Promise<void> {
    const { userId } = await this.links.find(this.database.manager, 'email_verification', token);
    await this.database.transaction(async (tx) => {
      const user = await lockAccount(tx, userId);
      const link = await this.links.use(tx, 'email_verification', token);
      await tx.update(User, user.id, { emailStatus: user.emailStatus, ...verifiedBy(link, user) });
      await this.audit.record(tx, { userId: user.id }, 'account.verify-email');
    });
  }

  /** The reply is the same whether or not the address has an account. */
  async resendVerification(email: string, address: string | undefined): Promise<void> {
    await this.throttle.count(['mail', email, address]);
    await this.database.transaction(async (tx) => {
      const user = await tx.findOneBy(User, {
        email,
        emailStatus: Not('verified'),
        username: Not(IsNull()),
        deactivatedAt: IsNull(),
      });
      if (user) await this.links.mail(tx, 'email_verification', user);
    });
  }
}
