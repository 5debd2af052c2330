import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { alteredPartyKeys } from '#endorsements/parties';
import type { ProjectVersion } from '#model/proyectos/project-version.entity';
import { isAuthor } from '#model/proyectos/project.scope';
import { withTargets } from '#model/proyectos/targets';
import { hasTrait } from '#model/subsanaciones/subsanacion-kinds';
import {
  formUnder,
  type Subsanacion,
  targetsOfItems,
} from '#model/subsanaciones/subsanacion.entity';
import { SUBSANACION_LIFECYCLE } from '#model/subsanaciones/subsanacion.lifecycle';
import { NoticesService } from '#notifications/notices.service';
import { type Actor, isStaff } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { spelledOut } from '#platform/clock/days';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict, forbidden } from '#platform/http/api-error';
import { type Refusal, refuseWith } from '#platform/lifecycle/lifecycle';
import { requireVersion } from '#platform/saves/versioned-save';
import { problemsOf } from '#proyectos/content/content-rules';
import { formAfter } from '#proyectos/content/current-caps';
import { versionOf, workingCopyOf } from '#proyectos/content/stored-content';
import { groupedCode } from '#official/official-pdf';
import { requireEligible } from '#proyectos/eligibility/eligibility';
import { VersionsService } from '#proyectos/versions.service';
import { WorkingCopyService } from '#proyectos/working-copy.service';
import { BudgetReformulated } from './budget-reformulated.event.js';
import { waitingItems } from './request/last-subsanacion.js';
import { RequestsService } from './request/requests.service.js';
import { ownerNews } from './subsanacion-news.js';
import { SubsanacionTransitions } from './subsanacion-transitions.service.js';
import type { VerifySubsanacionDto } from './subsanacion.dto.js';
import { type Verdict, Verdicts } from './verdicts.service.js';

@Injectable()
export class AnswersService {
  constructor(
    private readonly db: EntityManager,
    private readonly versions: VersionsService,
    private readonly transitions: SubsanacionTransitions,
    private readonly workingCopy: WorkingCopyService,
    private readonly subsanaciones: RequestsService,
    private readonly verdicts: Verdicts,
    private readonly events: DomainEvents,
    private readonly notices: NoticesService,
    private readonly clock: Clock,
  ) {}

  /** Sends the version in force plus the requested targets alone. A late answer is taken, and marked. */
  respond(actor: Actor, id: number, reviewedVersion?: number): Promise<void> {
    return this.db.transaction(async (tx) => {
      const locked = await this.transitions.lock(tx, actor, id);
      const { subsanacion, facts } = locked;
      refuseWith(unlessOnContent(subsanacion));
      // The copy is locked once answered, so this can only be the same answer sent again.
      if (subsanacion.status === 'respondida' && isAuthor(actor, subsanacion.project)) return;
      refuseWith(SUBSANACION_LIFECYCLE.refusal('responder', facts));

      const copy = await workingCopyOf(tx, subsanacion.projectId);
      requireVersion(copy, reviewedVersion);
      const base = await versionOf(tx, subsanacion.baseVersionId);
      const content = withTargets(base, copy, targetsOfItems(subsanacion.items));
      // A reformulation answers to its award alone.
      const form = subsanacion.budgetCap
        ? base.formVersion.definition
        : await formAfter(tx, base, content);

      const answer = await this.versions.freeze(tx, actor, {
        projectId: subsanacion.projectId,
        formVersion: base.formVersion,
        content,
        cause: 'subsanacion',
        base,
        rules: formUnder(subsanacion, form),
      });
      if (!subsanacion.budgetCap)
        await requireEligible(tx, subsanacion.project, form, answer, base);
      await this.transitions.apply(tx, actor, locked, 'responder', {
        columns: { answerVersionId: answer.id, respondedAt: actor.at },
        note: facts.overdue ? 'Fuera de plazo.' : undefined,
      });
      const receipt = `Entró el ${spelledOut(actor.at, this.clock.zone)}${facts.overdue ? ', fuera de plazo' : ''}. El justificante está en el portal, y su código de verificación es ${groupedCode(answer.receiptCode)}.`;
      const news = ownerNews(id, subsanacion.project, 'Subsanación enviada', receipt);
      await this.notices.toAuthors(tx, actor, news);
    });
  }

