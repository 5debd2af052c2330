import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { AuditAction } from '#model/audit/audit-actions';
import { AuditEntry } from '#model/audit/audit-entry.entity';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { DomainEvents } from '#platform/events/domain-events';
import { Audited } from './audited.event.js';

export type AuditSubject = Partial<
  Pick<AuditEntry, 'subjectId' | 'aboutId' | 'projectId' | 'note' | 'details'>
>;

/** A null actor is the command line or a job. */
export type AuditActor = (Pick<Actor, 'userId'> & Partial<Actor>) | null;

@Injectable()
export class AuditService {
  constructor(
    private readonly clock: Clock,
    private readonly events: DomainEvents,
  ) {}

  /** Takes the command's transaction, so that the change and its entry stand or fall together. */
  async record(
    tx: EntityManager,
    actor: AuditActor,
    action: AuditAction,
    subject: AuditSubject = {},
  ): Promise<void> {
    const entry = {
      at: actor?.at ?? this.clock.now(),
      actorId: actor?.userId ?? null,
      role: actor?.actingAs ?? null,
      action,
      ...subject,
      ...(actor?.tokenId && { details: { ...subject.details, tokenId: actor.tokenId } }),
    };
    await tx.insert(AuditEntry, entry);
    await this.events.emit(tx, new Audited(entry));
  }

  /** For an action whose subject is the project itself. It shows in that project's history. */
  onProject(
    tx: EntityManager,
    actor: AuditActor,
    action: AuditAction,
    projectId: number,
    subject?: AuditSubject,
  ): Promise<void> {
    return this.record(tx, actor, action, { subjectId: projectId, projectId, ...subject });
  }
}
