import { projectIs } from '#model/status-sql';
import { STAFF_ROLES } from '#platform/access/roles';
import { PATHS } from '#platform/paths';
import { countProjects } from '#work/figures';
import type { Step } from '#work/step';
import { findReceipt } from './documents/find-receipt.js';
import { ProjectExpediente } from './expediente.js';
import { projectColumns } from './list/project-columns.js';
import { ProyectosModule } from './proyectos.module.js';
import { PROJECT_WORK } from './work.js';

const { finish_draft: drafts, admit_projects: admission } = PROJECT_WORK;

export const PROYECTOS: Step = {
  module: ProyectosModule,
  work: PROJECT_WORK,
  figures: [
    { key: 'toAdmit', label: 'Por admitir', roles: STAFF_ROLES, value: admission.count },
    {
      key: 'drafts',
      label: 'Borradores sin presentar',
      roles: ['presentador'],
      value: drafts.count,
    },
    {
      key: 'submitted',
      label: 'Tus proyectos presentados',
      roles: ['presentador'],
      value: countProjects(`NOT ${projectIs('borrador')}`),
    },
  ],
  stages: [
    {
      label: 'Borrador sin presentar',
      path: PATHS.projects({ status: 'borrador' }),
      waiting: [drafts.owed],
    },
    {
      label: 'Por admitir',
      path: PATHS.projects({
        status: 'presentado',
        inSubsanacion: false,
        lacksEndorsements: false,
      }),
      waiting: [admission.owed],
    },
  ],
  exports: {
    proyectos: (zone, { db, actor, ...filters }) => projectColumns(db, actor, zone, filters),
  },
  expediente: ProjectExpediente,
  documents: [findReceipt],
};
