import { type EntityManager, In } from 'typeorm';
import { projectsWithAlterations } from '#evaluations/oversight/tampering';
import { CommitteeMeeting } from '#model/committee/meeting.entity';
import type { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { ReadingWaiver } from '#model/evaluations/reading-waiver.entity';
import { Alegacion } from '#model/resoluciones/alegacion.entity';
import type { ListKind, ListMinutes } from '#model/resoluciones/list-content';
import { lastList } from '#model/resoluciones/list.scope';
import type { CallPapers } from '#official/papers.service';
import { digestInTurns } from '#platform/keys/digest';
import type { Keys } from '#platform/keys/keys';
import { withTaxIdsMasked } from '#platform/text/tax-id';
import { withTexts } from '#platform/text/tidy';
import { mapInTurns } from '#platform/workers/in-turns';
import {
  admissionTable,
  type ConvocatoriaTable,
  type Entry,
  inListOrder,
} from '#resoluciones/ranking/convocatoria-table';
import { transfersInWords } from '#resoluciones/ranking/credit-transfers.service';
import { creditTermsOf } from '#resoluciones/ranking/pools';
import { currentTable } from '#resoluciones/ranking/resolved-table';

/** A list as it would be published now. */
export interface ListDraft extends ConvocatoriaTable {
  kind: ListKind;
  minutes: ListMinutes;
  digest: string;
}

const ALTERED = 'Una de sus evaluaciones se ha alterado fuera del portal: reábrela o anúlala.';

/** As the ranking has it, and held up too by any reading that is not what its evaluator sent. */
export async function tableToPublish(
  db: EntityManager,
  keys: Keys,
  convocatoria: Convocatoria,
  withComments = false,
): Promise<ConvocatoriaTable> {
  const table = await currentTable(db, convocatoria, withComments);
  const altered = await projectsWithAlterations(db, keys, convocatoria.id);
  if (altered.size === 0) return table;
  const pendingOf = reasonsByProject(table);
  const unsettled = table.entries.flatMap(({ project }) => {
    const pending = pendingOf.get(project.id) ?? [];
    const reasons = altered.has(project.id) ? [...pending, ALTERED] : pending;
    return reasons.length > 0 ? [{ project, reasons }] : [];
  });
  return { ...table, unsettled };
}

export async function draftList(
  db: EntityManager,
  keys: Keys,
  convocatoria: Convocatoria,
  kind: ListKind,
  { stationery, values, templateOf }: CallPapers,
): Promise<ListDraft> {
  const table =
    kind === 'admision'
      ? await admissionTable(db, convocatoria)
      : await tableToPublish(db, keys, convocatoria, true);
  const answered = kind === 'definitiva' ? await answeredIn(db, convocatoria) : [];
  const recorded =
    kind === 'admision'
      ? null
      : await db.findOneBy(CommitteeMeeting, { convocatoriaId: convocatoria.id, kind });
  const earlier =
    kind === 'definitiva' && !recorded
      ? (await lastList(db, convocatoria.id, 'provisional'))?.minutes.meeting
      : undefined;
  const minutes: ListMinutes = {
    committee: convocatoria.committee.map(({ name, position }) => ({ name, position })),
    meeting: recorded ? withTexts(recorded.meeting, withTaxIdsMasked) : undefined,
    earlierMeeting: earlier && { heldOn: earlier.heldOn, place: earlier.place },
    papers: {
      stationery,
      values,
      templates: { lista: templateOf(kind), acta: templateOf('acta') },
    },
    decisions: kind === 'admision' ? [] : await decisionsIn(db, convocatoria, table.entries),
    alegaciones: answered.map(({ project, status, answer }) => ({
      registryNumber: project.registryNumber ?? 0,
      title: withTaxIdsMasked(project.title),
      upheld: status === 'estimada',
      answer: withTaxIdsMasked(answer ?? ''),
    })),
  };
  const pending = reasonsByProject(table);
  const marked = await mapInTurns(table.entries, (entry): Entry => {
    const status = answered.findLast(({ projectId }) => projectId === entry.project.id)?.status;
    const remark = entry.row.remark ?? (status ? `Alegación ${status}.` : null);
    const notes = pending.get(entry.project.id);
    return {
      ...entry,
      row: { ...entry.row, remark, ...(notes && { outcome: 'pendiente', notes }) },
    };
  });
  const entries = inListOrder(table.heading.pools, marked);
  const digest = await digestInTurns(
    [kind, table.heading, minutes],
    entries.map(({ row, detail }) => [row, detail]),
  );
  return { ...table, kind, entries, minutes, digest };
}

function reasonsByProject({ unsettled }: ConvocatoriaTable): Map<number, string[]> {
  return new Map(unsettled.map(({ project, reasons }) => [project.id, reasons]));
}

function answeredIn(db: EntityManager, { id }: Convocatoria): Promise<Alegacion[]> {
  return db.find(Alegacion, {
    where: { project: { convocatoriaId: id }, status: In(['estimada', 'desestimada']) },
    relations: { project: true },
    order: { project: { registryNumber: 'ASC' }, id: 'ASC' },
  });
}

async function decisionsIn(
  db: EntityManager,
  convocatoria: Convocatoria,
  entries: readonly Entry[],
): Promise<string[]> {
  const waivers = await db
    .createQueryBuilder(ReadingWaiver, 'waiver')
    .where('waiver.projectId IN (SELECT id FROM project WHERE convocatoria_id = :id )', {
      id: convocatoria.id,
    })
    .orderBy('waiver.projectId')
    .getMany();
  const waived = waivers.flatMap(({ projectId, reason }) => {
    const row = entries.find(({ project }) => project.id === projectId)?.row;
    return row && row.score !== null
      ? [
          `El proyecto n.º ${row.registryNumber} se puntúa con menos lecturas de las previstas. Motivo: ${reason}`,
        ]
      : [];
  });
  return [...transfersInWords(await creditTermsOf(db, convocatoria)), ...waived].map(
    withTaxIdsMasked,
  );
}
