import type { EntityManager, ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { visibleEvaluations } from '#model/evaluations/evaluation.scope';
import { isAuthorSql, isReviewerSql, visibleProjects } from '#model/proyectos/project.scope';
import { Award } from '#model/resoluciones/award.entity';
import { ListEntry } from '#model/resoluciones/published-list.entity';
import { convocatoriaIs, evaluationIs, listIs, projectIs } from '#model/status-sql';
import type { Actor } from '#platform/access/actor';
import type { Role } from '#platform/access/roles';
import { reportedConvocatorias } from '#reports/figures/report-scope';
import type { Unit } from '#reports/figures/report.dto';
import type { FigureDto } from './overview.dto.js';

type Figure = [label: string, sql: string, unit?: Unit];
type Source = (db: EntityManager, actor: Actor) => Promise<FigureDto[]>;

const countOf = (condition: string): string => `count(*) FILTER (WHERE ${condition} )`;
const sumOf = (amount: string): string => `coalesce(sum( ${amount} ), 0)::bigint`;

async function figuresOf(
  query: SelectQueryBuilder<ObjectLiteral>,
  figures: Record<string, Figure>,
): Promise<FigureDto[]> {
  query.select([]);
  for (const [key, [, sql]] of Object.entries(figures)) query.addSelect(sql, key);
  const values = await query.getRawOne<Record<string, number>>();
  return Object.entries(figures).map(([key, [label, , unit = 'count']]) => ({
    key,
    label,
    unit,
    value: values?.[key] ?? 0,
  }));
}

function standingProjects(db: EntityManager, actor: Actor): SelectQueryBuilder<ObjectLiteral> {
  return visibleProjects(db, actor)
    .innerJoin('project.convocatoria', 'convocatoria')
    .leftJoin(Award, 'award', 'award.projectId = project.id')
    .andWhere(`NOT ${convocatoriaIs('anulada')}`);
}

const IN_SUBSANACION = `project.id IN (SELECT project_id FROM subsanacion WHERE status IN ('pendiente', 'respondida'))`;

const ofStaff: Source = (db, actor) =>
  figuresOf(standingProjects(db, actor), {
    toAdmit: ['Por admitir', countOf(`${projectIs('presentado')} AND NOT ${IN_SUBSANACION}`)],
    inSubsanacion: ['En subsanación', countOf(IN_SUBSANACION)],
    toResolve: ['Admitidos, por resolver', countOf(projectIs('admitido'))],
    awarded: ['Concedido', sumOf('award.amount'), 'cents'],
  });

const ofAuthor: Source = (db, actor) =>
  figuresOf(standingProjects(db, actor).andWhere(isAuthorSql(actor)), {
    drafts: ['Borradores sin presentar', countOf(projectIs('borrador'))],
    submitted: ['Tus proyectos presentados', countOf(`NOT ${projectIs('borrador')}`)],
    toResolve: ['A la espera de resolución', countOf(projectIs('presentado', 'admitido'))],
    awarded: ['Te han concedido', sumOf('award.amount'), 'cents'],
  });

const ofReader: Source = (db, actor) =>
  figuresOf(visibleEvaluations(db, actor), {
    toScore: ['Por evaluar', countOf(evaluationIs('asignada', 'en_curso'))],
    sent: ['Evaluaciones enviadas', countOf(evaluationIs('enviada'))],
  });

/** A correction that is still owed is its authors' turn, and one that came late is for staff. */
const NOT_REVIEWERS_TURN = `project.id IN (SELECT project_id FROM subsanacion
  WHERE status = 'pendiente' OR status = 'respondida' AND responded_at > deadline)`;

const ofReviewer: Source = (db, actor) =>
  figuresOf(visibleProjects(db, actor).andWhere(isReviewerSql(actor)), {
    toReview: [
      'Justificaciones por revisar',
      countOf(`${projectIs('justificado')} AND NOT ${NOT_REVIEWERS_TURN}`),
    ],
    closed: ['Justificaciones aprobadas', countOf(projectIs('cerrado'))],
  });

const ofObserver: Source = async (db, actor) => {
  const listIds = (await reportedConvocatorias(db, actor)).map(({ listId }) => listId);
  const entries = db
    .createQueryBuilder(ListEntry, 'entry')
    .innerJoin('published_list', 'list', 'list.id = entry.listId')
    .where('list.id = ANY(:listIds)', { listIds });
  const awarded = `CASE WHEN ${listIs('definitiva')} THEN ( entry.row ->> 'awarded')::bigint END`;
  return figuresOf(entries, {
    listed: ['Proyectos en las listas', 'count(*)'],
    funded: ['Con ayuda concedida', countOf(`${awarded} > 0`)],
    awarded: ['Concedido', sumOf(awarded), 'cents'],
  });
};

const SOURCES: Record<Role, Source[]> = {
  administrador: [ofStaff],
  coordinador: [ofStaff],
  evaluador: [ofReader],
  corrector: [ofReader, ofReviewer],
  presentador: [ofAuthor],
  visitante: [ofObserver],
};

export async function roleFigures(db: EntityManager, actor: Actor): Promise<FigureDto[]> {
  const figures: FigureDto[] = [];
  for (const source of actor.actingAs ? SOURCES[actor.actingAs] : [])
    figures.push(...(await source(db, actor)));
  return figures;
}
