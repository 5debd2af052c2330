import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { lockConvocatoria } from '#convocatorias/lock-convocatoria';
import { termToldInWords } from '#deadlines/term-words';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { readCase } from '#model/proyectos/project-case';
import { notOwn } from '#model/proyectos/project.lifecycle';
import { Award } from '#model/resoluciones/award.entity';
import { FormalNotices, type NoticeTerm } from '#official/notices/formal-notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { spelledDay } from '#platform/clock/days';
import { DomainEvents } from '#platform/events/domain-events';
import { conflict } from '#platform/http/api-error';
import { digestOf } from '#platform/keys/digest';
import { type Refusal, refuseWith } from '#platform/lifecycle/lifecycle';
import { requireSeen, type Seen, stampOf } from '#platform/saves/seen';
import { formatEuros } from '#platform/text/spanish';
import { ProjectTransitions } from '#proyectos/project-transitions.service';
import { conditionsInWords } from '#resoluciones/lists/list-words';
import { resultNews } from '#resoluciones/news';
import { unlessImpartial } from '#model/proyectos/impartiality';
import { projectTermKey } from '#work/project-term-work';
import { ProjectTerms } from '#work/project-terms.service';
import { AcceptanceService } from './acceptance.service.js';
import { AwardChanged } from './award.events.js';
import { type CreditBook, creditBookOf } from './credit-book.js';
import type { Offer } from './offers.js';

export function offersDigest(offers: readonly Offer[]): string {
  return digestOf(offers.map(({ holding, added }) => [holding.projectId, added]));
}

/** Closing the reserve must not deny a project for which credit has just been freed. */
export function reserveStamp({
  holdings,
  offers,
}: Pick<CreditBook, 'holdings' | 'offers'>): string {
  const waiting = holdings.filter(({ status }) => status === 'reserva');
  return stampOf([waiting.map(({ projectId }) => projectId), offersDigest(offers)]);
}

export async function unlessAwarding(
  db: EntityManager,
  actor: Actor,
  { id, stage }: Convocatoria,
): Promise<Refusal> {
  if (stage === 'resuelta') return unlessImpartial(db, actor, id, 'decidir sobre estas ayudas');
  return conflict(
    'invalid_state',
    stage === 'archivada' ? 'La convocatoria está archivada.' : 'La convocatoria no está resuelta.',
  );
}

/** Hands out freed credit. It holds the call's lock, so no other command reads the credit meanwhile. */
@Injectable()
export class ReserveService {
  constructor(
    private readonly db: EntityManager,
    private readonly projects: ProjectTransitions,
    private readonly acceptance: AcceptanceService,
    private readonly terms: ProjectTerms,
    private readonly formal: FormalNotices,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  offer(actor: Actor, convocatoriaId: number, reviewed?: string): Promise<void> {
    return this.onConvocatoria(actor, convocatoriaId, async (tx, convocatoria) => {
      const { offers } = await creditBookOf(tx, convocatoria);
      if (offers.length === 0)
        throw conflict(
          'nothing_to_offer',
          'El crédito libre no alcanza para ningún proyecto de la reserva.',
        );
      if (reviewed && reviewed !== offersDigest(offers))
        throw conflict(
          'stale_version',
          'El crédito libre ha cambiado desde que lo revisaste: vuelve a revisarlo.',
        );
      for (const offer of offers) {
        await this.grant(tx, actor, convocatoria, offer);
        await this.events.emit(tx, new AwardChanged(actor, offer.holding.projectId));
      }
    });
  }

  close(actor: Actor, convocatoriaId: number, reason: string, seen?: Seen): Promise<void> {
    return this.onConvocatoria(actor, convocatoriaId, async (tx, convocatoria) => {
      const book = await creditBookOf(tx, convocatoria);
      const waiting = book.projects.filter(({ status }) => status === 'reserva');
      if (waiting.length === 0)
        throw conflict('invalid_state', 'No queda ningún proyecto en la reserva.');
      requireSeen(seen, reserveStamp(book), 'La lista de reserva');
      for (const project of waiting) {
        await this.projects.apply(
          tx,
          actor,
          await readCase(tx, actor, project.id),
          'cerrar_reserva',
          { note: reason },
        );
        await tx.update(Award, project.id, { remark: 'Se cerró la lista de reserva.' });
        const news = resultNews(
          project,
          'Se cierra la lista de reserva',
          `El proyecto queda denegado. Motivo: ${reason}`,
        );
        await this.formal.decision(tx, actor, news);
      }
    });
  }

  /** Opens the term to accept, and says in `words` when it ends. */
  async askForAcceptance(
    tx: EntityManager,
    actor: Actor,
    convocatoria: Convocatoria,
    projectId: number,
  ): Promise<NoticeTerm & { words: string }> {
    const term = await this.terms.ofNotice(tx, actor.at, convocatoria.acceptanceDays, convocatoria);
    await this.terms.open(tx, 'aceptacion', [projectId], term);
    return {
      key: projectTermKey('aceptacion', projectId),
      term,
      words: termToldInWords(term, 'aceptarla', this.clock.zone),
    };
  }

  private async grant(
    tx: EntityManager,
    actor: Actor,
    convocatoria: Convocatoria,
    { holding, added }: Offer,
  ): Promise<void> {
    const { projectId, status } = holding;
    const projectCase = await readCase(tx, actor, projectId);
    const { project, facts } = projectCase;
    refuseWith(notOwn(facts));
    const amount = holding.amount + added;
    const day = spelledDay(this.clock.dayOf(actor.at));
    const remark =
      status === 'reserva'
        ? `Concedida desde la reserva el ${day}.`
        : `Ampliada con crédito liberado el ${day}.`;
    await tx.update(Award, projectId, { amount, remark, givenBack: 0, decidedById: actor.userId });

    if (status === 'reserva') {
      await this.projects.apply(tx, actor, projectCase, 'ofrecer', {
        note: amount > 0 ? `${formatEuros(amount)}.` : undefined,
      });
      const offered =
        amount > 0
          ? `Se ha liberado crédito, y te corresponde una ayuda ${amount < holding.claim ? 'parcial ' : ''}de ${formatEuros(amount)}.`
          : 'Ha quedado libre una plaza, y le corresponde a tu proyecto.';
      const opens = await this.askForAcceptance(tx, actor, convocatoria, projectId);
      const { conditions } = await tx.findOneByOrFail(Award, { projectId });
      const values = {
        oferta: offered,
        condiciones: conditionsInWords(conditions),
        plazo: opens.words,
      };
      return this.formal.serve(
        tx,
        actor,
        resultNews(project, 'Te ofrecemos una ayuda', offered),
        { template: 'aviso_oferta', values },
        opens,
      );
    }
    const note = `La ayuda pasa de ${formatEuros(holding.amount)} a ${formatEuros(amount)}.`;
    await this.audit.onProject(tx, actor, 'proyecto.raise-award', projectId, { note });
    const news = resultNews(project, 'Tu ayuda aumenta', `Se ha liberado crédito. ${note}`);
    await this.formal.decision(tx, actor, news);
    if (status === 'aceptado') await this.acceptance.fitBudget(tx, actor, projectCase);
  }

  private onConvocatoria(
    actor: Actor,
    convocatoriaId: number,
    work: (tx: EntityManager, convocatoria: Convocatoria) => Promise<void>,
  ): Promise<void> {
    return this.db.transaction(async (tx) => {
      const convocatoria = await lockConvocatoria(tx, actor, convocatoriaId);
      refuseWith(await unlessAwarding(tx, actor, convocatoria));
      await work(tx, convocatoria);
    });
  }
}
