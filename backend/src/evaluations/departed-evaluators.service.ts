import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type EntityManager, In } from 'typeorm';
import { UNRESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import {
  LIVE_EVALUATION_STATUSES,
  UNSENT_EVALUATION_STATUSES,
} from '#model/evaluations/evaluation.lifecycle';
import { lockProject } from '#model/proyectos/project-case';
import type { Project } from '#model/proyectos/project.entity';
import { hasStakeIn } from '#model/proyectos/project.scope';
import { staffIds } from '#model/users/user.scope';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { DomainEvents } from '#platform/events/domain-events';
import { groupedBy } from '#platform/grouped';
import { PATHS } from '#platform/paths';
import { counted } from '#platform/text/spanish';
import { AccountDeleted, AccountRestricted } from '#users/account.events';
import { EvaluationTransitions } from './evaluation-transitions.service.js';
import { canStillRead } from './reader-accounts.js';
import { ReleasedSeats } from './released-seats.service.js';

/** Frees the open seats of whoever can no longer evaluate. What they have sent still counts. */
@Injectable()
export class DepartedEvaluators implements OnModuleInit {
  constructor(
    private readonly events: DomainEvents,
    private readonly released: ReleasedSeats,
    private readonly notices: NoticesService,
    private readonly transitions: EvaluationTransitions,
  ) {}

  onModuleInit(): void {
    this.events.on(AccountDeleted, (tx, { actor }) => this.abstainFromAll(tx, actor));
    this.events.on(AccountRestricted, (tx, event) => this.releaseIfBarred(tx, event));
  }

  /** As with any abstention, what they had typed is erased. */
  private async abstainFromAll(tx: EntityManager, actor: Actor): Promise<void> {
    // The seats are theirs even if they have since lost the role.
    const evaluator: Actor = { ...actor, roles: ['evaluador'] };
    const closingReason = 'La persona evaluadora ha eliminado su cuenta.';
    await this.freeSeats(tx, actor, actor.userId, async (seat) => {
      if (!seat.publishedAt) return void (await tx.delete(Evaluation, seat.id));
      await this.transitions.apply(tx, evaluator, seat, 'abstenerse', {
        closingReason,
        scores: {},
        comments: {},
      });
    });
  }

  private async releaseIfBarred(
    tx: EntityManager,
    { actor, userId }: AccountRestricted,
  ): Promise<void> {
    if (await canStillRead(tx, userId)) return;
    const reason = 'La cuenta se ha desactivado, o ya no tiene el rol para evaluar.';
    await this.freeSeats(tx, actor, userId, (seat) =>
      this.released.release(tx, actor, seat.projectId, reason, ({ id }) => id === seat.id),
    );
  }

  /** Staff are told once for each call, so that they fill the seats. */
  private async freeSeats(
    tx: EntityManager,
    actor: Actor,
    evaluatorId: number,
    free: (seat: Evaluation) => Promise<void>,
  ): Promise<void> {
    const relations = { project: true };
    const unsent = { evaluatorId, status: In(UNSENT_EVALUATION_STATUSES) };
    const freed: Project[] = [];
    // Every project that they read is locked, since staff may be reopening one of their readings.
    const held = await tx.find(Evaluation, {
      where: {
        evaluatorId,
        status: In(LIVE_EVALUATION_STATUSES),
        project: { convocatoria: { stage: In(UNRESOLVED_STAGES) } },
      },
      relations,
      order: { projectId: 'ASC' },
    });
    for (const { id, project } of held) {
      await lockProject(tx, project);
      const seat = await tx.findOne(Evaluation, { where: { ...unsent, id }, relations });
      if (!seat) continue;
      await free(seat);
      if (seat.publishedAt) freed.push(project);
    }

    for (const [convocatoriaId, projects] of groupedBy(
      freed,
      ({ convocatoriaId }) => convocatoriaId,
    )) {
      // Staff with a stake in one of these projects are not told, or they could tell who was reading it.
      const told = (await staffIds(tx)).filter(
        (id) => !projects.some((project) => hasStakeIn(id, project)),
      );
      await this.notices.notify(tx, actor.at, told, {
        title: 'Hay puestos de evaluación sin cubrir',
        body: `Una persona ya no evalúa, y deja ${counted(projects.length, 'puesto libre', 'puestos libres')}.`,
        path: PATHS.assignment(convocatoriaId),
        role: 'coordinador',
      });
    }
  }
}
