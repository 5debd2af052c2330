import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { AuditService } from '../audit/audit.service.js';
import { requireCenters } from '../model/master-records/references.js';
import { RoleAssignment, User } from '../model/users/user.entity.js';
import type { Actor } from '../platform/access/actor.js';
import { conflict, found } from '../platform/http/api-error.js';
import { AccessLinksService } from './access-links.service.js';
import { createUser } from './create-user.js';
import type { AcceptInvitationDto, InviteeDto } from './enrolment.dto.js';
import { hashPassword } from './passwords.js';
import { explainTaken } from './user-conflicts.js';
import { requireManages } from './user-management.rules.js';
import type { InvitationDto, InviteUserDto } from './user.dto.js';

@Injectable()
export class InvitationsService {
  constructor(
    private readonly database: DataSource,
    private readonly links: AccessLinksService,
    private readonly audit: AuditService,
  ) {}

  invite(actor: Actor, { roles, ...details }: InviteUserDto): Promise<InvitationDto> {
    requireManages(actor, roles);
    return this.database.transaction(async (tx) => {
      await requireCenters(tx, 'educationalCenterId', details.educationalCenterId);
      const userId = await createUser(tx, { ...details, createdAt: actor.at }, roles);
      return this.issue(tx, actor, userId);
    });
  }

  /** For a link that was lost or has expired. */
  renew(actor: Actor, userId: number): Promise<InvitationDto> {
    return this.database.transaction(async (tx) => {
      const user = await tx.findOne(User, {
        where: { id: userId },
        lock: { mode: 'for_no_key_update' },
      });
      const { username } = found(user, 'la cuenta');
      const assignments = await tx.findBy(RoleAssignment, { userId });
      requireManages(
        actor,
        assignments.map(({ role }) => role),
      );
      if (username) throw conflict('already_accepted', 'Esta persona ya aceptó su invitación.');
      return this.issue(tx, actor, userId);
    });
  }

  async describe(token: string): Promise<InviteeDto> {
    const db = this.database.manager;
    const { userId } = await this.links.find(db, 'invitation', token);
    const { firstName, email } = await db.findOneByOrFail(User, { id: userId as number });
    return { firstName, email };
  }

  /** Returns the account's id. */
  async accept({ token, username, password }: AcceptInvitationDto): Promise<number> {
    const link = await this.links.find(this.database.manager, 'invitation', token);
    const userId = link.userId as number;
    const passwordHash = await hashPassword(password);
    await this.database.transaction(async (tx) => {
      // The account's row first, as in renew(), so that the two cannot deadlock.
      await tx.update(User, userId, { username, passwordHash }).catch(explainTaken);
      await this.links.use(tx, 'invitation', token);
      await this.audit.record(tx, { userId }, 'user.accept-invitation', { subjectId: userId });
    });
    return userId;
  }

  private async issue(tx: EntityManager, actor: Actor, userId: number): Promise<InvitationDto> {
    await this.audit.record(tx, actor, 'user.invite', { subjectId: userId });
    return { userId, ...(await this.links.issue(tx, 'invitation', userId)) };
  }
}
