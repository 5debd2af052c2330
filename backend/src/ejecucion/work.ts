import { type ChangeKind, ProjectChange } from '#model/ejecucion/change.entity';
import { Delivery } from '#model/ejecucion/delivery.entity';
import { AWAITS_CERTIFICATES, hasOutstandingSql } from '#model/ejecucion/ejecucion.scope';
import { Endorsement } from '#model/endorsements/endorsement.entity';
import { IS_CURRENT } from '#model/endorsements/endorsement.scope';
import { HAS_STAKE, isReviewerSql } from '#model/proyectos/project.scope';
import { changeIs, endorsementIs, projectIs, subsanacionIs } from '#model/status-sql';
import { inSubsanacionSql } from '#model/subsanaciones/subsanacion.lifecycle';
import { ANSWERED_LATE } from '#model/subsanaciones/subsanacion.scope';
import { actsAs, isStaff, may } from '#platform/access/actor';
import { PATHS } from '#platform/paths';
import { counted } from '#platform/text/spanish';
import { YET_TO_JUSTIFY } from '#resoluciones/awards/award-rules';
import {
  AUTHORS,
  type Debtor,
  type Declared,
  NOBODY,
  onProjects,
  projectsWhere,
  STAFF,
  withConvocatoria,
} from '#work/on-projects';
import { projectTerm } from '#work/project-term-work';
import type { Step } from '#work/step';
import { countdownOf } from '#work/term-keeper';
import { deliveriesThatAre, DELIVERY_TERM } from './deliveries/delivery-term.js';
import { isWorkingReviewerSql } from './reviewers.js';

const toJustification = (id: number): string => PATHS.project(id, 'justificacion');

export const JUSTIFICATION_TERM = projectTerm('justificacion', {
  label: 'Justificación sin presentar',
  action: 'Justificar',
  path: toJustification,
  act: 'justificar la ayuda',
  owed: 'tienes una justificación sin presentar',
  advice: 'Lo guardado no cuenta hasta que lo presentes.',
  afterwards:
    'Aún puedes presentarla fuera de plazo, mientras la coordinación no declare el incumplimiento.',
  overdue: {
    label: 'Justificación fuera de plazo',
    heading: 'Justificaciones sin presentar con el plazo terminado',
  },
});

const toExecution = (id: number): string => PATHS.project(id, 'ejecucion');

const REFUND_TERM = projectTerm('reintegro', {
  label: 'Reintegro pendiente',
  action: 'Ver el importe',
  path: toExecution,
  act: 'reintegrar',
  owed: 'hay un reintegro pendiente',
  advice: 'Si ya está devuelto, envía el comprobante a la coordinación para que lo registre.',
  afterwards: 'El reintegro sigue pendiente hasta que la coordinación registre su ingreso.',
  overdue: {
    label: 'Reintegro fuera de plazo',
    heading: 'Reintegros sin ingresar con el plazo terminado',
  },
});

const hasSubsanacion = (condition: string): string =>
  `EXISTS (SELECT FROM subsanacion WHERE project_id = project.id AND ${condition})`;

/**
 * A report is its reviewer's work, unless its correction came late. Staff are asked for those that
 * no working corrector has, and for every correction that has arrived.
 */
const REVIEWERS: Debtor = (actor) => {
  if (!may(actor, 'justifications.review')) return NOBODY;
  const ofReviewer = `${isReviewerSql(actor)} AND NOT ${hasSubsanacion(`${subsanacionIs('respondida')} AND ${ANSWERED_LATE}`)}`;
  const ofStaff = isStaff(actor)
    ? `NOT ${isWorkingReviewerSql('project.reviewerId')} OR ${inSubsanacionSql()}`
    : NOBODY;
  return `NOT ${HAS_STAKE} AND (${ofReviewer} OR ${ofStaff})`;
};

/** The day binds every award that is yet to be justified, and nobody sets a day for their own. */
const DAY_SETTERS: Debtor = (actor) =>
  isStaff(actor)
    ? `convocatoria.id NOT IN (SELECT convocatoria_id FROM project WHERE ${projectIs(...YET_TO_JUSTIFY)} AND ${HAS_STAKE})`
    : NOBODY;

const DELIVERY_REVIEWER = 'coalesce( delivery.reviewerId , project.reviewerId )';

/** A delivery is its corrector's work, and the staff's if it has none who can still review. */
const DELIVERY_REVIEWERS: Debtor = (actor) => {
  if (!may(actor, 'justifications.review')) return NOBODY;
  const ofReviewer = actsAs(actor, ['corrector']) ? `${DELIVERY_REVIEWER} = :actorId ` : NOBODY;
  return `NOT ${HAS_STAKE} AND (${ofReviewer} OR ${isStaff(actor) ? `NOT ${isWorkingReviewerSql(DELIVERY_REVIEWER)}` : NOBODY})`;
};

const ON_DELIVERY: Pick<Declared<Delivery>, 'path' | 'describe'> = {
  path: PATHS.delivery,
  describe: (delivery, moment) => ({
    subjectId: delivery.id,
    detail: delivery.status === 'devuelta' ? `Corregir «${delivery.title}»` : delivery.title,
    deadline:
      delivery.status === 'presentada' ? null : countdownOf(delivery, delivery.project, moment),
  }),
};

