import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntityManager, In } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { milestonesOf } from '#ejecucion/milestones';
import { executionNews } from '#ejecucion/news';
import { planOf } from '#ejecucion/plan/stored-plan';
import { EndorsementAsking } from '#endorsements/asking.service';
import type { AuditAction } from '#model/audit/audit-actions';
import {
  type ChangeDetails,
  type OwnerChange,
  ProjectChange,
} from '#model/ejecucion/change.entity';
import { CHANGE_LIFECYCLE, type ChangeEvent } from '#model/ejecucion/change.lifecycle';
import { unlessExecuting } from '#model/ejecucion/delivery.lifecycle';
import { ExecutionPlan } from '#model/ejecucion/plan.entity';
import { casesOf, onCase, type ProjectCase } from '#model/proyectos/project-case';
import { namedProject } from '#model/proyectos/project.scope';
import { NoticesService } from '#notifications/notices.service';
import { FormalNotices } from '#official/notices/formal-notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict, found, invalidFields } from '#platform/http/api-error';
import { canonicalJson } from '#platform/keys/digest';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { LIMITS } from '#platform/limits';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { ProjectTransferred } from '#proyectos/project.events';
import { AwardChanged } from '#resoluciones/awards/award.events';
import { type ChangeCase, changeCaseOf } from './change-case.js';
import { ChangeEffects } from './change-effects.service.js';
import { changeRules } from './change-kinds.js';
import {
  endorsementsOfChanges,
  toChangeDto,
  unlessChangeable,
  unlessGrantable,
} from './change-views.js';
import { AskChangeDto } from './change.dto.js';
import { grantedChanges } from './granted-changes.js';
import { marginLeft } from './moved-budget.js';

const WITHIN_MARGIN = 'Dentro del margen de la convocatoria: no necesita autorización.';

/** Asks for, grants and refuses the dated changes of a funded project. */
@Injectable()
export class ChangesService implements OnModuleInit {
  constructor(
    private readonly db: EntityManager,
    private readonly effects: ChangeEffects,
    private readonly endorsements: EndorsementAsking,
    private readonly formal: FormalNotices,
    private readonly notices: NoticesService,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(AwardChanged, (tx, { actor, projectId }) =>
      this.lapseOutdated(tx, actor, projectId),
    );
    // Certificates follow who led on each day, however the project changed hands.
    this.events.on(ProjectTransferred, async (tx, { actor: { at }, project, ownerId, reason }) => {
      if (!(await milestonesOf(tx, project.id)).acceptedAt) return;
      const details: OwnerChange = {
        kind: 'responsable',
        formerOwnerId: project.ownerId,
        ownerId,
        firstDay: this.clock.dayOf(at),
      };
      const answer = 'Lo decidió la coordinación por su propia iniciativa.';
      await tx.save(ProjectChange, {
        projectId: project.id,
        details,
        reason,
        answer,
        status: 'concedido',
        askedAt: at,
        decidedAt: at,
      });
    });
  }

  caseOf(
    db: EntityManager,
    actor: Actor,
    projectCase: ProjectCase,
    changes: readonly ChangeDetails[] = [],
  ): Promise<ChangeCase> {
    return changeCaseOf(db, projectCase, changes, {
      zone: this.clock.zone,
      today: this.clock.dayOf(actor.at),
    });
  }

  ask(actor: Actor, projectId: number, input: AskChangeDto, seen?: Seen): Promise<void> {
    return onCase(this.db, actor, projectId, async (tx, projectCase) => {
      const { project } = projectCase;
      const plan = await planOf(tx, project.convocatoriaId);
      refuseWith(unlessChangeable(projectCase, plan, this.clock.dayOf(actor.at)));
      const rules = changeRules(input);
      const details = rules.read(input, await this.caseOf(tx, actor, projectCase));
      const earlier = await tx.find(ProjectChange, { where: { projectId }, order: { id: 'ASC' } });
      if (isRepeat(earlier, details, input.reason, seen)) return;
      requireSeen(seen, changesStamp(earlier), 'La lista de cambios');
      if (earlier.length >= LIMITS.changes)
        throw conflict(
          'limit_reached',
          `Un proyecto puede pedir ${LIMITS.changes} cambios como mucho.`,
        );

      const of = await this.caseOf(tx, actor, projectCase, [details]);
      const faults = rules.faults(details, of);
      if (Object.keys(faults).length > 0) throw invalidFields(faults);
      await this.effects.requirePossible(tx, project, details);
      const isWithinMargin =
        details.kind === 'presupuesto' &&
        details.from.centerId === details.to.centerId &&
        details.amount <= (await marginOf(tx, of, plan));
      const change = await tx.save(ProjectChange, {
        ...{ projectId, details, isWithinMargin, reason: input.reason, askedAt: actor.at },
        ...(isWithinMargin
          ? { status: 'concedido' as const, decidedAt: actor.at, answer: WITHIN_MARGIN }
          : { status: 'solicitado' as const }),
      });
      const summary = rules.summary(details, of);
      await this.record(
        tx,
        actor,
        'change.ask',
        change,
        summary,
        isWithinMargin ? WITHIN_MARGIN : `Motivo: ${input.reason}`,
      );
      if (isWithinMargin)
        return this.notices.toAuthors(
          tx,
          actor,
          executionNews(project, 'Presupuesto modificado', `${summary} ${WITHIN_MARGIN}`),
        );
      await this.endorsements.askAboutChange(tx, actor, project, {
        changeId: change.id,
        about: summary,
        centerIds: rules.touches(details, of),
        member: details.kind === 'equipo' ? details.joins : undefined,
      });
    });
  }

