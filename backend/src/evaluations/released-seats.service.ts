import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type EntityManager, In } from 'typeorm';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { UNSENT_EVALUATION_STATUSES } from '#model/evaluations/evaluation.lifecycle';
import { hasStakeIn } from '#model/proyectos/project.scope';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { DomainEvents } from '#platform/events/domain-events';
import { PATHS } from '#platform/paths';
import { ParticipantsChanged, ProjectStopped } from '#proyectos/project.events';
import { EvaluationTransitions } from './evaluation-transitions.service.js';

/** Frees the unsent seats that events elsewhere leave with no point. What was sent stays. */
@Injectable()
export class ReleasedSeats implements OnModuleInit {
  constructor(
    private readonly events: DomainEvents,
    private readonly notices: NoticesService,
    private readonly transitions: EvaluationTransitions,
  ) {}

  onModuleInit(): void {
    this.events.on(ProjectStopped, (tx, { actor, projectId, reason }) =>
      this.release(tx, actor, projectId, reason, () => true),
    );
    this.events.on(ParticipantsChanged, (tx, { actor, projectId }) =>
      this.release(
        tx,
        actor,
        projectId,
        'La persona evaluadora figura ahora en el proyecto.',
        (seat) => hasStakeIn(seat.evaluatorId, seat.project),
      ),
    );
  }

  async release(
    tx: EntityManager,
    actor: Actor,
    projectId: number,
    closingReason: string,
    applies: (seat: Evaluation) => boolean,
  ): Promise<void> {
    const seats = await tx.find(Evaluation, {
      where: { projectId, status: In(UNSENT_EVALUATION_STATUSES) },
      relations: { project: true },
    });
    for (const seat of seats.filter(applies)) {
      if (!seat.publishedAt) {
        await tx.delete(Evaluation, seat.id);
        continue;
      }
      const entry = { aboutId: seat.evaluatorId };
      await this.transitions.apply(tx, actor, seat, 'decaer', { closingReason }, entry);
      await this.notices.notify(tx, actor.at, [seat.evaluatorId], {
        title: `Ya no tienes que evaluar: ${seat.project.title}`,
        body: closingReason,
        path: PATHS.dashboard,
        blindProjectId: projectId,
      });
    }
  }
}
