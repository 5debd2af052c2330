import type { EntityManager } from 'typeorm';
import { type Convocatoria, RESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { FUNDED_STATUSES, type ProjectStatus } from '#model/proyectos/project.lifecycle';
import type { Outcome } from '#model/resoluciones/list-content';
import { lastList } from '#model/resoluciones/list.scope';
import { ListEntry } from '#model/resoluciones/published-list.entity';
import { found } from '#platform/http/api-error';
import { creditBookOf } from '#resoluciones/awards/credit-book';
import {
  type ConvocatoriaTable,
  type Entry,
  headingOf,
  inListOrder,
  withDecision,
} from './convocatoria-table.js';
import { creditTermsOf, poolIdOf } from './pools.js';
import { scoredTable } from './scored-table.js';
import { storedEntries } from './stored-entries.js';

const RANKED: readonly Outcome[] = ['concedido', 'reserva', 'renunciado'];

export function outcomeOf(status: ProjectStatus): Outcome {
  return FUNDED_STATUSES.includes(status) ? 'concedido' : (status as Outcome);
}

/** The last final list, with what has happened to each award since. Nothing is scored again. */
export async function resolvedTable(
  db: EntityManager,
  convocatoria: Convocatoria,
): Promise<ConvocatoriaTable> {
  const list = found(await lastList(db, convocatoria.id, 'definitiva'), 'la resolución');
  const { projects, awards, pools, types } = await creditBookOf(db, convocatoria);
  const published = await storedEntries(db, list.id, projects, true);
  const listed = new Map(published.map((entry) => [entry.projectId, entry]));

  const entries = projects.map((project): Entry => {
    const { row, detail } = listed.get(project.id) as ListEntry;
    const award = awards.get(project.id);
    if (!award?.remark) return { project, row, detail };

    const outcome = outcomeOf(project.status);
    const overturned = row.position === null && RANKED.includes(outcome);
    const strikesLifted = award.claim > row.eligible;
    const changed: Entry = {
      project,
      row: {
        ...row,
        outcome,
        poolId: poolIdOf(types, project.projectTypeId),
        eligible: strikesLifted ? row.requested : row.eligible,
        awarded: award.amount,
        notes: overturned ? [] : row.notes,
        remark: award.remark,
      },
      detail: {
        ...detail,
        explanation: award.remark,
        creditLeft: null,
        struckLines: strikesLifted ? [] : detail.struckLines,
      },
    };
    if (outcome !== 'concedido' && outcome !== 'reserva')
      return withDecision(changed, { amount: null, conditions: '' });
    const { committeeAmount: amount, conditions } = award;
    // The committee's reason goes with its amount or, if it set none, with its conditions.
    const stands =
      amount !== null || (row.committeeAmount === undefined && conditions === detail.conditions);
    return withDecision(changed, {
      amount,
      conditions,
      reason: stands ? detail.committeeReason : undefined,
    });
  });
  return {
    heading: headingOf(convocatoria, pools, entries),
    entries: inListOrder(pools, entries),
    unsettled: [],
  };
}

/** The table under the call's own credit and rule, at whatever stage the call is. */
export async function currentTable(
  db: EntityManager,
  convocatoria: Convocatoria,
  withComments = false,
): Promise<ConvocatoriaTable> {
  if (RESOLVED_STAGES.includes(convocatoria.stage)) return resolvedTable(db, convocatoria);
  const terms = await creditTermsOf(db, convocatoria);
  return scoredTable(db, convocatoria, { terms, rule: convocatoria.allocationRule, withComments });
}
