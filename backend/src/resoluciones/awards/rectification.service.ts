import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { lockConvocatoria } from '#convocatorias/lock-convocatoria';
import { readCase } from '#model/proyectos/project-case';
import type { Project } from '#model/proyectos/project.entity';
import { PROJECT_LIFECYCLE } from '#model/proyectos/project.lifecycle';
import { Award } from '#model/resoluciones/award.entity';
import { StruckLine } from '#model/resoluciones/struck-line.entity';
import { FormalNotices } from '#official/notices/formal-notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { spelledDay } from '#platform/clock/days';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict, invalidFields } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import type { Seen } from '#platform/saves/seen';
import { amountDue } from '#platform/text/award-remarks';
import { formatEuros } from '#platform/text/spanish';
import { withTaxIdsMasked } from '#platform/text/tax-id';
import { versionOf } from '#proyectos/content/stored-content';
import { requirePlacesFor } from '#proyectos/eligibility/eligibility';
import { ProjectTransitions } from '#proyectos/project-transitions.service';
import { conditionsInWords, OUTCOME_LABELS } from '#resoluciones/lists/list-words';
import { PublicationService } from '#resoluciones/lists/publication.service';
import { resultNews } from '#resoluciones/news';
import { eligibleBudgetOf } from '#resoluciones/ranking/eligible-budget';
import { poolIdOf } from '#resoluciones/ranking/pools';
import { outcomeOf } from '#resoluciones/ranking/resolved-table';
import { projectTermKey } from '#work/project-term-work';
import { requireSeenAward } from './award-rules.js';
import type { RectifyDto } from './award.dto.js';
import { AwardChanged, AwardRectified } from './award.events.js';
import { type CreditBook, creditBookOf } from './credit-book.js';
import { placesLeft } from './offers.js';
import { ReserveService, unlessAwarding } from './reserve.service.js';

@Injectable()
export class RectificationService {
  constructor(
    private readonly db: EntityManager,
    private readonly projects: ProjectTransitions,
    private readonly reserve: ReserveService,
    private readonly publication: PublicationService,
    private readonly formal: FormalNotices,
    private readonly events: DomainEvents,
    private readonly clock: Clock,
  ) {}

