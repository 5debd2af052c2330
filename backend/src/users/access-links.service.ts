import { Injectable } from '@nestjs/common';
import { MoreThan, type EntityManager } from 'typeorm';
import { AccessLink, type LinkPurpose } from '#model/users/access-link.entity';
import { fullName, type User } from '#model/users/user.entity';
import { Outbox, type Addressee } from '#notifications/mail/outbox.service';
import { Clock } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { ApiError } from '#platform/http/api-error';
import { randomToken, sha256 } from '#platform/keys/digest';
import { PATHS } from '#platform/paths';

const HOUR_MS = 3_600_000;

const PURPOSES: Record<LinkPurpose, { path: string; hours: number }> = {
  administrador: { path: PATHS.install, hours: 24 },
  invitation: { path: PATHS.register, hours: 14 * 24 },
  password_reset: { path: PATHS.resetPassword, hours: 1 },
  email_verification: { path: PATHS.verifyEmail, hours: 48 },
};

const LETTERS = {
  invitation: {
    subject: 'Te han invitado al portal',
    text: 'Tienes una cuenta esperándote. Elige tu usuario y tu contraseña en los próximos 14 días.',
    label: 'Activar mi cuenta',
  },
  password_reset: {
    subject: 'Restablece tu contraseña',
    text: 'Alguien ha pedido restablecer tu contraseña. El enlace vale durante una hora. Si no has sido tú, no hagas nada.',
    label: 'Elegir otra contraseña',
  },
  email_verification: {
    subject: 'Verifica tu correo electrónico',
    text: 'Confirma que esta dirección es tuya. El enlace vale durante 48 horas. Si no lo has pedido tú, no hagas nada.',
    label: 'Verificar mi correo',
  },
};

export interface IssuedLink {
  url: string;
  expiresAt: Date;
}

type Holder = Partial<Pick<AccessLink, 'userId' | 'issuedById' | 'sentTo' | 'username'>>;

@Injectable()
export class AccessLinksService {
  constructor(
    private readonly outbox: Outbox,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  /** A link to hand over. It proves nothing about the user's address. */
  async issue(tx: EntityManager, purpose: LinkPurpose, holder: Holder = {}): Promise<IssuedLink> {
    const { path, hours } = PURPOSES[purpose];
    const token = randomToken();
    const expiresAt = new Date(this.clock.wallNow().getTime() + hours * HOUR_MS);
    await tx.insert(AccessLink, { ...holder, purpose, tokenHash: sha256(token), expiresAt });
    return { url: `${this.config.publicUrl}${path}?token=${token}`, expiresAt };
  }

  /** A link that only the user's mailbox gets, so that using it verifies the address. */
  async mail(
    tx: EntityManager,
    purpose: keyof typeof LETTERS,
    user: Addressee,
    { opening, ...holder }: Pick<Holder, 'issuedById' | 'username'> & { opening?: string } = {},
  ): Promise<void> {
    const { subject, text, label } = LETTERS[purpose];
    const { url, expiresAt } = await this.issue(tx, purpose, {
      userId: user.id,
      sentTo: user.email,
      ...holder,
    });
    await this.outbox.queue(tx, user, {
      subject,
      paragraphs: opening ? [opening, text] : [text],
      action: { label, url },
      linkExpiresAt: expiresAt,
    });
  }

  /** It names the account, so that nobody proves their address for someone else by a careless click. */
  mailVerification(
    tx: EntityManager,
    user: Addressee & Pick<User, 'username' | 'lastName'>,
  ): Promise<void> {
    return this.mail(tx, 'email_verification', user, {
      opening: `La cuenta «${user.username}», a nombre de ${fullName(user)}, dice tener esta dirección. No sigas si esa cuenta no es tuya.`,
    });
  }

  async find(db: EntityManager, purpose: LinkPurpose, token: string): Promise<AccessLink> {
    const link = await db.findOneBy(AccessLink, {
      purpose,
      tokenHash: sha256(token),
      expiresAt: MoreThan(this.clock.wallNow()),
    });
    if (!link) throw spent();
    return link;
  }

  /** Its user's other links for the same purpose go with it. If the transaction fails, all still work. */
  async use(tx: EntityManager, purpose: LinkPurpose, token: string): Promise<AccessLink> {
    const link = await this.find(tx, purpose, token);
    if (!(await tx.delete(AccessLink, link.id)).affected) throw spent();
    if (link.userId !== null) await tx.delete(AccessLink, { purpose, userId: link.userId });
    return link;
  }
}

function spent(): ApiError {
  return new ApiError(404, 'invalid_link', 'El enlace no es válido, ya se ha usado o ha caducado.');
}
