import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import type { ChangeCase } from '#ejecucion/changes/change-case';
import { unlessBudgetMoves } from '#ejecucion/changes/change-kinds';
import {
  endorsementsOfChanges,
  toChangeDto,
  unlessChangeable,
} from '#ejecucion/changes/change-views';
import { ChangesService, changesStamp, marginOf } from '#ejecucion/changes/changes.service';
import { servesOn, stintKey } from '#ejecucion/changes/dated-team';
import { amountIn } from '#ejecucion/changes/moved-budget';
import { toDeliverySummary } from '#ejecucion/deliveries/delivery-views.service';
import { dayWithin, type Member } from '#ejecucion/hours/members';
import { balanceOf } from '#ejecucion/justification/balance';
import { justificationOf } from '#ejecucion/justification/justification-case';
import { BalanceDto } from '#ejecucion/justification/justification.dto';
import { milestonesOf } from '#ejecucion/milestones';
import { LedgerViews } from '#ejecucion/money/ledger-views.service';
import { draftOf } from '#filings/filings.service';
import { ProjectChange } from '#model/ejecucion/change.entity';
import { unlessExecuting } from '#model/ejecucion/delivery.lifecycle';
import { type ProjectCase, readCase } from '#model/proyectos/project-case';
import { ACCEPTED_STATUSES } from '#model/proyectos/project.lifecycle';
import { isAuthor, seesOutcomeOf } from '#model/proyectos/project.scope';
import { type Actor, isStaff } from '#platform/access/actor';
import type { Day } from '#platform/clock/days';
import { notFound } from '#platform/http/api-error';
import { offeredIf } from '#platform/lifecycle/lifecycle';
import { ProjectTerms } from '#work/project-terms.service';
import { ChangeChoicesDto, ExecutionDto, StintDto } from './execution.dto.js';

function presenceOf({ listed, hasAccepted }: Member, today: Day): StintDto['presence'] {
  if (listed.lastDay && listed.lastDay < today) return 'pasada';
  if (!hasAccepted) return 'sin_aceptar';
  return servesOn(listed, today) ? 'ahora' : 'futura';
}

/** A funded project's home for the year, for its authors, the staff and its reviewers. */
@Injectable()
export class ExecutionHome {
  constructor(
    private readonly db: EntityManager,
    private readonly changes: ChangesService,
    private readonly ledgers: LedgerViews,
    private readonly terms: ProjectTerms,
  ) {}

  /** Reads from one snapshot. */
  of(actor: Actor, projectId: number): Promise<ExecutionDto> {
    return this.db.transaction('REPEATABLE READ', async (tx) => {
      const projectCase = await readCase(tx, actor, projectId);
      const { project, facts, openSubsanacion } = projectCase;
      const { status, convocatoria } = project;
      if (!seesOutcomeOf(actor, project) || !(await milestonesOf(tx, projectId)).acceptedAt)
        throw notFound('la ejecución de ese proyecto');
      const changes = await tx.find(ProjectChange, { where: { projectId }, order: { id: 'ASC' } });
      const of = await this.changes.caseOf(
        tx,
        actor,
        projectCase,
        changes.map(({ details }) => details),
      );
      const { ledger, today } = of;
      const endorsements = await endorsementsOfChanges(
        tx,
        changes.map(({ id }) => id),
      );
      const describe = await this.terms.describer(tx, actor.at);
      const correction =
        openSubsanacion?.kind === 'justificacion' &&
        openSubsanacion.status === 'pendiente' &&
        openSubsanacion;
      const justificationTerm = status === 'aceptado' ? of.justificationTerm : correction;
      // Why somebody left a team is not for a corrector to read.
      const isInside = isStaff(actor) || isAuthor(actor, project);
      return {
        ...{ projectId, status },
        executionStartsOn: convocatoria.executionStartsOn,
        executionEndsOn: convocatoria.executionEndsOn,
        deliveries: of.deliveries.map((delivery) => toDeliverySummary(delivery, project, describe)),
        justificationTerm: justificationTerm
          ? describe(justificationTerm, convocatoria.calendarId)
          : null,
        team: of.team.map((member, index) => {
          const { listed, name, role, center } = member;
          const key = isInside ? stintKey(listed) : String(index);
          return {
            key,
            name,
            role,
            center,
            firstDay: listed.firstDay,
            lastDay: listed.lastDay,
            presence: presenceOf(member, dayWithin(convocatoria, today)),
          };
        }),
        balance: await balanceSeenBy(tx, actor, projectCase),
        money: await this.ledgers.ofProject(tx, actor, projectCase, ledger),
        changes: isInside
          ? changes
              .toReversed()
              .map((change) => toChangeDto(change, of, endorsements.get(change.id)))
          : [],
        askChange: offeredIf(
          isAuthor(actor, project) && !unlessExecuting(facts.status),
          unlessChangeable(projectCase, ledger.plan, today),
        ),
        choices: await choicesOf(tx, of, isInside),
        stamp: changesStamp(isInside ? changes : []),
      };
    });
  }
}

async function balanceSeenBy(
  db: EntityManager,
  actor: Actor,
  projectCase: ProjectCase,
): Promise<BalanceDto | null> {
  const { project } = projectCase;
  if (!ACCEPTED_STATUSES.includes(project.status)) return null;
  const { grant, inForce } = await justificationOf(db, projectCase);
  const draft =
    project.status === 'aceptado' && isAuthor(actor, project)
      ? await draftOf(db, { projectId: project.id, kind: 'justificacion' })
      : undefined;
  return balanceOf(grant, draft?.answers ?? inForce ?? {});
}

async function choicesOf(
  db: EntityManager,
  of: ChangeCase,
  isInside: boolean,
): Promise<ChangeChoicesDto> {
  const { form, project, ledger, centerNames, people } = of;
  const { budget, plan } = ledger;
  const sections = unlessBudgetMoves(of) ? [] : form.budgetSections;
  return {
    sections,
    centers: budget.centerIds.map((id) => ({ id, name: centerNames.get(id) ?? '' })),
    pots: budget.centerIds.flatMap((centerId) =>
      sections.map(({ id: sectionId }) => ({
        sectionId,
        centerId,
        amount: amountIn(budget, { sectionId, centerId }),
      })),
    ),
    marginLeft: await marginOf(db, of, plan),
    teamRoles: form.teamRoles,
    coauthors: isInside
      ? project.coauthorIds.map((id) => ({ id, name: people.get(id) ?? '' }))
      : [],
    changesUntil: plan.changesUntil,
  };
}
