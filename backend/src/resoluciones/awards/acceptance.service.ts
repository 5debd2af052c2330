import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import type { NotifiedTerm } from '#deadlines/notified-term';
import { onCase, type ProjectCase } from '#model/proyectos/project-case';
import type { Project } from '#model/proyectos/project.entity';
import { PROJECT_LIFECYCLE } from '#model/proyectos/project.lifecycle';
import { unlessInCharge } from '#model/proyectos/project.rules';
import { impartialStaffIds } from '#model/proyectos/project.scope';
import { budgetTargetsOf } from '#model/proyectos/targets';
import { Award } from '#model/resoluciones/award.entity';
import { NoticesService } from '#notifications/notices.service';
import { FormalNotices } from '#official/notices/formal-notices.service';
import { NoticeOpenings } from '#official/notices/openings.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { spelledDay, spelledOut } from '#platform/clock/days';
import { DomainEvents } from '#platform/events/domain-events';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { PATHS } from '#platform/paths';
import type { Seen } from '#platform/saves/seen';
import { formatEuros } from '#platform/text/spanish';
import { versionOf, workingCopyOf } from '#proyectos/content/stored-content';
import { ProjectTransitions } from '#proyectos/project-transitions.service';
import { VersionsService } from '#proyectos/versions.service';
import { WorkingCopyService } from '#proyectos/working-copy.service';
import { awardInWords, conditionsInWords } from '#resoluciones/lists/list-words';
import { resultNews } from '#resoluciones/news';
import { eligibleBudgetOf, struckRemark } from '#resoluciones/ranking/eligible-budget';
import { RequestsService } from '#subsanaciones/request/requests.service';
import { SubsanacionTransitions } from '#subsanaciones/subsanacion-transitions.service';
import { projectTermKey } from '#work/project-term-work';
import { ProjectTerms } from '#work/project-terms.service';
import {
  budgetInForce,
  isOver,
  requireSeenAward,
  unlessLapsed,
  unlessReformulable,
} from './award-rules.js';
import { AwardAccepted, AwardChanged } from './award.events.js';