  /** Only the accepted items enter the version in force. */
  verify(
    actor: Actor,
    id: number,
    { items: decisions, newRound }: VerifySubsanacionDto,
  ): Promise<void> {
    return this.db.transaction(async (tx) => {
      const locked = await this.transitions.lock(tx, actor, id);
      refuseWith(unlessOnContent(locked.subsanacion));
      if (newRound && !isStaff(actor))
        throw forbidden('forbidden', 'La nueva ronda la abre la coordinación.');
      const { subsanacion } = locked;
      const verdicts = await this.verdicts.record(tx, actor, locked, decisions);
      const accepted = verdicts.filter((verdict) => verdict.accepted);
      if (subsanacion.budgetCap)
        return this.settleBudget(tx, actor, subsanacion, verdicts, Boolean(newRound));

      if (accepted.length > 0) {
        const version = await this.versionWith(tx, actor, subsanacion, accepted);
        // A new member has had no place yet, and another project may have taken their last one.
        const base = await versionOf(tx, subsanacion.baseVersionId);
        await requireEligible(tx, subsanacion.project, await formAfter(tx, base), version, base);
        await this.versions.putInForce(tx, actor, version);
      }
      // Rejected text stays on record in the answer, and must not ride along with a later submission.
      const rejected = targetsOfItems(verdicts.filter((verdict) => !verdict.accepted));
      if (rejected.length > 0)
        await this.workingCopy.revert(
          tx,
          await versionOf(tx, subsanacion.baseVersionId),
          rejected.filter((target) => !targetsOfItems(accepted).includes(target)),
        );

      const left = newRound ? await waitingItems(tx, subsanacion.projectId) : [];
      if (left.length > 0) await this.subsanaciones.issue(tx, actor, subsanacion.projectId, left);
    });
  }

  /** A reformulation has one item. Another round starts from the budget that was rejected. */
  private async settleBudget(
    tx: EntityManager,
    actor: Actor,
    { projectId, answerVersionId, budgetCap }: Subsanacion,
    [verdict]: readonly Verdict[],
    newRound: boolean,
  ): Promise<void> {
    const answer = await versionOf(tx, answerVersionId);
    if (verdict?.accepted) {
      await this.versions.putBudgetInForce(tx, answer);
      await this.events.emit(tx, new BudgetReformulated(actor, projectId));
    } else if (newRound)
      await this.subsanaciones.reformulate(tx, actor, projectId, {
        cap: budgetCap as number,
        budget: answer.budget,
        remark: `La respuesta anterior no se aceptó: ${verdict?.verifierComment}`,
      });
  }

  private async versionWith(
    tx: EntityManager,
    actor: Actor,
    subsanacion: Subsanacion,
    accepted: readonly Verdict[],
  ): Promise<ProjectVersion> {
    const answer = await versionOf(tx, subsanacion.answerVersionId);
    if (accepted.length === subsanacion.items.length) return answer;
    const base = await versionOf(tx, subsanacion.baseVersionId);
    const content = withTargets(base, answer, targetsOfItems(accepted));
    const [problem] = problemsOf(await formAfter(tx, base, content), content, base);
    const altered = alteredPartyKeys(base, content).map((key) => `endorsement:${key}`);
    const carried = subsanacion.items.find(
      ({ target }) => altered.includes(target) && !accepted.some((item) => item.target === target),
    );
    if (carried)
      throw conflict(
        'inconsistent_verdicts',
        `Esos apartados se aceptan o se rechazan juntos: lo aceptado también cambia «${carried.label}».`,
      );
    if (problem) {
      throw conflict(
        'inconsistent_verdicts',
        `Esos apartados se aceptan o se rechazan juntos. ${problem.label}: ${problem.message}`,
      );
    }
    const { projectId, formVersion } = base;
    return this.versions.freeze(tx, actor, {
      projectId,
      formVersion,
      content,
      cause: 'verificacion',
      base,
    });
  }
}

function unlessOnContent(subsanacion: Subsanacion): Refusal {
  return hasTrait(subsanacion, 'changesApplication')
    ? undefined
    : conflict(
        'about_justification',
        'Esta subsanación se tramita en la justificación del proyecto.',
      );
}
