import { Injectable, type OnModuleInit } from '@nestjs/common';
import { In, type EntityManager } from 'typeorm';
import { AuditService } from '../audit/audit.service.js';
import { Evaluation } from '../model/evaluations/evaluation.entity.js';
import { UNSENT_EVALUATION_STATUSES } from '../model/evaluations/evaluation.lifecycle.js';
import { lockProject } from '../model/proyectos/project-case.js';
import type { Actor } from '../platform/access/actor.js';
import { DomainEvents } from '../platform/events/domain-events.js';
import { AccountDeleted } from '../users/account-deleted.event.js';
import { transition } from './evaluation-transition.js';

/** When an account is deleted its open seats are freed. What it has sent still counts. */
@Injectable()
export class DepartedEvaluators implements OnModuleInit {
  constructor(
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
  ) {}

  onModuleInit(): void {
    this.events.on(AccountDeleted, (tx, event) => this.release(tx, event));
  }

  private async release(tx: EntityManager, { actor }: AccountDeleted): Promise<void> {
    // The seats are theirs even if they have since lost the role.
    const evaluator: Actor = { ...actor, roles: ['evaluador'] };
    const unsent = { evaluatorId: actor.userId, status: In(UNSENT_EVALUATION_STATUSES) };
    const closingReason = 'La persona evaluadora ha eliminado su cuenta.';
    for (const seat of await tx.find(Evaluation, {
      where: unsent,
      relations: { project: true },
      order: { projectId: 'ASC' },
    })) {
      await lockProject(tx, seat.project);
      if (!(await tx.existsBy(Evaluation, { ...unsent, id: seat.id }))) continue;
      await transition(tx, evaluator, seat, 'abstenerse', {
        closingReason,
        scores: {},
        comments: {},
      });
      await this.audit.record(tx, actor, 'evaluation.abstenerse', {
        subjectId: seat.id,
        projectId: seat.projectId,
        note: closingReason,
      });
    }
  }
}
