import type { AuditAction } from '#model/audit/audit-actions';
import { UNRESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { COMPETING_STATUSES } from '#model/proyectos/project.lifecycle';
import { HAS_STAKE } from '#model/proyectos/project.scope';
import { convocatoriaIs, isOneOf, projectIs, subsanacionIs } from '#model/status-sql';
import {
  hasTraitSql,
  SUBSANACION_KINDS,
  SUBSANACION_RULES,
  type SubsanacionKind,
} from '#model/subsanaciones/subsanacion-kinds';
import { Subsanacion } from '#model/subsanaciones/subsanacion.entity';
import {
  IS_OPEN_SUBSANACION,
  type SubsanacionStatus,
} from '#model/subsanaciones/subsanacion.lifecycle';
import {
  ANSWERED_LATE,
  everyOpenSubsanacion,
  seesSubsanacionSql,
} from '#model/subsanaciones/subsanacion.scope';
import { actsAs, isStaff } from '#platform/access/actor';
import { PATHS } from '#platform/paths';
import {
  AUTHORS,
  type Debtor,
  type Declared,
  onProjects,
  projectsWhere,
  STAFF,
} from '#work/on-projects';
import type { Step } from '#work/step';
import { countdownOf, type TermKeeper } from '#work/term-keeper';
import { subsanacionTermKey } from './subsanacion-news.js';

/** Answered ones move too, until they are verified: a new holiday can put a late answer in time. */
const TERM: TermKeeper<Subsanacion> = {
  act: 'subsanar',
  owed: 'tienes una subsanación sin enviar',
  namesAct: false,
  isWatched: true,
  countedAs: 'subsanaciones',
  audit: { later: 'subsanacion.move-deadline', earlier: 'subsanacion.correct-deadline' },
  running: everyOpenSubsanacion,
  store: (tx, { id }, moved) => tx.update(Subsanacion, id, moved),
  factsOf({ id, kind, respondedAt }) {
    const { isOfAdmission, ifUnanswered } = SUBSANACION_RULES[kind];
    const ending = isOfAdmission ? 'la solicitud por desistida' : 'la subsanación por vencida';
    return {
      ...{ key: subsanacionTermKey(id), subjectId: id, answeredAt: respondedAt },
      path: PATHS.subsanacion(id),
      advice: `Lo guardado no cuenta hasta que lo envíes. ${ifUnanswered}`,
      afterwards: `Aún puedes responder fuera de plazo, mientras la coordinación no dé ${ending}. ${ifUnanswered}`,
    };
  },
};

/** Which task asks a project's authors to answer each kind. */
const ANSWERED_AS: Record<SubsanacionKind, 'answer' | 'reformulate'> = {
  solicitud: 'answer',
  reformulacion: 'reformulate',
  justificacion: 'answer',
};

function answeredAs(task: (typeof ANSWERED_AS)[SubsanacionKind]): string {
  return isOneOf(
    'subsanacion.kind',
    SUBSANACION_KINDS.filter((kind) => ANSWERED_AS[kind] === task),
  );
}

/** What is shared by the work on subsanaciones that have this status and meet this condition. */
function those(
  status: SubsanacionStatus,
  condition: string,
): Pick<Declared<Subsanacion>, 'owed' | 'describe' | 'path' | 'term'> {
  return {
    term: TERM,
    path: PATHS.subsanacion,
    owed: ({ db, now }) =>
      everyOpenSubsanacion(db)
        .innerJoinAndSelect('subsanacion.items', 'item')
        .andWhere(`${subsanacionIs(status)} AND ${condition}`, { now })
        .orderBy('subsanacion.id')
        .addOrderBy('item.id'),
    describe: (subsanacion, moment) => ({
      subjectId: subsanacion.id,
      detail: subsanacion.items.map(({ label }) => label).join(' · '),
      deadline: subsanacion.respondedAt
        ? null
        : countdownOf(subsanacion, subsanacion.project, moment),
    }),
  };
}

/** An evaluador verifies those that they can see, unless the answer came late. */
const VERIFIERS: Debtor = (actor) =>
  isStaff(actor) || !actsAs(actor, ['evaluador'])
    ? STAFF(actor)
    : `${seesSubsanacionSql(actor)} AND NOT ${HAS_STAKE} AND NOT ${ANSWERED_LATE}`;

/** The project's last subsanación has closed and left items. Admitting it afterwards waives them. */
const NEEDS_ANOTHER_ROUND = `EXISTS (
  SELECT FROM subsanacion WHERE id = (SELECT max(id) FROM subsanacion WHERE project_id = project.id)
    AND NOT ${IS_OPEN_SUBSANACION} AND (${subsanacionIs('rechazada')} OR noted_items <> '[]')
    AND NOT EXISTS (SELECT FROM audit_entry entry WHERE entry.project_id = project.id
      AND ${isOneOf<AuditAction>('entry.action', ['proyecto.admitir', 'proyecto.readmitir'])} AND entry.at >= closed_at))`;

export const SUBSANACION_WORK = {
  answer_subsanacion: onProjects({
    ...those('pendiente', answeredAs('answer')),
    label: 'Subsanación pendiente',
    action: 'Subsanar',
    owedBy: AUTHORS,
  }),
  reformulate_budget: onProjects({
    ...those('pendiente', answeredAs('reformulate')),
    label: 'Ayuda parcial',
    action: 'Reformular el presupuesto',
    owedBy: AUTHORS,
  }),
  decide_extension: onProjects({
    ...those(
      'pendiente',
      `subsanacion.deadline >= :now AND subsanacion.extension ->> 'status' = 'solicitada'`,
    ),
    label: 'Piden más plazo',
    action: 'Decidir',
    owedBy: STAFF,
    heading: { title: 'Ampliaciones por decidir' },
  }),
  overdue_subsanacion: onProjects({
    ...those('pendiente', 'subsanacion.deadline < :now'),
    label: 'Subsanación sin respuesta',
    action: 'Decidir',
    owedBy: STAFF,
    heading: { title: 'Subsanaciones con el plazo terminado', place: -2 },
  }),
  /** The correction of a filing is verified with that filing, as the work of its own step. */
  verify_subsanacion: onProjects({
    ...those('respondida', hasTraitSql('changesApplication')),
    label: 'Subsanación respondida',
    action: 'Verificar',
    path: PATHS.verifySubsanacion,
    owedBy: VERIFIERS,
    heading: { title: 'Respuestas por verificar' },
  }),
  issue_round: onProjects({
    label: 'Otra ronda de subsanación',
    action: 'Preparar',
    path: (id) => PATHS.project(id, 'revision'),
    owed: ({ db }) =>
      projectsWhere(
        db,
        projectIs(...COMPETING_STATUSES),
        convocatoriaIs(...UNRESOLVED_STAGES),
        NEEDS_ANOTHER_ROUND,
      ),
    owedBy: STAFF,
    describe: () => ({ detail: 'Quedan apartados rechazados o anotados.' }),
  }),
} satisfies Step['work'];
