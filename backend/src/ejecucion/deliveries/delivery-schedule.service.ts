import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Any, EntityManager, In, LessThan, Not } from 'typeorm';
import type { NotifiedTerm } from '#deadlines/notified-term';
import { executionNews } from '#ejecucion/news';
import { typePlanOf } from '#ejecucion/plan/stored-plan';
import { Delivery } from '#model/ejecucion/delivery.entity';
import { OWED_DELIVERY_STATUSES } from '#model/ejecucion/delivery.lifecycle';
import type { PlannedDelivery } from '#model/ejecucion/plan.entity';
import { Project } from '#model/proyectos/project.entity';
import { EXECUTING_STATUSES } from '#model/proyectos/project.lifecycle';
import { namedProject } from '#model/proyectos/project.scope';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { spelledOut } from '#platform/clock/days';
import { DomainEvents } from '#platform/events/domain-events';
import { AwardAccepted } from '#resoluciones/awards/award.events';
import { ProjectTerms } from '#work/project-terms.service';
import { TermMover } from '#work/term-mover.service';
import { listReviewers } from './delivery-case.js';
import { DELIVERY_TERM } from './delivery-term.js';

/** Gives each project in execution the deliveries of its type's plan, with their terms. Its callers hold the locks. */
@Injectable()
export class DeliverySchedule implements OnModuleInit {
  constructor(
    private readonly terms: ProjectTerms,
    private readonly mover: TermMover,
    private readonly notices: NoticesService,
    private readonly events: DomainEvents,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(AwardAccepted, async (tx, { actor, projectId }) => {
      const project = await namedProject(tx, projectId);
      await this.open(tx, actor, project, (await typePlanOf(tx, project.projectTypeId)).deliveries);
    });
  }

  /** `projects` are all those of the type whose plan has changed. */
  async replan(
    tx: EntityManager,
    actor: Actor,
    projects: readonly Project[],
    before: readonly PlannedDelivery[],
    after: readonly PlannedDelivery[],
  ): Promise<void> {
    const projectId = Any(projects.map(({ id }) => id));
    await tx.delete(Delivery, { projectId, key: Not(In(after.map(({ id }) => id))) });
    await listReviewers(
      tx,
      projects
        .filter(({ deliveryReviewerIds }) => deliveryReviewerIds.length > 0)
        .map(({ id }) => id),
    );
    for (const { id: key, title } of after)
      await tx.update(Delivery, { projectId, key }, { title });
    const added = after.filter(({ id }) => !before.some((old) => old.id === id));
    const moved = after.filter(({ id, dueOn }) =>
      before.some((old) => old.id === id && old.dueOn < dueOn),
    );
    for (const project of projects.filter(({ status }) => EXECUTING_STATUSES.includes(status))) {
      if (added.length > 0) await this.open(tx, actor, project, added);
      for (const { id: key, dueOn } of moved) {
        const term = this.terms.until(dueOn);
        const delivery = await tx.findOneBy(Delivery, {
          projectId: project.id,
          key,
          status: 'pendiente',
          deadline: LessThan(term.deadline),
        });
        if (delivery)
          await this.putOff(
            tx,
            actor,
            { ...delivery, project },
            term,
            'La convocatoria ha cambiado su día.',
          );
      }
    }
  }

  async putOff(
    tx: EntityManager,
    actor: Actor,
    delivery: Delivery,
    term: NotifiedTerm,
    reason: string,
  ): Promise<void> {
    await tx.update(Delivery, delivery.id, { fromAccess: false, ...term });
    await this.mover.announce(
      tx,
      actor,
      DELIVERY_TERM,
      { ...delivery, fromAccess: false, ...term },
      `Es «${delivery.title}». Motivo: ${reason}`,
    );
  }

  /** After a rectification the project may have them already. It keeps a term that is still running, unless the plan's is later. */
  private async open(
    tx: EntityManager,
    actor: Actor,
    project: Project,
    planned: readonly PlannedDelivery[],
  ): Promise<void> {
    const { id: projectId, convocatoria } = project;
    const told: string[] = [];
    for (const { id: key, title, dueOn } of planned) {
      const earlier = await tx.findOneBy(Delivery, { projectId, key });
      if (
        earlier &&
        (!OWED_DELIVERY_STATUSES.includes(earlier.status) ||
          (earlier.deadline >= actor.at && earlier.deadline >= this.terms.until(dueOn).deadline))
      )
        continue;
      const term = await this.terms.untilOrLater(tx, actor.at, dueOn, convocatoria.calendarId);
      await tx.save(Delivery, {
        status: 'pendiente' as const,
        ...earlier,
        ...term,
        fromAccess: false,
        projectId,
        key,
        title,
      });
      told.push(`«${title}», hasta el ${spelledOut(term.deadline, this.clock.zone)}.`);
    }
    if (told.length > 0)
      await this.notices.toAuthors(
        tx,
        actor,
        executionNews(project, 'Entregas que tienes que presentar', told.join('\n')),
      );
  }
}
