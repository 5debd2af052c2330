import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { ApiToken } from '#model/users/api-token.entity';
import { asPerson } from '#model/users/user.entity';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { pageOf, whereMatches } from '#platform/database/queries';
import { found } from '#platform/http/api-error';
import type { SearchQueryDto } from '#platform/http/common.dto';
import { PATHS } from '#platform/paths';
import type { HeldTokenPageDto } from './rbac.dto.js';

/** Everyone's API tokens, as an administrador sees them. */
@Injectable()
export class TokenOversight {
  constructor(
    private readonly db: EntityManager,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  async list(filters: SearchQueryDto): Promise<HeldTokenPageDto> {
    const query = this.db
      .createQueryBuilder(ApiToken, 'token')
      .innerJoinAndSelect('token.user', 'user')
      .where('token.expiresAt > :now', { now: this.clock.wallNow() })
      .orderBy('token.id', 'DESC');
    whereMatches(
      query,
      ['user.firstName', 'user.lastName', 'user.username', 'token.name'],
      filters.q,
    );
    const { items, total } = await pageOf(query, filters);
    return {
      items: items.map(({ id, user, name, role, readOnly, createdAt, expiresAt, lastUsedAt }) => ({
        ...{ id, name, role, readOnly, createdAt, expiresAt, lastUsedAt },
        user: asPerson(user),
      })),
      total,
    };
  }

  revoke(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async (tx) => {
      const token = await tx.findOne(ApiToken, {
        where: { id },
        lock: { mode: 'pessimistic_write' },
      });
      const { userId, name } = found(token, 'el token');
      await tx.delete(ApiToken, id);
      // Its name stays out of the log, where deleting its owner's account could not erase it.
      await this.audit.record(tx, actor, 'token.withdraw', { subjectId: id, aboutId: userId });
      await this.notices.notify(tx, actor.at, [userId], {
        title: 'Un administrador ha revocado uno de tus tokens de API',
        body: `El token «${name}» ya no vale. El programa que lo usaba dejará de tener acceso.`,
        path: PATHS.dashboard,
      });
    });
  }
}
