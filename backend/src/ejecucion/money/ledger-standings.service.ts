import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Any, EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { termToldInWords } from '#deadlines/term-words';
import { executionNews } from '#ejecucion/news';
import { LedgerStanding } from '#model/ejecucion/ledger.entity';
import { headsOn } from '#model/master-records/center-head.entity';
import { Project } from '#model/proyectos/project.entity';
import { namedProject } from '#model/proyectos/project.scope';
import { NoticesService, type ProjectNews } from '#notifications/notices.service';
import { FormalNotices } from '#official/notices/formal-notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { upsert } from '#platform/database/upsert';
import { DomainEvents } from '#platform/events/domain-events';
import { PATHS } from '#platform/paths';
import { formatEuros } from '#platform/text/spanish';
import { AwardChanged } from '#resoluciones/awards/award.events';
import { projectTermKey } from '#work/project-term-work';
import { ProjectTerms } from '#work/project-terms.service';
import { linesOf } from './ledger-views.service.js';
import { LedgerLineDto } from './ledger.dto.js';
import { isSettled, totalFigures } from './ledger.js';
import { ledgersOf, type ProjectLedger } from './ledgers.js';

/** Keeps what each project has to be paid and to refund, and claims a refund as soon as it arises. */
@Injectable()
export class LedgerStandings implements OnModuleInit {
  constructor(
    private readonly terms: ProjectTerms,
    private readonly formal: FormalNotices,
    private readonly notices: NoticesService,
    private readonly events: DomainEvents,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(AwardChanged, async (tx, { actor, projectId }) =>
      this.settle(tx, actor, [await namedProject(tx, projectId)]),
    );
  }

  /** Every change to a ledger ends with this. The caller holds the projects' locks, or their call's. */
  async settle(
    tx: EntityManager,
    actor: Actor,
    projects: readonly Project[],
    cause: 'decision' | 'entry' | 'reversal' = 'decision',
  ): Promise<void> {
    const projectId = Any(projects.map(({ id }) => id));
    const before = new Map(
      (await tx.findBy(LedgerStanding, { projectId })).map((standing) => [
        standing.projectId,
        standing,
      ]),
    );
    const standings: LedgerStanding[] = [];
    for (const ledger of (await ledgersOf(tx, projects)).filter(
      ({ plan }) => plan.followsPayments,
    )) {
      const { project, lines } = ledger;
      const { toPay, toRefund } = totalFigures(lines);
      const debts = Object.fromEntries(lines.map((line) => [line.centerId, line.toRefund]));
      const { debts: owed = {}, claimed = {}, toRefund: total = 0 } = before.get(project.id) ?? {};
      // Undoing a refund that was recorded by mistake brings back its debt with the term that it had.
      const known = cause === 'reversal' ? claimed : owed;
      const hasGrown = lines.some((line) => line.toRefund > (known[line.centerId] ?? 0));
      standings.push({
        projectId: project.id,
        toPay,
        toRefund,
        debts,
        claimed: hasGrown || cause === 'decision' ? debts : claimed,
      });
      if (hasGrown) await this.claim(tx, actor, ledger);
      else if (total > 0 && toRefund === 0)
        await this.notices.toAuthors(tx, actor, clearedNews(project));
    }
    await tx.delete(LedgerStanding, { projectId });
    await upsert(tx, LedgerStanding, standings);
  }

  /** A debt that grows is claimed whole again, with a new term. */
  private async claim(tx: EntityManager, actor: Actor, ledger: ProjectLedger): Promise<void> {
    const { project, plan } = ledger;
    const debts = (await linesOf(tx, [ledger])).filter(({ toRefund }) => toRefund > 0);
    const inWords = ({ center, paid, refunded, toRefund }: LedgerLineDto): string =>
      `${center} tiene que reintegrar ${formatEuros(toRefund)}: ha cobrado ${formatEuros(paid - refunded)} y le corresponden ${formatEuros(paid - refunded - toRefund)}.`;
    const note = debts.map(inWords).join('\n');
    const term = await this.terms.ofNotice(tx, actor.at, plan.refundDays, project.convocatoria);
    await this.terms.open(tx, 'reintegro', [project.id], term);
    await this.audit.onProject(tx, null, 'payment.claim', project.id, { note });
    const how = plan.refundInstructions && `\n\nCómo se reintegra: ${plan.refundInstructions}`;
    const body = `${note}${how}\n\n${termToldInWords(term, 'devolverlo', this.clock.zone)}`;
    await this.formal.decision(
      tx,
      actor,
      executionNews(project, 'Hay un reintegro pendiente', body),
      { key: projectTermKey('reintegro', project.id), term },
    );
    for (const debt of debts) {
      const heads = await headsOn(tx, this.clock.dayOf(actor.at))
        .andWhere({ centerId: debt.centerId })
        .getMany();
      const news = {
        title: `Tu centro tiene un reintegro pendiente: ${project.title}`,
        body: `${inWords(debt)}${how}`,
        path: PATHS.myCenter,
      };
      await this.notices.notify(
        tx,
        actor.at,
        heads.map(({ userId }) => userId),
        news,
      );
    }
  }
}

function clearedNews(project: Project): ProjectNews {
  return isSettled(project.status)
    ? executionNews(
        project,
        'No queda nada por reintegrar',
        'El proyecto ya no tiene ningún reintegro pendiente.',
      )
    : executionNews(
        project,
        'Por ahora no hay que reintegrar',
        'Con la ayuda como está hoy, no hay nada que devolver. Se calculará de nuevo cuando se apruebe su justificación.',
      );
}
