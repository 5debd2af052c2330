import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { SignIn } from '#model/users/sign-in.entity';
import { openSignIns } from '#model/users/sign-in.scope';
import { asPerson } from '#model/users/user.entity';
import { usersHolding } from '#model/users/user.scope';
import type { Actor } from '#platform/access/actor';
import { PERMISSION_DESCRIPTIONS, rolesWith, type Permission } from '#platform/access/permissions';
import { byPrecedence, ROLES } from '#platform/access/roles';
import { Clock } from '#platform/clock/clock';
import { pageOf, whereMatches } from '#platform/database/queries';
import { found } from '#platform/http/api-error';
import type { SearchQueryDto } from '#platform/http/common.dto';
import type { MatrixDto, SessionPageDto } from './rbac.dto.js';
import { sessionView } from './session-view.js';

@Injectable()
export class AccessOverview {
  constructor(
    private readonly db: EntityManager,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  /** The matrix comes from the very table that the guard reads. */
  async matrix(): Promise<MatrixDto> {
    const counts = ROLES.map(async (role) => ({
      role,
      users: await usersHolding(this.db, [role]).getCount(),
    }));
    return {
      roles: await Promise.all(counts),
      permissions: Object.entries(PERMISSION_DESCRIPTIONS).map(([name, description]) => ({
        name,
        description,
        roles: byPrecedence(rolesWith(name as Permission)),
      })),
    };
  }

  async sessions(actor: Actor, filters: SearchQueryDto): Promise<SessionPageDto> {
    const query = openSignIns(this.db, this.clock.wallNow())
      .innerJoinAndSelect('signIn.user', 'user')
      .orderBy('signIn.lastActiveAt', 'DESC')
      .addOrderBy('signIn.id', 'DESC');
    whereMatches(
      query,
      ['user.firstName', 'user.lastName', 'user.username', 'signIn.address'],
      filters.q,
    );
    const { items, total } = await pageOf(query, filters);
    return {
      items: items.map((signIn) => ({
        ...sessionView(actor, signIn),
        user: asPerson(signIn.user),
      })),
      total,
    };
  }

  endSession(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async (tx) => {
      const { userId } = found(await tx.findOneBy(SignIn, { id }), 'la sesión');
      await tx.delete(SignIn, id);
      await this.audit.record(tx, actor, 'session.end', { subjectId: id, aboutId: userId });
    });
  }
}
