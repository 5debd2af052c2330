import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AuditService } from '#audit/audit.service';
import { lockConvocatoria } from '#convocatorias/lock-convocatoria';
import { milestonesOf } from '#ejecucion/milestones';
import { executionNews } from '#ejecucion/news';
import { LedgerEntry, type PaymentKind } from '#model/ejecucion/ledger.entity';
import { ExecutionPlan } from '#model/ejecucion/plan.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { readCase } from '#model/proyectos/project-case';
import { Project } from '#model/proyectos/project.entity';
import { submittedIn } from '#model/proyectos/project.scope';
import { NoticesService } from '#notifications/notices.service';
import type { Actor } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { spelledDay } from '#platform/clock/days';
import { upsert } from '#platform/database/upsert';
import { conflict, found } from '#platform/http/api-error';
import { refuseWith } from '#platform/lifecycle/lifecycle';
import { requireSeen, type Seen } from '#platform/saves/seen';
import { formatEuros } from '#platform/text/spanish';
import { namesIn } from '#proyectos/content/content-view';
import { LedgerStandings } from './ledger-standings.service.js';
import { PaymentDto } from './ledger.dto.js';
import { standingEntries } from './ledger.js';
import { ledgersOf, ledgerStamp, type ProjectLedger } from './ledgers.js';
import {
  isSameTransfer,
  type Payment,
  type PaymentFacts,
  paymentKey,
  sameTransferFault,
  unlessBookkeeper,
  unlessPayable,
  unlessReversible,
} from './payment-rules.js';

const SUBJECTS: Record<PaymentKind, string> = {
  pago: 'Pago registrado',
  reintegro: 'Reintegro registrado',
};

export function paymentInWords({ kind, amount, day, reference }: Payment, center: string): string {
  const what =
    kind === 'pago' ? `Pago de ${formatEuros(amount)} a` : `Reintegro de ${formatEuros(amount)} de`;
  return `${what} ${center}, del ${spelledDay(day)}${reference && ` (${reference})`}.`;
}

/** Records money that has moved outside the portal. */
@Injectable()
export class PaymentsService {
  constructor(
    private readonly db: EntityManager,
    private readonly standings: LedgerStandings,
    private readonly notices: NoticesService,
    private readonly audit: AuditService,
    private readonly clock: Clock,
  ) {}

  record(
    actor: Actor,
    projectId: number,
    { reference = '', undue, ...input }: PaymentDto,
    seen?: Seen,
  ): Promise<void> {
    return this.onLedger(actor, projectId, async (tx, ledger) => {
      const payment = { ...input, reference };
      if (
        standingEntries(ledger.entries).some((entry) => paymentKey(entry) === paymentKey(payment))
      ) {
        // Only somebody who has that entry on screen can mean a second one.
        if (seen !== ledgerStamp(ledger)) return;
        throw conflict(
          'already_recorded',
          'Ese apunte ya está registrado. Si es otro igual, dale otra referencia.',
        );
      }
      requireSeen(seen, ledgerStamp(ledger), 'La cuenta del proyecto');
      const twin = standingEntries(ledger.entries).find((entry) => isSameTransfer(entry, payment));
      if (twin) throw conflict('already_recorded', sameTransferFault(twin));
      refuseWith(
        unlessPayable(ledger, payment, {
          ...(await this.factsOf(tx, actor, ledger.project)),
          undue,
        }),
      );
      await this.enter(tx, actor, ledger.project, [payment]);
      await this.settle(tx, actor, ledger.plan, [ledger.project]);
    });
  }

  reverse(actor: Actor, projectId: number, id: number, reason: string): Promise<void> {
    return this.onLedger(actor, projectId, async (tx, ledger) => {
      const entry = found(
        ledger.entries.find((one) => one.id === id),
        'el apunte',
      );
      refuseWith(unlessReversible(ledger, entry));
      await tx.insert(LedgerEntry, {
        ...entry,
        id: undefined,
        reversesId: id,
        reason,
        recordedById: actor.userId,
        recordedAt: actor.at,
      });
      const { name } = await tx.findOneByOrFail(EducationalCenter, { id: entry.centerId });
      const note = `${paymentInWords(entry, name)} Motivo: ${reason}`;
      await this.audit.onProject(tx, actor, 'payment.reverse', projectId, {
        note,
        details: { entryId: id },
      });
      await this.notices.toAuthors(
        tx,
        actor,
        executionNews(ledger.project, 'Apunte anulado', note),
      );
      await this.standings.settle(tx, actor, [ledger.project], 'reversal');
    });
  }

  async factsOf(db: EntityManager, actor: Actor, project: Project): Promise<PaymentFacts> {
    const { acceptedAt, endedAt } = await milestonesOf(db, project.id);
    return {
      today: this.clock.dayOf(actor.at),
      wasAccepted: acceptedAt !== null,
      requested: project.requestedAmount ?? 0,
      endedOn: endedAt && this.clock.dayOf(endedAt),
    };
  }

  /** Stores payments that have been checked, with one notice for them all. */
  async enter(
    tx: EntityManager,
    actor: Actor,
    project: Project,
    payments: readonly Payment[],
  ): Promise<void> {
    const names = await namesIn(
      tx,
      EducationalCenter,
      payments.map(({ centerId }) => centerId),
    );
    const notes: string[] = [];
    for (const payment of payments) {
      const { identifiers } = await tx.insert(LedgerEntry, {
        ...payment,
        projectId: project.id,
        recordedById: actor.userId,
        recordedAt: actor.at,
      });
      notes.push(paymentInWords(payment, names.get(payment.centerId) ?? ''));
      await this.audit.onProject(tx, actor, `payment.${payment.kind}`, project.id, {
        note: notes.at(-1),
        details: { entryId: identifiers[0]?.id as number },
      });
    }
    await this.notices.toAuthors(
      tx,
      actor,
      executionNews(project, SUBJECTS[payments[0]?.kind ?? 'pago'], notes.join('\n')),
    );
  }

  /** A call follows its payments from the first one on. The caller holds the call's lock. */
  async settle(
    tx: EntityManager,
    actor: Actor,
    plan: ExecutionPlan,
    paid: readonly Project[],
  ): Promise<void> {
    if (plan.followsPayments) return this.standings.settle(tx, actor, paid, 'entry');
    await upsert(tx, ExecutionPlan, { ...plan, followsPayments: true });
    await this.standings.settle(tx, actor, await submittedIn(tx, plan.convocatoriaId));
  }

  private onLedger(
    actor: Actor,
    projectId: number,
    work: (tx: EntityManager, ledger: ProjectLedger) => Promise<void>,
  ): Promise<void> {
    return this.db.transaction(async (tx) => {
      await lockConvocatoria(
        tx,
        actor,
        (await readCase(tx, actor, projectId)).project.convocatoriaId,
      );
      const { project, facts } = await readCase(tx, actor, projectId);
      refuseWith(unlessBookkeeper(facts, project.convocatoria));
      const [ledger] = await ledgersOf(tx, [project]);
      if (!ledger) throw conflict('invalid_state', 'El proyecto no ha aceptado ninguna ayuda.');
      await work(tx, ledger);
    });
  }
}
