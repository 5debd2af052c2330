import { convocatoriasAt } from '#convocatorias/work';
import { statusAt } from '#model/convocatorias/convocatoria.lifecycle';
import { LACKS_ENDORSEMENT } from '#model/endorsements/endorsement.scope';
import type { Project } from '#model/proyectos/project.entity';
import { COMPETING_STATUSES } from '#model/proyectos/project.lifecycle';
import { authorIdsOf } from '#model/proyectos/project.scope';
import { convocatoriaIs, projectIs } from '#model/status-sql';
import { inSubsanacionSql } from '#model/subsanaciones/subsanacion.lifecycle';
import { dayOf, daysBetween, spelledDay, spelledOut } from '#platform/clock/days';
import { PATHS } from '#platform/paths';
import { counted } from '#platform/text/spanish';
import { type DigestLine, DUE_SOON, isDueSoon } from '#work/digest';
import { AUTHORS, type Declared, onProjects, projectsWhere, STAFF } from '#work/on-projects';
import { projectNews } from '#work/project-news';
import { reminderLabel, reminderStage } from '#work/reminder-stage';
import type { Step } from '#work/step';
import type { Moment, Reminder } from '#work/work';
import { withUnsentChanges } from './content/stored-content.js';

/** Whoever has just started a draft needs no reminder of it. */
const GRACE_MS = 3_600_000;

/** SQL twin of `statusFor` giving `en_curso`: the call is open, or the owner may submit late. */
const MAY_SUBMIT = `${convocatoriaIs('publicada')} AND (
  convocatoria.plannedCloseOn IS NULL AND :now BETWEEN convocatoria.opensAt AND convocatoria.closesAt
  OR convocatoria.opensAt <= :now AND EXISTS (SELECT FROM late_applicant
    WHERE convocatoria_id = convocatoria.id AND user_id = project.ownerId AND until >= :now ))`;

const lastInstantOf = ({ convocatoria, lateUntil }: Project): Date =>
  new Date(Math.max(Number(convocatoria.closesAt), Number(lateUntil)));

function toSubmit(label: string, condition: string): Declared<Project> {
  return {
    ...{ label, action: 'Continuar', path: (id) => PATHS.editProject(id), owedBy: AUTHORS },
    owed: ({ db, now }) =>
      projectsWhere(db, condition, MAY_SUBMIT)
        .addSelect('convocatoria.closesAt')
        .setParameters({ now }),
    describe: (project, moment) => ({ deadline: moment.countdown(lastInstantOf(project)) }),
  };
}

/** These days are calendar days, since a call closes on a date. */
function draftReminder(
  project: Project,
  { now, today, zone }: Moment,
  daysBefore: readonly number[],
): Reminder[] {
  const { id, convocatoria, createdAt, filedById, progress } = project;
  const closesAt = lastInstantOf(project);
  const lastDay = dayOf(closesAt, zone);
  const stage = reminderStage(daysBetween(today, lastDay), daysBefore);
  if (!stage || now.getTime() - createdAt.getTime() < GRACE_MS) return [];
  const subject = `${reminderLabel(stage, daysBefore)}, tu borrador sigue sin presentar`;
  const body = `Está redactado al ${progress} %, y no participa en «${convocatoria.title}» hasta que se presente. El plazo termina el ${spelledOut(closesAt, zone)}.`;
  const news = projectNews(project, subject, body, PATHS.editProject(id));
  const userIds = [...authorIdsOf(project), ...(filedById ? [filedById] : [])];
  return [{ key: `draft:${id}:${lastDay}:${stage}`, userIds, news }];
}

/** Staff hear that a call is about to close whether or not it has drafts. */
async function closingSoon(moment: Moment): Promise<DigestLine[]> {
  return (await convocatoriasAt(moment, { stage: 'publicada' })).flatMap((convocatoria) => {
    const { title, calendarId, closesAt } = convocatoria;
    const lastDay = dayOf(closesAt as Date, moment.zone);
    return statusAt(convocatoria, moment.now) === 'en_curso' &&
      isDueSoon(lastDay, calendarId, moment)
      ? {
          heading: DUE_SOON,
          calendarId,
          text: `Presentación en «${title}»: ${spelledDay(lastDay)}`,
        }
      : [];
  });
}

const resubmittable = onProjects(
  toSubmit(
    'Cambios sin presentar',
    `${projectIs(...COMPETING_STATUSES)} AND NOT ${inSubsanacionSql()}`,
  ),
);

export const PROJECT_WORK = {
  finish_draft: onProjects({
    ...toSubmit('Borrador sin presentar', projectIs('borrador')),
    remind: (drafts, ...when) => drafts.flatMap((draft) => draftReminder(draft, ...when)),
    digest: closingSoon,
  }),
  submit_changes: {
    ...resubmittable,
    // SQL cannot tell whether a working copy differs from its version in what the form shows.
    async tasksOf(moment, actor) {
      const tasks = await resubmittable.tasksOf(moment, actor);
      if (tasks.length === 0) return [];
      const changed = await withUnsentChanges(
        moment.db,
        tasks.map(({ subjectId }) => subjectId as number),
      );
      return tasks.filter(({ subjectId }) => changed.has(subjectId as number));
    },
  },
  admit_projects: onProjects({
    label: 'Admisión',
    action: 'Revisar',
    path: (id) => PATHS.gestion(id, 'revision'),
    owed: ({ db }) =>
      projectsWhere(
        db,
        projectIs('presentado'),
        `NOT ${inSubsanacionSql()} AND NOT ${LACKS_ENDORSEMENT} AND NOT ${convocatoriaIs('anulada')}`,
      ),
    owedBy: STAFF,
    counted: (count) => `${counted(count, 'proyecto', 'proyectos')} por revisar.`,
  }),
} satisfies Step['work'];