/** What becomes of one award. None of it can raise what the call has granted, so the project's lock is enough. */
@Injectable()
export class AcceptanceService {
  constructor(
    private readonly db: EntityManager,
    private readonly projects: ProjectTransitions,
    private readonly versions: VersionsService,
    private readonly workingCopy: WorkingCopyService,
    private readonly requesting: RequestsService,
    private readonly subsanaciones: SubsanacionTransitions,
    private readonly terms: ProjectTerms,
    private readonly notices: NoticesService,
    private readonly formal: FormalNotices,
    private readonly openings: NoticeOpenings,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  /** A late acceptance counts until a coordinador declares the lapse (article 73.3 of Ley 39/2015). */
  accept(actor: Actor, id: number, seen?: Seen): Promise<void> {
    return onCase(this.db, actor, id, async (tx, projectCase) => {
      const { project, facts } = projectCase;
      refuseWith(unlessInCharge(facts));
      // Accepting it again changes nothing, as long as it is the same amount that was seen.
      if (facts.status === 'aceptado')
        return requireSeenAward(tx, { ...project, status: 'concedido' }, seen);
      refuseWith(PROJECT_LIFECYCLE.refusal('aceptar', facts));
      await requireSeenAward(tx, project, seen);
      await this.openings.actedOn(tx, actor, id, projectTermKey('aceptacion', id));
      const late = isOver(actor, await this.terms.of(tx, id, 'aceptacion'));
      const { amount, conditions } = await tx.findOneByOrFail(Award, { projectId: id });
      const onConditions = conditions && `\n${conditionsInWords(conditions)}`;
      await this.projects.apply(tx, actor, projectCase, 'aceptar', {
        note:
          (amount > 0 ? formatEuros(amount) : 'Sin dotación económica') +
          (late ? ', fuera de plazo.' : '.') +
          onConditions,
      });

      const term = await this.openJustification(tx, actor, project);
      const next = term
        ? ` Hay que justificarla hasta el ${spelledOut(term.deadline, this.clock.zone)}.`
        : '';
      const news = resultNews(
        project,
        'Ayuda aceptada',
        `Queda aceptada ${awardInWords(amount)}.${next}${onConditions}`,
      );
      await this.notices.toAuthors(tx, actor, news);
      await this.fitBudget(tx, actor, projectCase);
      await this.events.emit(tx, new AwardAccepted(actor, id));
      await this.events.emit(tx, new AwardChanged(actor, id));
    });
  }

  renounce(actor: Actor, id: number, reason?: string, seen?: Seen): Promise<void> {
    return onCase(this.db, actor, id, async (tx, projectCase) => {
      const { project, facts } = projectCase;
      refuseWith(unlessInCharge(facts) ?? PROJECT_LIFECYCLE.refusal('renunciar', facts));
      await requireSeenAward(tx, project, seen);
      await this.openings.actedOn(tx, actor, id, projectTermKey('aceptacion', id));
      await this.projects.apply(tx, actor, projectCase, 'renunciar', { note: reason || undefined });
      const freed = await this.release(
        tx,
        actor,
        id,
        `Renunció el ${spelledDay(this.clock.dayOf(actor.at))}.`,
      );
      const wasWaiting = facts.status === 'reserva';
      const body = wasWaiting
        ? 'El proyecto sale de la lista de reserva.'
        : `Consta la renuncia a ${awardInWords(freed)}.`;
      await this.notices.toAuthors(tx, actor, resultNews(project, 'Renuncia registrada', body));
      // An approval with no funding frees neither credit nor a place.
      const freesNothing = freed === 0 && !project.projectType.noMoney;
      if (wasWaiting) return;
      await this.notices.notify(tx, actor.at, await impartialStaffIds(tx, project), {
        title: `Renuncia a una ayuda: ${project.title}`,
        body: `${freed > 0 ? `Quedan libres ${formatEuros(freed)}` : freesNothing ? 'No libera crédito' : 'Queda libre una plaza'} en «${project.convocatoria.title}».`,
        path: PATHS.gestion(project.convocatoriaId, 'ayudas'),
        role: 'coordinador',
      });
    });
  }

  /** A coordinador's express decision, never a job's. */
  lapse(actor: Actor, id: number, seen?: Seen): Promise<void> {
    return onCase(this.db, actor, id, async (tx, projectCase) => {
      const { project, facts } = projectCase;
      const term = await this.terms.of(tx, id, 'aceptacion');
      refuseWith(unlessLapsed(actor, facts, term));
      await requireSeenAward(tx, project, seen);
      const note = `El plazo para aceptar terminó el ${spelledOut(term?.deadline as Date, this.clock.zone)}.`;
      await this.projects.apply(tx, actor, projectCase, 'declarar_caducidad', { note });
      await this.release(tx, actor, id, 'No aceptó la ayuda en plazo.');
      const news = resultNews(project, 'La ayuda se da por renunciada', note);
      await this.formal.decision(tx, actor, news);
    });
  }

  /** Asks again, after a reformulation that was cancelled, rejected or left unanswered. */
  askReformulation(actor: Actor, id: number, seen?: Seen): Promise<void> {
    return onCase(this.db, actor, id, async (tx, projectCase) => {
      // This is checked before the budget is read, since a draft has none in force.
      refuseWith(unlessReformulable(projectCase.facts, true));
      await requireSeenAward(tx, projectCase.project, seen);
      const cap = (await tx.findOneBy(Award, { projectId: id }))?.amount ?? 0;
      const { lines, total, struck } = await budgetInForce(tx, projectCase);
      refuseWith(unlessReformulable(projectCase.facts, cap > 0 && total > cap));
      await this.requesting.reformulate(tx, actor, id, {
        cap,
        budget: lines,
        remark: struckRemark(struck),
      });
    });
  }

  /**
   * For an accepted project whose amount is new: a partial award asks for a budget that fits it
   * (article 27 of Ley 38/2003), and a whole one brings back the budget that was resolved.
   */
  async fitBudget(tx: EntityManager, actor: Actor, projectCase: ProjectCase): Promise<void> {
    const { id, versionInForceId } = projectCase.project;
    const { amount, versionId, decidedById } = await tx.findOneByOrFail(Award, { projectId: id });
    const resolved = await versionOf(tx, versionId);
    // What its authors have already rewritten is where the next reformulation starts.
    const rewritten = projectCase.facts.hasOpenSubsanacion && (await workingCopyOf(tx, id)).budget;
    await this.subsanaciones.dropOpen(tx, actor, id, 'Ha cambiado el importe de la ayuda.');

    // With no money there is nothing to fit a budget to.
    if (amount === 0) return;
    if ((await eligibleBudgetOf(tx, resolved)).total <= amount) {
      if (versionInForceId === versionId) return;
      await this.versions.putBudgetInForce(tx, resolved);
      const note = `La ayuda ya lo cubre, y no hace falta el reformulado. Los gastos se justifican según el de la versión ${resolved.number}.`;
      await this.audit.onProject(tx, actor, 'proyecto.restore-budget', id, { note });
      const news = resultNews(projectCase.project, 'Vuelve a regir tu presupuesto original', note);
      await this.notices.toAuthors(tx, actor, news);
      return this.workingCopy.revert(
        tx,
        resolved,
        budgetTargetsOf(resolved.formVersion.definition),
      );
    }
    const { lines, total, struck } = await budgetInForce(tx, projectCase);
    if (total !== amount)
      await this.requesting.reformulate(tx, actor, id, {
        cap: amount,
        budget: rewritten || lines,
        remark: struckRemark(struck),
        requestedById: decidedById,
      });
  }

  /** After a rectification it may already have a term. Nobody is given one that has ended. */
  private async openJustification(
    tx: EntityManager,
    actor: Actor,
    { id, convocatoria: { justificationDueOn, calendarId } }: Project,
  ): Promise<NotifiedTerm | null> {
    const earlier = await this.terms.of(tx, id, 'justificacion');
    if (earlier && !isOver(actor, earlier)) return earlier;
    if (!justificationDueOn && !earlier) return null;
    const term = await this.terms.untilOrLater(tx, actor.at, justificationDueOn, calendarId);
    await this.terms.open(tx, 'justificacion', [id], term);
    return term;
  }

  /** Returns the credit that it held. */
  private async release(
    tx: EntityManager,
    actor: Actor,
    projectId: number,
    remark: string,
  ): Promise<number> {
    const { amount } = await tx.findOneByOrFail(Award, { projectId });
    await tx.update(Award, projectId, { amount: 0, remark });
    await this.events.emit(tx, new AwardChanged(actor, projectId));
    return amount;
  }
}
