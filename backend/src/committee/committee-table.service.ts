import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { maxWithMerits, readingTotal } from '#convocatorias/rubrics/score';
import { readingsDisagree } from '#convocatorias/rubrics/third-reading';
import { type Standing, standingsOf } from '#evaluations/standing';
import { committeesOf } from '#model/committee/committee.scope';
import { nextMeetingKind } from '#model/committee/meeting.entity';
import { RESOLVED_STAGES, UNRESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { ProjectType } from '#model/convocatorias/project-type.entity';
import { criteriaOf, isScored } from '#model/convocatorias/rubric';
import { Project } from '#model/proyectos/project.entity';
import type { Pool } from '#model/resoluciones/list-content';
import { type Actor, isStaff } from '#platform/access/actor';
import { groupedBy } from '#platform/grouped';
import { asAction, offeredIf } from '#platform/lifecycle/lifecycle';
import { stampOf } from '#platform/saves/seen';
import { isUnfunded } from '#platform/text/award-remarks';
import { sumOf } from '#platform/text/decimal';
import { flatMapInTurns } from '#platform/workers/in-turns';
import type { Entry } from '#resoluciones/ranking/convocatoria-table';
import { currentTable } from '#resoluciones/ranking/resolved-table';
import { CommitteeRefDto, CommitteeTableDto, TableRowDto, TableTypeDto } from './committee.dto.js';
import { accessTo, unlessOpenTo } from './access.js';
import { unlessManageable } from './committee.service.js';

/** The ranking with all that a committee weighs beside it. It names no evaluator, so it can go on a projector. */
@Injectable()
export class CommitteeTable {
  constructor(private readonly db: EntityManager) {}

  /** The calls on whose committee the actor sits. */
  async callsOf(actor: Actor): Promise<CommitteeRefDto[]> {
    const calls: CommitteeRefDto[] = [];
    for (const convocatoria of await committeesOf(this.db, actor.userId)
      .orderBy('convocatoria.closesAt', 'DESC')
      .getMany())
      calls.push({
        convocatoria: { id: convocatoria.id, name: convocatoria.title },
        open: asAction(await unlessOpenTo(this.db, actor, convocatoria)),
      });
    return calls;
  }

  /** Reads from one snapshot. */
  of(actor: Actor, convocatoriaId: number): Promise<CommitteeTableDto> {
    return this.db.transaction('REPEATABLE READ', async (tx) => {
      const { convocatoria, isBlind, readable } = await accessTo(tx, actor, convocatoriaId);
      const { heading, entries, unsettled } = await currentTable(tx, convocatoria, true);
      const projects = await readable(entries.map(({ project }) => project));
      const standings = new Map(
        (await standingsOf(tx, projects)).map((standing) => [standing.project.id, standing]),
      );
      const pending = new Map(unsettled.map(({ project, reasons }) => [project.id, reasons]));
      const ordered = inTableOrder(heading.pools, entries);
      const cuts = cutLines(ordered);
      const rows = await flatMapInTurns(ordered, (entry) => {
        const standing = standings.get(entry.project.id);
        if (!standing) return [];
        // What is pending may name a party, or another project's evaluator.
        const notes = [
          ...entry.row.notes,
          ...(isStaff(actor) ? (pending.get(entry.project.id) ?? []) : []),
        ];
        const row = { ...rowOf(entry, standing), notes, endsFunding: cuts.has(entry) };
        return [isBlind ? concealedRow(row, entry.project) : row];
      });
      const resolved = RESOLVED_STAGES.includes(convocatoria.stage);
      const meetingFor = nextMeetingKind(convocatoria);
      return {
        ...{
          resolved,
          rows,
          meetingFor,
          pools: heading.pools,
          allocationRule: heading.allocationRule,
        },
        convocatoria: { id: convocatoriaId, name: convocatoria.title },
        types: await typesOf(tx, convocatoriaId),
        withheld: entries.length - rows.length,
        committee: convocatoria.committee,

        decide: offeredIf(isStaff(actor) && UNRESOLVED_STAGES.includes(convocatoria.stage)),
        manage: isStaff(actor)
          ? asAction(await unlessManageable(tx, actor, convocatoria))
          : undefined,
        stamp: stampOf(convocatoria.committee),
      };
    });
  }
}

/** Pool by pool: the ranked by position, and then the others by score. Those with no pool come last. */
function inTableOrder(pools: readonly Pool[], entries: readonly Entry[]): Entry[] {
  const last = entries.length + 1;
  const poolOf = ({ row }: Entry): number =>
    row.score === null && row.awarded === 0 ? last : pools.findIndex(({ id }) => id === row.poolId);
  return entries.toSorted(
    (a, b) =>
      poolOf(a) - poolOf(b) ||
      (a.row.position ?? last) - (b.row.position ?? last) ||
      (b.row.score ?? 0) - (a.row.score ?? 0),
  );
}

/** The last entry of each pool that gets money or a place, if other scored ones follow it. */
function cutLines(ordered: readonly Entry[]): Set<Entry> {
  const scored = ordered.filter(({ row }) => row.score !== null);
  return new Set(
    [...groupedBy(scored, ({ row }) => row.poolId).values()].flatMap((inPool) => {
      const cut = inPool.findLast(
        ({ row }) => row.awarded > 0 || (row.outcome === 'concedido' && !isUnfunded(row)),
      );
      return cut && cut !== inPool.at(-1) ? [cut] : [];
    }),
  );
}

function rowOf(
  { project, row, detail }: Entry,
  { rubric: { definition }, sent }: Standing,
): Omit<TableRowDto, 'notes' | 'endsFunding'> {
  const {
    projectId,
    title,
    center,
    poolId,
    position,
    outcome,
    score,
    requested,
    eligible,
    committeeAmount,
    awarded,
  } = row;
  const { criteria, merits = [], committeeReason, conditions, creditLeft } = detail;
  const scored = score === null ? [] : sent;
  const readings = scored
    .map(({ scores }) => readingTotal(definition, scores))
    .sort((a, b) => a - b);
  return {
    ...{ projectId, title, center, poolId, position, outcome, score, readings },
    ...{ requested, eligible, committeeAmount, committeeReason, conditions, awarded, creditLeft },
    reference: `N.º ${row.registryNumber}`,
    typeId: project.projectTypeId,
    points: [
      ...criteria.flatMap((criterion) => criterion.score ?? []),
      ...merits.map(({ points }) => points),
    ],
    spread: Math.round(100 * ((readings.at(-1) ?? 0) - (readings[0] ?? 0))) / 100,
    disagree: readingsDisagree(
      definition,
      scored.filter(({ isThird }) => !isThird).map(({ scores }) => scores),
    ),
    comments: sumOf(criteria.map(({ comments }) => comments.length)),
  };
}

/** The staff's words on a project may name its people, so they go with its number and its centre. */
function concealedRow(row: TableRowDto, { alias }: Project): TableRowDto {
  return {
    ...row,
    reference: `Proyecto ${alias}`,
    center: '',
    committeeReason: undefined,
    conditions: undefined,
  };
}

async function typesOf(db: EntityManager, convocatoriaId: number): Promise<TableTypeDto[]> {
  const types = await db.find(ProjectType, {
    where: { convocatoriaId },
    relations: { rubric: true },
    order: { id: 'ASC' },
  });
  return types.map(({ id, name, rubric }) => {
    const criteria = rubric ? criteriaOf(rubric.definition).filter(isScored) : [];
    const merits = (rubric?.definition.merits ?? []).map((merit) => ({
      ...merit,
      title: `Mérito: ${merit.title}`,
      weight: 1,
    }));
    return {
      ...{ id, name },
      columns: [...criteria, ...merits].map(({ title, maxPoints, weight }) => ({
        title,
        maxPoints,
        weight,
      })),
      maxScore: rubric ? maxWithMerits(rubric.definition) : 0,
    };
  });
}
