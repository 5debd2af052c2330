import { Project } from '#model/proyectos/project.entity';
import { PATHS } from '#platform/paths';
import type { Step } from '#work/step';
import { findCertificate } from './certificates/find-certificate.js';
import { EJECUCION_CHARTS } from './charts.js';
import { EjecucionModule } from './ejecucion.module.js';
import { EjecucionExpediente } from './expediente.js';
import { executionColumns } from './home/execution-overview.service.js';
import { HOURS_EXPORT_COLUMNS } from './hours/hours.service.js';
import { LEDGER_COLUMNS } from './money/ledger-columns.js';
import { EJECUCION_WORK } from './work.js';

const { justify_award: reports, review_justification: reviews } = EJECUCION_WORK;

export const EJECUCION: Step = {
  module: EjecucionModule,
  work: EJECUCION_WORK,
  figures: [
    {
      key: 'toReview',
      label: 'Justificaciones por revisar',
      roles: ['corrector'],
      value: reviews.count,
    },
    {
      key: 'closed',
      label: 'Justificaciones aprobadas',
      roles: ['corrector'],
      value: ({ db }, { userId }) => db.countBy(Project, { reviewerId: userId, status: 'cerrado' }),
    },
  ],
  stages: [
    {
      label: 'En ejecución',
      path: PATHS.projects({ status: 'aceptado' }),
      waiting: [reports.owed],
    },
    {
      label: 'Justificación por revisar',
      path: PATHS.projects({ status: 'justificado' }),
      waiting: [reviews.owed],
    },
  ],
  charts: EJECUCION_CHARTS,
  exports: {
    hours: () => HOURS_EXPORT_COLUMNS,
    execution: executionColumns,
    ledger: () => LEDGER_COLUMNS,
  },
  expediente: EjecucionExpediente,
  documents: [findCertificate],
};
