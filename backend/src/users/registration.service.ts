import { Injectable } from '@nestjs/common';
import { EntityManager, IsNull, Not } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { readSettings } from '#model/settings/settings';
import { isOfDomains, isProved } from '#model/users/address';
import { User } from '#model/users/user.entity';
import { Outbox } from '#notifications/mail/outbox.service';
import { Clock } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { givingWay } from '#platform/database/giving-way';
import { DomainEvents } from '#platform/events/domain-events';
import { invalidFields } from '#platform/http/api-error';
import { eitherOf } from '#platform/text/spanish';
import { AccessLinksService } from './access-links.service.js';
import { lockAccount } from './account-changes.js';
import { AccountOpened } from './account.events.js';
import { Addresses } from './addresses.service.js';
import { RegistrationCodes } from './codes/registration-codes.service.js';
import { createUser } from './create-user.js';
import type { RegisterDto, RegisteredDto } from './enrolment.dto.js';
import { NewPasswords } from './new-passwords.service.js';
import { Throttle } from './throttle.service.js';
import { alreadyInvited, taken } from './user-conflicts.js';

const BY_DOMAIN = {
  id: undefined,
  label: 'Por el dominio de su correo',
  role: 'presentador',
  educationalCenterId: null,
} as const;

/** Registering with a code or by domain, and verifying an address. */
@Injectable()
export class RegistrationService {
  constructor(
    private readonly db: EntityManager,
    private readonly codes: RegistrationCodes,
    private readonly links: AccessLinksService,
    private readonly addresses: Addresses,
    private readonly outbox: Outbox,
    private readonly throttle: Throttle,
    private readonly passwords: NewPasswords,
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
    if (code === undefined) await this.admitByDomain(details.email, address);
    else await this.codes.check(code, address);
    await this.throttle.count(['registration', details.email, address]);
    const passwordHash = await this.passwords.hash(password, 'password', details.username);
    const mustVerify = this.outbox.delivers;
    await this.db.transaction(async (tx) => {
      if (await tx.existsBy(User, { username: details.username })) throw taken('username');
      const holder = await tx.findOneBy(User, { email: details.email, holdsEmail: true });
      if (holder && !mustVerify) throw holder.username ? taken('email') : alreadyInvited();
      // An address typed into a profile gets no reset link, so its owner must be able to register.
      if (holder && holder.emailStatus !== 'changed')
        return this.tellHolder(tx, holder, details.username);
      const { id, label, role, educationalCenterId } =
        code === undefined ? BY_DOMAIN : await this.codes.use(tx, code);
      const emailStatus = mustVerify ? 'pending' : 'unverified';
      const account = {
        ...details,
        passwordHash,
        educationalCenterId,
        holdsEmail: !holder,
        createdAt: this.clock.now(),
      };
      const userId = await createUser(tx, { ...account, emailStatus }, [role]);
      await this.audit.record(tx, { userId }, 'user.register', { subjectId: id, note: label });
      await this.events.emit(tx, new AccountOpened(userId, account.createdAt));
      if (mustVerify) await this.links.mailVerification(tx, { ...details, id: userId });
    });
    return { mustVerify };
  }

  /** Only a mailed link shows that the address is theirs, so a portal with no mail always asks for a code. */
  private async admitByDomain(email: string, address: string | undefined): Promise<void> {
    const domains = this.outbox.delivers ? (await readSettings(this.db)).registrationDomains : [];
    if (domains.length === 0)
      throw invalidFields({ code: '«Código de registro» es un dato obligatorio.' });
    if (!isOfDomains(email, domains))
      throw invalidFields({
        email: `Sin un código de registro, usa tu dirección de ${eitherOf(domains.map((domain) => `@${domain}`))}.`,
      });
    await this.throttle.count(['domain-registration', address]);
  }

  /**
   * The password is never kept: whoever typed it may not be the owner of the address, who would
   * then open an account that a stranger can enter. An invited person types it once more.
   */
  private async tellHolder(tx: EntityManager, holder: User, username: string): Promise<void> {
    if (!holder.username && !holder.deactivatedAt)
      return this.links.mail(tx, 'invitation', holder, {
        username,
        opening: `Has pedido registrarte como «${username}», y ya tenías una invitación. Para terminar, abre el enlace y escribe de nuevo tu contraseña: por seguridad, no la hemos guardado.`,
      });
    await this.outbox.queue(tx, holder, {
      subject: 'Ya tienes una cuenta en el portal',
      paragraphs: [
        'Alguien ha intentado registrarse con tu dirección, que ya tiene cuenta. El usuario y la contraseña que escribió no se han guardado. Si has sido tú, entra con los de siempre o recupera el acceso.',
      ],
      action: { label: 'Recuperar el acceso', url: `${this.config.publicUrl}/forgot-password` },
    });
  }

  async verifyEmail(token: string): Promise<void> {
    const { userId } = await this.links.find(this.db, 'email_verification', token);
    await givingWay(this.db, async (tx) => {
      const user = await lockAccount(tx, userId);
      const link = await this.links.use(tx, 'email_verification', token);
      await this.addresses.proveByLink(tx, user, link);
      await this.audit.record(tx, { userId: user.id }, 'account.verify-email');
    });
  }

  /** The reply is the same whether or not the address has an account. */
  async resendVerification(email: string, address: string | undefined): Promise<void> {
    await this.throttle.count(['mail', email, address]);
    await this.db.transaction(async (tx) => {
      const open = { email, username: Not(IsNull()), deactivatedAt: IsNull() };
      const users = await tx.findBy(User, [
        { ...open, holdsEmail: true, emailStatus: Not('verified') },
        { ...open, emailStatus: 'pending' },
      ]);
      const holder = await tx.findOneBy(User, { email, holdsEmail: true });
      // Once the address is proved, nobody else's registration can take it.
      for (const user of users)
        if (user.holdsEmail || !holder || !isProved(holder))
          await this.links.mailVerification(tx, user);
    });
  }
}
