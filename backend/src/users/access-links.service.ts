import { Injectable } from '@nestjs/common';
import { MoreThan, type EntityManager } from 'typeorm';
import { AccessLink, type LinkPurpose } from '../model/users/access-link.entity.js';
import { Clock, daysAfter } from '../platform/clock/clock.js';
import { Config } from '../platform/config/config.js';
import { ApiError } from '../platform/http/api-error.js';
import { randomToken, sha256 } from '../platform/keys/digest.js';

const PURPOSES: Record<LinkPurpose, { path: string; days: number }> = {
  administrador: { path: '/instalar', days: 1 },
  invitation: { path: '/register', days: 14 },
};

export interface IssuedLink {
  url: string;
  expiresAt: Date;
}

@Injectable()
export class AccessLinksService {
  constructor(
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  /** A user's earlier link for the same purpose stops working. */
  async issue(tx: EntityManager, purpose: LinkPurpose, userId: number | null): Promise<IssuedLink> {
    const { path, days } = PURPOSES[purpose];
    const token = randomToken();
    const expiresAt = daysAfter(this.clock.wallNow(), days);
    if (userId !== null) await tx.delete(AccessLink, { purpose, userId });
    await tx.insert(AccessLink, { purpose, userId, tokenHash: sha256(token), expiresAt });
    return { url: `${this.config.publicUrl}${path}?token=${token}`, expiresAt };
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

  /** If the transaction fails, the link still works. */
  async use(tx: EntityManager, purpose: LinkPurpose, token: string): Promise<AccessLink> {
    const link = await this.find(tx, purpose, token);
    if (!(await tx.delete(AccessLink, link.id)).affected) throw spent();
    return link;
  }
}

function spent(): ApiError {
  return new ApiError(404, 'invalid_link', 'El enlace no es válido, ya se ha usado o ha caducado.');
}