  grant(actor: Actor, projectId: number, id: number, answer = '', seen?: Seen): Promise<void> {
    return this.onChange(actor, projectId, id, async (tx, change, of) => {
      refuseWith(unlessGrantable(change, of, (await endorsementsOfChanges(tx, [id])).get(id)));
      requireSeen(seen, toChangeDto(change, of).stamp, 'El proyecto');
      await this.effects.requirePossible(tx, of.project, change.details);
      await this.decide(tx, actor, change, of, 'conceder', answer, 'Cambio concedido');
      await this.effects.bringAbout(tx, actor, of, change);
    });
  }

  refuse(actor: Actor, projectId: number, id: number, reason: string): Promise<void> {
    return this.onChange(actor, projectId, id, (tx, change, of) =>
      this.decide(tx, actor, change, of, 'denegar', reason, 'Cambio denegado'),
    );
  }

  withdraw(actor: Actor, projectId: number, id: number): Promise<void> {
    return this.onChange(actor, projectId, id, (tx, change, of) =>
      this.decide(tx, actor, change, of, 'retirar', ''),
    );
  }

  /** Requests end with the execution, and a move of money with the budget that it moved. */
  private async lapseOutdated(tx: EntityManager, actor: Actor, projectId: number): Promise<void> {
    const changes = await tx.findBy(ProjectChange, {
      projectId,
      status: In(['solicitado', 'concedido']),
    });
    if (changes.length === 0) return;
    const project = await namedProject(tx, projectId);
    for (const change of changes) {
      const { status, details } = change;
      const reason =
        details.kind === 'presupuesto' && details.versionId !== project.versionInForceId
          ? 'Ahora rige otro presupuesto.'
          : status === 'solicitado' && unlessExecuting(project.status)?.message;
      if (!reason) continue;
      const [projectCase] = (await casesOf(tx, actor, [project])) as [ProjectCase];
      await this.decide(
        tx,
        actor,
        change,
        await this.caseOf(tx, actor, projectCase, [details]),
        'decaer',
        reason,
        'Un cambio queda sin efecto',
      );
    }
  }

  /** The only writer of a change's status. With a `subject`, the authors are notified. */
  private async decide(
    tx: EntityManager,
    actor: Actor,
    change: ProjectChange,
    of: ChangeCase,
    event: ChangeEvent,
    answer: string,
    subject?: string,
  ): Promise<void> {
    const status = CHANGE_LIFECYCLE.next(event, { ...of.facts, status: change.status });
    await tx.update(ProjectChange, change.id, { status, answer, decidedAt: actor.at });
    await this.endorsements.closeChange(tx, actor.at, change.id);
    const summary = changeRules(change.details).summary(change.details, of);
    const why = answer && `Motivo: ${answer}`;
    await this.record(tx, actor, `change.${event}`, change, summary, why);
    if (subject)
      await this.formal.decision(
        tx,
        actor,
        executionNews(
          of.project,
          subject,
          [`${subject}: ${summary}`, why].filter(Boolean).join('\n'),
        ),
      );
  }

  /** A note cannot be erased, so it names no account. */
  private record(
    tx: EntityManager,
    actor: Actor,
    action: AuditAction,
    { id, projectId, details }: Pick<ProjectChange, 'id' | 'projectId' | 'details'>,
    summary: string,
    why: string,
  ): Promise<void> {
    const what = details.kind === 'responsable' ? 'Cambio de responsable.' : summary;
    return this.audit.record(tx, actor, action, {
      subjectId: id,
      projectId,
      note: `${what} ${why}`.trim(),
    });
  }

  private onChange(
    actor: Actor,
    projectId: number,
    id: number,
    work: (tx: EntityManager, change: ProjectChange, of: ChangeCase) => Promise<void>,
  ): Promise<void> {
    return onCase(this.db, actor, projectId, async (tx, projectCase) => {
      const change = found(await tx.findOneBy(ProjectChange, { id, projectId }), 'el cambio');
      await work(tx, change, await this.caseOf(tx, actor, projectCase, [change.details]));
    });
  }
}

export function changesStamp(changes: readonly ProjectChange[]): string {
  return stampOf(changes.map(({ id, status }) => [id, status]));
}

/** A request that is already waiting is not made twice, nor is a move within the margin that its sender has not seen yet. */
function isRepeat(
  earlier: readonly ProjectChange[],
  details: ChangeDetails,
  reason: string,
  seen: Seen,
): boolean {
  const isSame = (change: ProjectChange | undefined): boolean =>
    canonicalJson(change?.details ?? null) === canonicalJson(details);
  const last = earlier.at(-1);
  return (
    earlier.some((change) => change.status === 'solicitado' && isSame(change)) ||
    (Boolean(last?.isWithinMargin) &&
      last?.status === 'concedido' &&
      last.reason === reason &&
      isSame(last) &&
      seen !== changesStamp(earlier))
  );
}

export async function marginOf(
  db: EntityManager,
  { project: { id }, ledger }: ChangeCase,
  { freeMovePercent }: ExecutionPlan,
): Promise<number> {
  return marginLeft(
    ledger.awarded,
    freeMovePercent,
    (await grantedChanges(db, [id], 'presupuesto')).get(id) ?? [],
  );
}
