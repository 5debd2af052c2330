import { Injectable } from '@nestjs/common';
import { Any, EntityManager, type ObjectLiteral, type SelectQueryBuilder } from 'typeorm';
import type { NotifiedTerm } from '#deadlines/notified-term';
import { standingCertificates } from '#ejecucion/certificates/certificate-issuing.service';
import { DELIVERY_TERM } from '#ejecucion/deliveries/delivery-term';
import { FIGURE_LABELS } from '#ejecucion/money/ledger-columns';
import { planOf } from '#ejecucion/plan/stored-plan';
import { EJECUCION_WORK } from '#ejecucion/work';
import { visibleConvocatoria } from '#model/convocatorias/convocatoria.scope';
import { owedTermsIn } from '#model/deadlines/project-term.scope';
import { LedgerStanding } from '#model/ejecucion/ledger.entity';
import { ACCEPTED_STATUSES } from '#model/proyectos/project.lifecycle';
import { submittedIn } from '#model/proyectos/project.scope';
import { subsanacionIs } from '#model/status-sql';
import { SUBSANACION_RULES } from '#model/subsanaciones/subsanacion-kinds';
import { everyOpenSubsanacion } from '#model/subsanaciones/subsanacion.scope';
import type { Actor } from '#platform/access/actor';
import { manyInBatches } from '#platform/database/batches';
import { groupedBy } from '#platform/grouped';
import type { ExportColumn } from '#platform/tables/column-choice';
import { capitalised } from '#platform/text/spanish';
import { mapInTurns } from '#platform/workers/in-turns';
import { Steps } from '#work/step';
import { countdownOf } from '#work/term-keeper';
import type { Moment } from '#work/work';
import { CallExecutionDto, ExecutionRowDto } from './execution.dto.js';

const TERM_NAMES = { justificacion: 'Justificación', reintegro: 'Reintegro' };

export const executionColumns = (zone: string): ExportColumn<ExecutionRowDto>[] => [
  { key: 'registryNumber', header: 'Registro', type: 'number', value: (row) => row.registryNumber },
  { key: 'title', header: 'Proyecto', width: 45, value: (row) => row.title },
  { key: 'center', header: 'Centro', width: 35, value: (row) => row.center },
  { key: 'status', header: 'Estado', width: 14, value: (row) => capitalised(row.status) },
  { key: 'next', header: 'Lo siguiente', width: 30, value: (row) => row.next },
  {
    key: 'deadline',
    header: 'Fin de su plazo',
    type: 'instant',
    zone,
    value: (row) => row.nextTerm?.at,
  },
  { key: 'late', header: 'Con retraso', width: 30, value: (row) => row.late.join('; ') },
  { key: 'awaiting', header: 'Por decidir', width: 40, value: (row) => row.awaiting.join('; ') },
  { key: 'toPay', header: FIGURE_LABELS.toPay, type: 'money', value: (row) => row.toPay },
  { key: 'toRefund', header: FIGURE_LABELS.toRefund, type: 'money', value: (row) => row.toRefund },
];

/** Staff's view of a call in execution. What awaits a decision comes from the same queries as their tasks. */
@Injectable()
export class ExecutionOverview {
  constructor(
    private readonly db: EntityManager,
    private readonly steps: Steps,
  ) {}

  of(actor: Actor, convocatoriaId: number): Promise<CallExecutionDto> {
    return this.db.transaction('REPEATABLE READ', async (tx) => {
      await visibleConvocatoria(tx, actor, convocatoriaId);
      const moment = await this.steps.at(tx, actor.at);
      const all = await submittedIn(tx, convocatoriaId);
      const projectId = Any(all.map(({ id }) => id));
      const standings = new Map(
        (await tx.findBy(LedgerStanding, { projectId })).map((standing) => [
          standing.projectId,
          standing,
        ]),
      );
      const owed = groupedBy(await owedIn(tx, convocatoriaId), (one) => one.projectId);
      const awaited = groupedBy(await awaitedIn(moment, convocatoriaId), (one) => one.projectId);
      const shown = all.filter(
        ({ id, status }) => ACCEPTED_STATUSES.includes(status) || standings.get(id)?.toRefund,
      );
      const items = await mapInTurns(shown, (project): ExecutionRowDto => {
        const { id, title, status } = project;
        const due = (owed.get(id) ?? []).sort(
          (a, b) => Number(a.term.deadline) - Number(b.term.deadline),
        );
        const { toPay = 0, toRefund = 0 } = standings.get(id) ?? {};
        return {
          ...{ projectId: id, title, status, toPay, toRefund },
          registryNumber: project.registryNumber ?? 0,
          center: project.center?.name ?? '',
          next: due[0]?.name ?? null,
          nextTerm: due[0] ? countdownOf(due[0].term, project, moment) : null,
          late: due.filter(({ term }) => term.deadline < actor.at).map(({ name }) => name),
          awaiting: [...new Set(awaited.get(id)?.map(({ name }) => name))],
        };
      });
      return {
        items,
        total: items.length,
        followsPayments: (await planOf(tx, convocatoriaId)).followsPayments,
        certificates: await standingCertificates(tx).andWhere({ projectId }).getCount(),
      };
    });
  }
}

interface Named {
  projectId: number;
  name: string;
}

const IN_CALL = 'convocatoria.id = :convocatoriaId';

async function owedIn(
  db: EntityManager,
  convocatoriaId: number,
): Promise<(Named & { term: NotifiedTerm })[]> {
  const terms = await owedTermsIn(db, convocatoriaId, ['justificacion', 'reintegro']);
  const deliveries = await manyInBatches(
    DELIVERY_TERM.running(db).andWhere(IN_CALL, { convocatoriaId }),
  );
  const corrections = await manyInBatches(
    everyOpenSubsanacion(db).andWhere(`${IN_CALL} AND ${subsanacionIs('pendiente')}`, {
      convocatoriaId,
    }),
  );
  return [
    ...terms.map((term) => ({
      projectId: term.projectId,
      name: TERM_NAMES[term.kind as keyof typeof TERM_NAMES],
      term,
    })),
    ...deliveries.map((term) => ({
      projectId: term.projectId,
      name: term.status === 'devuelta' ? `Corregir «${term.title}»` : term.title,
      term,
    })),
    ...corrections.map((term) => ({
      projectId: term.projectId,
      name: `Subsanación: ${SUBSANACION_RULES[term.kind].label.toLowerCase()}`,
      term,
    })),
  ];
}

async function awaitedIn(moment: Moment, convocatoriaId: number): Promise<Named[]> {
  const { decide_change, review_delivery, review_justification, confirm_certificates } =
    EJECUCION_WORK;
  const found: Named[] = [];
  for (const work of [decide_change, review_delivery, review_justification, confirm_certificates]) {
    const query: SelectQueryBuilder<ObjectLiteral> = work.owed(moment);
    const rows = await query
      .andWhere(IN_CALL, { convocatoriaId })
      .select('project.id', 'id')
      .getRawMany<{ id: number }>();
    found.push(...rows.map(({ id }) => ({ projectId: id, name: work.label })));
  }
  return found;
}
