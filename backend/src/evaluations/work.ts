import { In } from 'typeorm';
import { convocatoriasAt } from '#convocatorias/work';
import { workingDaysLeft } from '#deadlines/terms';
import { UNRESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import { Evaluation } from '#model/evaluations/evaluation.entity';
import { UNSENT_EVALUATION_STATUSES } from '#model/evaluations/evaluation.lifecycle';
import { briefsOf, type ProjectBrief } from '#model/proyectos/project-brief';
import type { Project } from '#model/proyectos/project.entity';
import { HAS_STAKE } from '#model/proyectos/project.scope';
import { convocatoriaIs, evaluationIs, projectIs } from '#model/status-sql';
import type { News } from '#notifications/notices.service';
import { actsAs, isStaff } from '#platform/access/actor';
import { READER_ROLES } from '#platform/access/roles';
import { endOfDay, spelledDay, spelledOut } from '#platform/clock/days';
import { manyInBatches } from '#platform/database/batches';
import { groupedBy } from '#platform/grouped';
import { PATHS } from '#platform/paths';
import { counted } from '#platform/text/spanish';
import { type DigestLine, DUE_SOON, type Heading, isDueSoon } from '#work/digest';
import {
  type Debtor,
  type Declared,
  NOBODY,
  onProjects,
  projectsWhere,
  withConvocatoria,
} from '#work/on-projects';
import { reminderLabel, reminderStage } from '#work/reminder-stage';
import type { Step } from '#work/step';
import type { Moment, Reminder } from '#work/work';
import { seatingTallies, type SeatingTally } from './seating-tallies.js';
import { type Standing, standingsOf } from './standing.js';

const LATE: Heading = { title: 'Evaluaciones con retraso' };
const THIRD_READINGS: Heading = { title: 'Terceras lecturas' };

const EVALUATOR: Debtor = (actor) =>
  actsAs(actor, READER_ROLES) ? `evaluation.evaluatorId = :actorId AND NOT ${HAS_STAKE}` : NOBODY;

function ofEvaluators(label: string, action: string, condition: string): Declared<Evaluation> {
  return {
    ...{ label, action, path: PATHS.evaluation, owedBy: EVALUATOR },
    owed: ({ db }) =>
      withConvocatoria(
        db
          .createQueryBuilder(Evaluation, 'evaluation')
          .select(['evaluation.id', 'evaluation.evaluatorId', 'evaluation.isThird'])
          .innerJoinAndSelect('evaluation.project', 'project'),
      )
        .addSelect('convocatoria.evaluationsDueOn')
        .where(
          `evaluation.publishedAt IS NOT NULL AND ${convocatoriaIs(...UNRESOLVED_STAGES)} AND ${condition}`,
        )
        .orderBy('evaluation.id'),
    describe({ id, isThird, project }, moment) {
      const { title, evaluationsDueOn: day, calendarId } = project.convocatoria;
      return {
        subjectId: id,
        detail: title + (isThird ? ' · tercera lectura' : ''),
        deadline: day ? moment.countdown(endOfDay(day, moment.zone), calendarId) : null,
      };
    },
  };
}

const UNSENT = ofEvaluators(
  'Evaluación pendiente',
  'Evaluar',
  evaluationIs(...UNSENT_EVALUATION_STATUSES),
);

/** A project that is submitted again keeps its seats, but no reading can be sent until it is admitted. */
const canBeSent = ({ project }: Evaluation): boolean => project.status === 'admitido';

/** An evaluator gets one reminder for each call, however many readings they owe in it. */
function remindEvaluators(
  unsent: Evaluation[],
  { today, zone, calendarOf }: Moment,
  daysBefore: readonly number[],
): Reminder[] {
  const owed = groupedBy(
    unsent.filter(canBeSent),
    ({ project, evaluatorId }) => `${project.convocatoriaId}:${evaluatorId}`,
  );
  return [...owed].flatMap(([key, seats]) => {
    const { evaluatorId, project } = seats[0] as Evaluation;
    const { title, evaluationsDueOn: lastDay, calendarId } = project.convocatoria;
    if (!lastDay || today > lastDay) return [];
    const stage = reminderStage(
      workingDaysLeft(today, lastDay, calendarOf(calendarId)),
      daysBefore,
    );
    if (!stage) return [];
    const news: News = {
      title: `${reminderLabel(stage, daysBefore)}, tienes evaluaciones sin enviar: ${title}`,
      body: `Tienes ${counted(seats.length, 'evaluación', 'evaluaciones')} por enviar antes del ${spelledOut(endOfDay(lastDay, zone), zone)}.`,
      path: PATHS.evaluations,
      role: 'evaluador',
    };
    return { key: `evaluations:${key}:${lastDay}:${stage}`, userIds: [evaluatorId], news };
  });
}

/** It names no evaluator, since an administrador with a stake may read the mail queue. */
async function lateOrDueSoon(moment: Moment): Promise<DigestLine[]> {
  const unsent = await manyInBatches(UNSENT.owed(moment));
  const projects = unsent.filter(canBeSent).map(({ project }) => project);
  return [...groupedBy(projects, ({ convocatoriaId }) => convocatoriaId).values()].flatMap(
    (unread) => {
      const { title, calendarId, evaluationsDueOn: lastDay } = (unread[0] as Project).convocatoria;
      if (lastDay && isDueSoon(lastDay, calendarId, moment))
        return {
          heading: DUE_SOON,
          calendarId,
          text: `Evaluaciones de «${title}»: ${spelledDay(lastDay)}`,
        };
      if (!lastDay || moment.today <= lastDay) return [];
      return [...groupedBy(unread, ({ id }) => id).values()].map((times): DigestLine => {
        const project = times[0] as Project;
        return {
          heading: LATE,
          project,
          calendarId,
          text: `${project.title}: ${times.length} sin enviar`,
        };
      });
    },
  );
}

function assignmentToDo({ lackEvaluators, lackThird, unpublished }: SeatingTally): string {
  const say = (words: string, projects: number): string[] =>
    projects > 0 ? [`${words} en ${counted(projects, 'proyecto', 'proyectos')}.`] : [];
  return [
    ...say('Faltan evaluadores', lackEvaluators),
    ...say('Falta la tercera lectura', lackThird),
    ...say('Hay asignaciones sin publicar', unpublished),
  ].join(' ');
}

async function admittedStandings(moment: Moment): Promise<Standing<ProjectBrief>[]> {
  const briefs: ProjectBrief[][] = [];
  for (const convocatoria of await convocatoriasAt(moment, { stage: In(UNRESOLVED_STAGES) }))
    briefs.push(await briefsOf(moment.db, convocatoria));
  return standingsOf(
    moment.db,
    briefs.flat().filter(({ status }) => status === 'admitido'),
  );
}

async function thirdReadings(moment: Moment): Promise<DigestLine[]> {
  const waiting = (await admittedStandings(moment)).filter(
    ({ thirdDue, unsentThird }) => thirdDue || unsentThird,
  );
  const seats = new Map(waiting.map(({ project, unsentThird }) => [project.id, unsentThird]));
  const projects = projectsWhere(moment.db, 'project.id = ANY(:ids)').setParameters({
    ids: [...seats.keys()],
  });
  return (await manyInBatches(projects)).map((project) => {
    const seat = seats.get(project.id);
    const state = !seat
      ? 'sin asignar'
      : seat.publishedAt
        ? 'sin enviar'
        : 'propuesta, sin publicar';
    const { calendarId } = project.convocatoria;
    return { heading: THIRD_READINGS, project, calendarId, text: `${project.title}: ${state}` };
  });
}

export const EVALUATION_WORK = {
  evaluate: onProjects({ ...UNSENT, remind: remindEvaluators, digest: lateOrDueSoon }),
  confirm_reading: onProjects(
    ofEvaluators(
      'Proyecto cambiado tras evaluarlo',
      'Revisar',
      `${evaluationIs('enviada')} AND ${projectIs('admitido')} AND evaluation.projectVersionId <> project.versionInForceId`,
    ),
  ),
  assign_evaluators: {
    label: 'Asignación',
    action: 'Asignar',
    path: (id) => PATHS.gestion(id, 'evaluacion'),
    digest: thirdReadings,
    isSlow: true,
    async tasksOf(moment, actor) {
      if (!isStaff(actor)) return [];
      return (await seatingTallies(moment.db, actor))
        .map((tally) => ({
          subjectId: tally.id,
          convocatoriaId: tally.id,
          title: tally.title,
          detail: assignmentToDo(tally),
        }))
        .filter(({ detail }) => detail);
    },
  },
} satisfies Step['work'];
