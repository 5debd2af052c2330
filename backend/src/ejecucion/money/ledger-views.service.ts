import { Injectable } from '@nestjs/common';
import { Any, EntityManager } from 'typeorm';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import type { ProjectCase } from '#model/proyectos/project-case';
import { FUNDED_STATUSES } from '#model/proyectos/project.lifecycle';
import { submittedIn } from '#model/proyectos/project.scope';
import { type Actor, isStaff } from '#platform/access/actor';
import { offeredIf } from '#platform/lifecycle/lifecycle';
import { flatMapInTurns } from '#platform/workers/in-turns';
import { ProjectTerms } from '#work/project-terms.service';
import type { EntryRow } from './ledger-columns.js';
import { LedgerDto, LedgerLineDto, ProjectLedgerDto } from './ledger.dto.js';
import { isSettled, totalFigures } from './ledger.js';
import { ledgersOf, ledgerStamp, type ProjectLedger } from './ledgers.js';
import { unlessBookkeeper, unlessReversible } from './payment-rules.js';

export async function centersOf(
  db: EntityManager,
  ledgers: readonly ProjectLedger[],
): Promise<Map<number, EducationalCenter>> {
  const centers = await db.findBy(EducationalCenter, {
    id: Any([...new Set(ledgers.flatMap(({ budget }) => budget.centerIds))]),
  });
  return new Map(centers.map((center) => [center.id, center]));
}

export async function linesOf(
  db: EntityManager,
  ledgers: readonly ProjectLedger[],
): Promise<LedgerLineDto[]> {
  const centers = await centersOf(db, ledgers);
  return flatMapInTurns(
    ledgers,
    ({ project: { id: projectId, registryNumber, title, status }, lines }) =>
      lines.map((line) => {
        const { code: centerCode, name: center } = centers.get(line.centerId) as EducationalCenter;
        return {
          projectId,
          registryNumber: registryNumber ?? 0,
          title,
          status,
          centerCode,
          center,
          ...line,
        };
      }),
  );
}

@Injectable()
export class LedgerViews {
  constructor(
    private readonly db: EntityManager,
    private readonly terms: ProjectTerms,
  ) {}

  /** Reads from one snapshot. */
  ofConvocatoria(actor: Actor, convocatoriaId: number): Promise<LedgerDto> {
    return this.db.transaction('REPEATABLE READ', async (tx) => {
      await visibleConvocatoria(tx, actor, convocatoriaId);
      const items = await linesOf(tx, await ledgersOf(tx, await submittedIn(tx, convocatoriaId)));
      return { items, total: items.length, sums: totalFigures(items) };
    });
  }

  /** Every entry of a call, reversals included, in the order in which they were recorded. */
  async entriesOf(actor: Actor, convocatoriaId: number): Promise<EntryRow[]> {
    await visibleConvocatoria(this.db, actor, convocatoriaId);
    const ledgers = await ledgersOf(this.db, await submittedIn(this.db, convocatoriaId));
    const centers = await centersOf(this.db, ledgers);
    return ledgers
      .flatMap(({ project, entries }) =>
        entries.map((entry) => ({
          project,
          entry,
          center: centers.get(entry.centerId) as EducationalCenter,
        })),
      )
      .sort((a, b) => a.entry.id - b.entry.id);
  }

  async ofProject(
    db: EntityManager,
    actor: Actor,
    { facts }: ProjectCase,
    ledger: ProjectLedger,
  ): Promise<ProjectLedgerDto> {
    const { project, plan, entries } = ledger;
    const centers = await centersOf(db, [ledger]);
    const sums = totalFigures(ledger.lines);
    const term = sums.toRefund > 0 && (await this.terms.of(db, project.id, 'reintegro'));
    const keeps = isStaff(actor) && plan.followsPayments;
    const barred = unlessBookkeeper(facts, project.convocatoria);
    return {
      sums,
      followsPayments: plan.followsPayments,
      settled: isSettled(project.status),
      lines: await linesOf(db, [ledger]),
      entries: entries
        .filter(({ reversesId }) => reversesId === null)
        .map((entry) => {
          const { id, centerId, kind, amount, day, reference } = entry;
          const reversedBecause =
            entries.find(({ reversesId }) => reversesId === id)?.reason ?? null;
          return {
            ...{ id, kind, amount, day, reference, reversedBecause },
            center: { id: centerId, name: centers.get(centerId)?.name ?? '' },
            reverse: offeredIf(
              keeps && !barred && reversedBecause === null,
              unlessReversible(ledger, entry),
            ),
          };
        }),
      refundInstructions: plan.refundInstructions,
      refundTerm: term
        ? (await this.terms.describer(db, actor.at))(term, project.convocatoria.calendarId)
        : null,
      record: offeredIf(
        keeps &&
          (ledger.lines.length > 0 ||
            (!FUNDED_STATUSES.includes(project.status) && Boolean(project.requestedAmount))),
        barred,
      ),
      stamp: ledgerStamp(ledger),
    };
  }
}
