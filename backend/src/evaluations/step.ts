import {
  type EvaluationStatus,
  LIVE_EVALUATION_STATUSES,
  UNSENT_EVALUATION_STATUSES,
} from '#model/evaluations/evaluation.lifecycle';
import { visibleEvaluations } from '#model/evaluations/evaluation.scope';
import { convocatoriaIs, evaluationIs, projectIs } from '#model/status-sql';
import { READER_ROLES } from '#platform/access/roles';
import { PATHS } from '#platform/paths';
import { projectsWhere } from '#work/on-projects';
import type { Stage, Step } from '#work/step';
import { EvaluationsModule } from './evaluations.module.js';
import { EvaluationExpediente } from './expediente.js';
import { evaluationColumns, findingColumns, loadColumns, seatColumns } from './exports/columns.js';
import { EVALUATION_WORK } from './work.js';

const seats = (...statuses: EvaluationStatus[]): string =>
  `(SELECT count(*) FROM evaluation WHERE project_id = project.id AND published_at IS NOT NULL AND ${evaluationIs(...statuses)})`;

const EXPECTED = `coalesce((SELECT readings FROM reading_waiver WHERE project_id = project.id), convocatoria.evaluatorsPerProject )`;

/** A project that lacks a reading, or has one that is not sent. */
export const AWAITS_READINGS = `(${seats('enviada')} < ${EXPECTED} OR ${seats(...UNSENT_EVALUATION_STATUSES)} > 0)`;

function admitted(condition: string): Stage['waiting'] {
  return [({ db }) => projectsWhere(db, projectIs('admitido'), condition)];
}

export const EVALUATIONS: Step = {
  module: EvaluationsModule,
  work: EVALUATION_WORK,
  figures: [
    {
      key: 'toScore',
      label: 'Por evaluar',
      roles: READER_ROLES,
      value: EVALUATION_WORK.evaluate.count,
    },
    {
      key: 'sent',
      label: 'Evaluaciones enviadas',
      roles: READER_ROLES,
      value: ({ db }, actor) =>
        visibleEvaluations(db, actor).andWhere(evaluationIs('enviada')).getCount(),
    },
  ],
  stages: [
    {
      label: 'Sin evaluadores',
      path: PATHS.assignment(),
      waiting: admitted(`${seats(...LIVE_EVALUATION_STATUSES)} = 0`),
    },
    {
      label: 'En evaluación',
      path: PATHS.evaluations,
      waiting: [EVALUATION_WORK.evaluate.owed, ...admitted(`${seats('enviada')} < ${EXPECTED}`)],
    },
    {
      label: 'Con sus lecturas enviadas',
      path: PATHS.projects({ status: 'admitido' }),
      waiting: admitted(`NOT ${convocatoriaIs('provisional')}`),
    },
  ],
  exports: {
    evaluations: evaluationColumns,
    assignments: seatColumns,
    evaluators: loadColumns,
    integrity: findingColumns,
  },
  expediente: EvaluationExpediente,
  documents: [],
};
