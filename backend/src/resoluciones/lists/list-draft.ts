import { type EntityManager, In } from 'typeorm';
import type { Convocatoria } from '../../model/convocatorias/convocatoria.entity.js';
import { ReadingWaiver } from '../../model/evaluations/reading-waiver.entity.js';
import { Alegacion } from '../../model/resoluciones/alegacion.entity.js';
import type { ListKind, ListMinutes } from '../../model/resoluciones/list-content.js';
import { digestOf } from '../../platform/keys/digest.js';
import { withTaxIdsMasked } from '../../platform/text/tax-id.js';
import { admissionTable, type CallTable, type Entry } from '../ranking/call-table.js';
import { transfersInWords } from '../ranking/credit-transfers.service.js';
import { creditTermsOf } from '../ranking/pools.js';
import { currentTable } from '../ranking/resolved-table.js';

/** A list as it would be published now. */
export interface ListDraft extends CallTable {
  kind: ListKind;
  minutes: ListMinutes;
  digest: string;
}

export async function draftList(
  db: EntityManager,
  call: Convocatoria,
  kind: ListKind,
): Promise<ListDraft> {
  const table =
    kind === 'admision' ? await admissionTable(db, call) : await currentTable(db, call, true);
  const answered = kind === 'definitiva' ? await answeredIn(db, call) : [];
  const minutes: ListMinutes = {
    committee: call.committee,
    decisions: kind === 'admision' ? [] : await decisionsIn(db, call, table.entries),
    alegaciones: answered.map(({ project, status, answer }) => ({
      registryNumber: project.registryNumber ?? 0,
      title: withTaxIdsMasked(project.title),
      upheld: status === 'estimada',
      answer: withTaxIdsMasked(answer ?? ''),
    })),
  };
  const entries = table.entries.map((entry) => {
    const status = answered.findLast(({ projectId }) => projectId === entry.project.id)?.status;
    const remark = entry.row.remark ?? (status ? `Alegación ${status}.` : null);
    return { ...entry, row: { ...entry.row, remark } };
  });
  const digest = digestOf([
    kind,
    table.heading,
    minutes,
    entries.map(({ row, detail }) => [row, detail]),
  ]);
  return { ...table, kind, entries, minutes, digest };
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
  call: Convocatoria,
  entries: readonly Entry[],
): Promise<string[]> {
  const waivers = await db
    .createQueryBuilder(ReadingWaiver, 'waiver')
    .where('waiver.projectId IN (SELECT id FROM project WHERE convocatoria_id = :id )', {
      id: call.id,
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
  return [...transfersInWords(await creditTermsOf(db, call)), ...waived].map(withTaxIdsMasked);
}
