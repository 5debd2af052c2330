import { type EntityManager, MoreThanOrEqual } from 'typeorm';
import {
  type Convocatoria,
  RESOLVED_STAGES,
} from '../../model/convocatorias/convocatoria.entity.js';
import { unlessDeciding } from '../../model/convocatorias/convocatoria.lifecycle.js';
import { LateApplicant } from '../../model/convocatorias/late-applicant.entity.js';
import { LIST_KINDS, type ListKind } from '../../model/resoluciones/list-content.js';
import { owedTerms } from '../../model/resoluciones/project-term.scope.js';
import { spelledOut } from '../../platform/clock/days.js';
import { conflict } from '../../platform/http/api-error.js';
import type { Refusal } from '../../platform/lifecycle/lifecycle.js';
import { counted, listed } from '../../platform/text/spanish.js';
import { AWAITS_ADMISSION, type Unsettled } from '../ranking/call-table.js';
import { awaitingAnswer } from '../waiting-work.js';

const NAMED_AT_MOST = 5;

export function kindsFor({ stage }: Convocatoria): readonly ListKind[] {
  return RESOLVED_STAGES.includes(stage) ? ['definitiva'] : LIST_KINDS;
}

interface Moment {
  at: Date;
  zone: string;
}

/** What keeps a list from being published, whoever asks. */
export async function unlessReady(
  db: EntityManager,
  call: Convocatoria,
  kind: ListKind,
  unsettled: readonly Unsettled[],
  moment: Moment,
): Promise<Refusal> {
  const refusal = unlessDeciding(call, moment.at);
  if (refusal) return refusal;
  if (!kindsFor(call).includes(kind))
    return conflict('call_resolved', 'La convocatoria ya está resuelta.');
  if (call.stage === 'resuelta') return undefined;
  if (kind === 'definitiva' && call.stage !== 'provisional')
    return conflict('no_provisional_list', 'Antes hay que publicar la lista provisional.');

  return (
    (await unlessAllArrived(db, call, moment)) ??
    (kind === 'definitiva' ? await unlessHeard(db, call, moment) : undefined) ??
    (kind === 'definitiva' ? await unlessExclusionsHeard(db, call) : undefined) ??
    unlessSettled(kind, unsettled)
  );
}

async function unlessAllArrived(
  db: EntityManager,
  call: Convocatoria,
  { at, zone }: Moment,
): Promise<Refusal> {
  const late = await db.findOne(LateApplicant, {
    where: { convocatoriaId: call.id, until: MoreThanOrEqual(at) },
    order: { until: 'DESC' },
  });
  return late
    ? conflict(
        'call_open',
        `Hay una persona que aún puede presentar, hasta el ${spelledOut(late.until, zone)}.`,
      )
    : undefined;
}

/** Article 24.4 of Ley 38/2003: the term is over or waived by all, and every alegación has its answer. */
async function unlessHeard(
  db: EntityManager,
  { id }: Convocatoria,
  { at, zone }: Moment,
): Promise<Refusal> {
  const running = await owedTerms(db)
    .andWhere(`call.id = :id AND term.kind = 'alegacion' AND term.deadline >= :at`, { id, at })
    .orderBy('term.deadline', 'DESC')
    .getMany();
  if (running[0])
    return conflict(
      'term_running',
      `El plazo de alegaciones sigue abierto hasta el ${spelledOut(running[0].deadline, zone)} para ${counted(running.length, 'proyecto', 'proyectos')}.`,
    );

  const unanswered = await awaitingAnswer(db).andWhere('call.id = :id', { id }).getCount();
  return unanswered > 0
    ? conflict(
        'alegaciones_open',
        `Falta responder a las alegaciones de ${counted(unanswered, 'proyecto', 'proyectos')}.`,
      )
    : undefined;
}

/** Whoever is put out after the provisional list has had no chance to object to that. */
async function unlessExclusionsHeard(
  db: EntityManager,
  { id, alegacionDays }: Convocatoria,
): Promise<Refusal> {
  if (alegacionDays === 0) return undefined;
  const unheard = await db.query<{ number: number }[]>(
    `SELECT project.registry_number AS number FROM list_entry entry JOIN project ON project.id = entry.project_id
     WHERE entry.list_id = (SELECT max(id) FROM published_list WHERE convocatoria_id = $1 AND kind = 'provisional')
       AND project.status = ANY($2) AND entry.row ->> 'outcome' <> ALL($2)
     ORDER BY 1`,
    [id, ['excluido', 'desistido']],
  );
  if (unheard.length === 0) return undefined;
  const numbers = listed(unheard.map(({ number }) => `n.º ${number}`));
  return conflict(
    'exclusion_unheard',
    `Hay proyectos que han quedado fuera después de la lista provisional (${numbers}). Corrige esa lista, para que puedan alegar.`,
  );
}

function unlessSettled(kind: ListKind, unsettled: readonly Unsettled[]): Refusal {
  const numbers = unsettled
    .filter(({ reasons }) => kind !== 'admision' || reasons.includes(AWAITS_ADMISSION))
    .map(({ project }) => `n.º ${project.registryNumber}`);
  if (numbers.length === 0) return undefined;

  const rest = numbers.length > NAMED_AT_MOST ? [`${numbers.length - NAMED_AT_MOST} más`] : [];
  const lack = kind === 'admision' ? 'sin admitir ni excluir' : 'con algo pendiente';
  return conflict(
    'projects_unsettled',
    `Hay ${counted(numbers.length, 'proyecto', 'proyectos')} ${lack}: ${listed([...numbers.slice(0, NAMED_AT_MOST), ...rest])}.`,
  );
}