const CHANGE_WORDS: Record<ChangeKind, string> = {
  equipo: 'Del equipo',
  presupuesto: 'Del presupuesto',
  plazo: 'De un plazo',
  responsable: 'De responsable',
};

export const EJECUCION_WORK = {
  decide_change: onProjects<ProjectChange & { awaited?: Endorsement | null }>({
    label: 'Cambio por decidir',
    action: 'Decidir',
    path: toExecution,
    owed: ({ db }) =>
      withConvocatoria(
        db
          .createQueryBuilder(ProjectChange, 'change')
          .innerJoinAndSelect('change.project', 'project'),
      )
        .leftJoinAndMapOne(
          'change.awaited',
          Endorsement,
          'endorsement',
          `endorsement.changeId = change.id AND ${IS_CURRENT} AND ${endorsementIs('pendiente')}`,
        )
        .where(changeIs('solicitado'))
        .orderBy('change.id'),
    owedBy: STAFF,
    describe: ({ details, project, awaited }) => ({
      detail: [
        CHANGE_WORDS[details.kind],
        awaited && 'Aún falta alguna conformidad',
        project.convocatoria.title,
      ]
        .filter(Boolean)
        .join(' · '),
    }),
    heading: { title: 'Cambios por decidir' },
  }),
  send_delivery: onProjects({
    ...ON_DELIVERY,
    label: 'Entrega sin presentar',
    action: 'Entregar',
    term: DELIVERY_TERM,
    owed: ({ db }) => DELIVERY_TERM.running(db),
    owedBy: AUTHORS,
  }),
  overdue_delivery: onProjects({
    ...ON_DELIVERY,
    label: 'Entrega fuera de plazo',
    action: 'Decidir',
    term: DELIVERY_TERM,
    owed: ({ db, now }) => DELIVERY_TERM.running(db).andWhere('delivery.deadline < :now', { now }),
    owedBy: STAFF,
    heading: { title: 'Entregas sin presentar con el plazo terminado' },
  }),
  review_delivery: onProjects({
    ...ON_DELIVERY,
    label: 'Entrega por revisar',
    action: 'Revisar',
    owed: ({ db }) => deliveriesThatAre(db, 'presentada'),
    owedBy: DELIVERY_REVIEWERS,
    heading: { title: 'Entregas por revisar' },
  }),
  set_justification_day: onProjects({
    label: 'Justificación sin plazo',
    action: 'Fijar el plazo',
    path: (id) => PATHS.gestion(id, 'ayudas'),
    owed: (moment) => JUSTIFICATION_TERM.ofAuthors.owed(moment).andWhere('term.deadline IS NULL'),
    owedBy: DAY_SETTERS,
    counted: (count) =>
      `${counted(count, 'ayuda aceptada no tiene', 'ayudas aceptadas no tienen')} día para justificarse.`,
  }),
  justify_award: JUSTIFICATION_TERM.ofAuthors,
  overdue_justification: JUSTIFICATION_TERM.ofStaff,
  review_justification: onProjects({
    label: 'Justificación por revisar',
    action: 'Revisar',
    path: toJustification,
    // While a correction is owed, it is the authors' turn.
    owed: ({ db }) =>
      projectsWhere(
        db,
        projectIs('justificado'),
        `NOT ${hasSubsanacion(subsanacionIs('pendiente'))}`,
      ).addSelect('project.inSubsanacion'),
    owedBy: REVIEWERS,
    describe: ({ inSubsanacion }) => (inSubsanacion ? { detail: 'Ha llegado la corrección.' } : {}),
    heading: { title: 'Justificaciones por revisar' },
  }),
  pay_awards: onProjects({
    label: 'Pagos pendientes',
    action: 'Ver los pagos',
    path: (id) => PATHS.gestion(id, 'pagos'),
    owed: ({ db }) => projectsWhere(db, hasOutstandingSql('to_pay')),
    owedBy: STAFF,
    counted: (count) =>
      `${counted(count, 'proyecto tiene', 'proyectos tienen')} un anticipo o una liquidación por pagar.`,
  }),
  refund_award: REFUND_TERM.ofAuthors,
  record_refunds: onProjects({
    label: 'Reintegros por cobrar',
    action: 'Ver los pagos',
    path: (id) => PATHS.gestion(id, 'pagos'),
    owed: REFUND_TERM.ofAuthors.owed,
    owedBy: STAFF,
    counted: (count) =>
      `${counted(count, 'proyecto tiene', 'proyectos tienen')} que devolver dinero. Regístralo cuando se ingrese.`,
  }),
  overdue_refund: REFUND_TERM.ofStaff,
  confirm_certificates: onProjects({
    label: 'Certificados por confirmar',
    action: 'Confirmar',
    path: toExecution,
    owed: ({ db }) => projectsWhere(db, AWAITS_CERTIFICATES),
    owedBy: STAFF,
    heading: { title: 'Certificados por confirmar' },
  }),
} satisfies Step['work'];
