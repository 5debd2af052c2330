import { type EntityManager, MoreThanOrEqual } from 'typeorm';
import { type Convocatoria, RESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { unlessDeciding } from '#model/convocatorias/convocatoria.lifecycle';
import { LateApplicant } from '#model/convocatorias/late-applicant.entity';
import { owedTermsIn } from '#model/deadlines/project-term.scope';
import { AWAITS_ANSWER } from '#model/resoluciones/alegacion.lifecycle';
import {
  AWAITS_ADMISSION,
  LIST_KINDS,
  type ListKind,
  type ListRow,
  NOT_ADMITTED,
} from '#model/resoluciones/list-content';
import { spelledOut } from '#platform/clock/days';
import { conflict } from '#platform/http/api-error';
import type { Refusal } from '#platform/lifecycle/lifecycle';
import { counted, listed } from '#platform/text/spanish';
import type { ConvocatoriaTable, Unsettled } from '#resoluciones/ranking/convocatoria-table';
import { projectsWhere } from '#work/on-projects';
import { unheardIn } from './since-provisional.js';

const NAMED_AT_MOST = 5;

export function kindsFor({ stage }: Convocatoria): readonly ListKind[] {
  return RESOLVED_STAGES.includes(stage) ? ['definitiva'] : LIST_KINDS;
}

interface Now {
  at: Date;
  zone: string;
}

/** What keeps a list from being published, whoever asks. */
export async function unlessReady(
  db: EntityManager,
  convocatoria: Convocatoria,
  kind: ListKind,
  table: ConvocatoriaTable,
  moment: Now,
): Promise<Refusal> {
  const refusal = unlessDeciding(convocatoria, moment.at);
  if (refusal) return refusal;
  if (!kindsFor(convocatoria).includes(kind))
    return conflict('call_resolved', 'La convocatoria ya está resuelta.');
  if (convocatoria.stage === 'resuelta') return undefined;
  if (kind === 'definitiva' && convocatoria.stage !== 'provisional')
    return conflict('no_provisional_list', 'Antes hay que publicar la lista provisional.');

  return (
    (await unlessAllArrived(db, convocatoria, moment)) ??
    (kind === 'definitiva'
      ? unlessChangesHeard(await unheardIn(db, convocatoria, table))
      : undefined) ??
    (kind === 'definitiva' ? await unlessHeard(db, convocatoria, moment) : undefined) ??
    unlessSettled(kind, table.unsettled)
  );
}

async function unlessAllArrived(
  db: EntityManager,
  convocatoria: Convocatoria,
  { at, zone }: Now,
): Promise<Refusal> {
  const late = await db.findOne(LateApplicant, {
    where: { convocatoriaId: convocatoria.id, until: MoreThanOrEqual(at) },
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
  { at, zone }: Now,
): Promise<Refusal> {
  const running = (await owedTermsIn(db, id, ['alegacion'])).filter((term) => term.deadline >= at);
  if (running[0])
    return conflict(
      'term_running',
      `El plazo de alegaciones sigue abierto hasta el ${spelledOut(running[0].deadline, zone)} para ${counted(running.length, 'proyecto', 'proyectos')}.`,
    );

  const unanswered = await projectsWhere(db, AWAITS_ANSWER)
    .andWhere('convocatoria.id = :id', { id })
    .getCount();
  return unanswered > 0
    ? conflict(
        'alegaciones_open',
        `Falta responder a las alegaciones de ${counted(unanswered, 'proyecto', 'proyectos')}.`,
      )
    : undefined;
}

function unlessChangesHeard(unheard: readonly ListRow[]): Refusal {
  if (unheard.length === 0) return undefined;
  const isExclusion = unheard.some(({ outcome }) => NOT_ADMITTED.includes(outcome));
  return conflict(
    isExclusion ? 'exclusion_unheard' : 'change_unheard',
    `Hay proyectos cuyo resultado ha empeorado después de la lista provisional (${named(unheard)}). Corrige esa lista, para que puedan alegar.`,
  );
}

function named(projects: readonly { registryNumber: number | null }[]): string {
  const numbers = projects
    .slice(0, NAMED_AT_MOST)
    .map(({ registryNumber }) => `n.º ${registryNumber}`);
  const rest = projects.length - numbers.length;
  return listed(rest > 0 ? [...numbers, `${rest} más`] : numbers);
}

function unlessSettled(kind: ListKind, unsettled: readonly Unsettled[]): Refusal {
  const projects = unsettled
    .filter(({ reasons }) => kind !== 'admision' || reasons.includes(AWAITS_ADMISSION))
    .map(({ project }) => project);
  if (projects.length === 0) return undefined;

  const lack = kind === 'admision' ? 'sin admitir ni excluir' : 'con algo pendiente';
  return conflict(
    'projects_unsettled',
    `Hay ${counted(projects.length, 'proyecto', 'proyectos')} ${lack}: ${named(projects)}.`,
  );
}
