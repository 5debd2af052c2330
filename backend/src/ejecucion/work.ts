import { HAS_STAKE, isReviewerSql } from '#model/proyectos/project.scope';
import { projectIs, subsanacionIs } from '#model/status-sql';
import { inSubsanacionSql } from '#model/subsanaciones/subsanacion.lifecycle';
import { ANSWERED_LATE } from '#model/subsanaciones/subsanacion.scope';
import { isStaff, may } from '#platform/access/actor';
import { PATHS } from '#platform/paths';
import { counted } from '#platform/text/spanish';
import { YET_TO_JUSTIFY } from '#resoluciones/awards/award-rules';
import { type Debtor, NOBODY, onProjects, projectsWhere } from '#work/on-projects';
import { projectTerm } from '#work/project-term-work';
import type { Step } from '#work/step';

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

const hasSubsanacion = (condition: string): string =>
  `EXISTS (SELECT FROM subsanacion WHERE project_id = project.id AND ${condition})`;

const HAS_WORKING_REVIEWER = `EXISTS (SELECT FROM app_user account JOIN role_assignment held ON held.user_id = account.id
  WHERE account.id = project.reviewerId AND account.deactivated_at IS NULL AND held.role = 'corrector' AND held.is_active)`;

/**
 * A report is its reviewer's work, unless its correction came late. Staff are asked for those that
 * no working corrector has, and for every correction that has arrived.
 */
const REVIEWERS: Debtor = (actor) => {
  if (!may(actor, 'justifications.review')) return NOBODY;
  const ofReviewer = `${isReviewerSql(actor)} AND NOT ${hasSubsanacion(`${subsanacionIs('respondida')} AND ${ANSWERED_LATE}`)}`;
  const ofStaff = isStaff(actor) ? `NOT ${HAS_WORKING_REVIEWER} OR ${inSubsanacionSql()}` : NOBODY;
  return `NOT ${HAS_STAKE} AND (${ofReviewer} OR ${ofStaff})`;
};

/** The day binds every award that is yet to be justified, and nobody sets a day for their own. */
const DAY_SETTERS: Debtor = (actor) =>
  isStaff(actor)
    ? `convocatoria.id NOT IN (SELECT convocatoria_id FROM project WHERE ${projectIs(...YET_TO_JUSTIFY)} AND ${HAS_STAKE})`
    : NOBODY;

export const EJECUCION_WORK = {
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
} satisfies Step['work'];