  /** Changes one decided project, within the credit, and publishes the list that says so. */
  rectify(
    actor: Actor,
    id: number,
    { outcome, amount: given, reason, conditions: reworded }: RectifyDto,
    seen?: Seen,
  ): Promise<void> {
    return this.db.transaction(async (tx) => {
      const convocatoria = await lockConvocatoria(
        tx,
        actor,
        (await readCase(tx, actor, id)).project.convocatoriaId,
      );
      const projectCase = await readCase(tx, actor, id);
      const { project, facts } = projectCase;
      refuseWith(
        PROJECT_LIFECYCLE.refusal('rectificar', facts) ??
          (await unlessAwarding(tx, actor, convocatoria)),
      );
      await requireSeenAward(tx, project, seen);

      const book = await creditBookOf(tx, convocatoria);
      const before = book.awards.get(id);
      const resolved = await versionOf(tx, before?.versionId ?? project.versionInForceId);
      if (outcome !== 'denegado' && (facts.status === 'excluido' || facts.status === 'desistido')) {
        if (project.endorsementGap)
          throw conflict(
            'endorsement_missing',
            `${project.endorsementGap} Regístralo o dispénsalo antes de rectificar.`,
          );
        await requirePlacesFor(tx, project, resolved.team);
      }
      // Its people have been free to join other teams meanwhile.
      if (outcome !== 'denegado' && (facts.status === 'denegado' || facts.status === 'renunciado'))
        await requirePlacesFor(tx, project, resolved.team);
      const eligible = (await eligibleBudgetOf(tx, resolved)).total;
      const committeeAmount = before?.committeeAmount ?? undefined;
      const due = amountDue({ eligible, committeeAmount });
      const amount = outcome === 'concedido' ? (given ?? due) : 0;
      const conditions = reworded ?? before?.conditions ?? '';
      if (
        outcome === outcomeOf(facts.status) &&
        facts.status !== 'incumplido' &&
        facts.status !== 'cerrado' &&
        amount === (before?.amount ?? 0) &&
        conditions === (before?.conditions ?? '')
      )
        throw invalidFields({ outcome: 'El proyecto ya tiene ese resultado.' });
      const isUnfunded = outcome === 'concedido' && (given ?? committeeAmount) === 0;
      if (
        outcome !== 'denegado' &&
        Math.max(amount, due) === 0 &&
        !isUnfunded &&
        !project.projectType.noMoney
      )
        throw invalidFields({
          amount: `${committeeAmount === 0 ? 'La comisión lo aprobó sin financiación' : 'Ninguno de sus gastos es subvencionable'}: concédele un importe.`,
        });
      if (amount > resolved.requestedAmount)
        throw invalidFields({
          amount: `No puede superar lo solicitado, ${formatEuros(resolved.requestedAmount)}.`,
        });
      if (outcome === 'concedido' && (amount > 0 || project.projectType.noMoney))
        requireRoom(book, project, amount);
      if (amount > eligible) await tx.delete(StruckLine, { projectId: id });

      const result = OUTCOME_LABELS[outcome] + (amount > 0 ? `, con ${formatEuros(amount)}` : '');
      const note = [
        `${result}. Motivo: ${reason}`,
        outcome !== 'denegado' && conditionsInWords(conditions),
      ]
        .filter(Boolean)
        .join('\n');
      await this.projects.apply(tx, actor, projectCase, 'rectificar', {
        outcome,
        note,
        columns: { exclusion: null },
      });
      await tx.save(Award, {
        projectId: id,
        position: before?.position ?? null,
        // An amount that a coordinador has set is not completed by a later offer.
        claim: outcome === 'concedido' ? amount : due,
        amount,
        conditions,
        // Going above the committee's amount, as an upheld appeal may, takes the place of its decision.
        committeeAmount: amount > (committeeAmount ?? -1) ? null : committeeAmount,
        givenBack: 0,
        versionId: resolved.id,
        decidedById: actor.userId,
        // Each later list repeats it, since it is why the row is what it is.
        remark: `Rectificado el ${spelledDay(this.clock.dayOf(actor.at))}. Motivo: ${withTaxIdsMasked(reason)}`,
        approvedAmount: null,
        closingNote: null,
      });
      const number = await this.publication.issue(tx, actor, convocatoria, {
        kind: 'definitiva',
        reason,
      });

      await this.formal.revoke(tx, actor.at, id, projectTermKey('aceptacion', id));
      const opens =
        outcome === 'concedido'
          ? await this.reserve.askForAcceptance(tx, actor, convocatoria, id)
          : undefined;
      const news = resultNews(
        project,
        'Resolución rectificada',
        `${note}\n\nConsta en la lista n.º ${number}.${opens ? ` ${opens.words}` : ''}`,
      );
      await this.formal.decision(tx, actor, news, opens);
      await this.events.emit(tx, new AwardRectified(actor, id));
      await this.events.emit(tx, new AwardChanged(actor, id));
    });
  }
}

function requireRoom(
  { holdings, pools, types, awards }: CreditBook,
  { id, projectTypeId }: Project,
  amount: number,
): void {
  const { credit = 0, awarded = 0 } =
    pools.find((pool) => pool.id === poolIdOf(types, projectTypeId)) ?? {};
  const free = credit - awarded + (awards.get(id)?.amount ?? 0);
  if (amount > free)
    throw conflict('over_credit', `Solo hay ${formatEuros(free)} de crédito para este proyecto.`);

  const others = holdings.filter(({ projectId }) => projectId !== id);
  if ((placesLeft(types, others).get(projectTypeId) ?? 1) <= 0)
    throw conflict('no_places', 'Su modalidad ya tiene el número máximo de ayudas.');
}
