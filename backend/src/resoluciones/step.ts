import { findFiling } from '#filings/find-filing';
import type { ProjectStatus } from '#model/proyectos/project.lifecycle';
import { projectIs } from '#model/status-sql';
import { PATHS } from '#platform/paths';
import { projectsWhere } from '#work/on-projects';
import type { Stage, Step } from '#work/step';
import { ResolucionExpediente } from './expediente.js';
import { alegacionColumns, awardColumns, rankingColumns } from './exports/columns.js';
import { RESOLUCION_FIGURES } from './figures.js';
import { findList } from './lists/find-list.js';
import { ResolucionesModule } from './resoluciones.module.js';
import { RESOLUCION_WORK } from './work.js';

function withStatus(label: string, status: ProjectStatus): Stage {
  return {
    label,
    path: PATHS.projects({ status }),
    waiting: [({ db }) => projectsWhere(db, projectIs(status))],
  };
}

export const RESOLUCIONES: Step = {
  module: ResolucionesModule,
  work: RESOLUCION_WORK,
  figures: RESOLUCION_FIGURES,
  stages: [
    withStatus('En la lista provisional', 'admitido'),
    {
      label: 'Alegación por responder',
      path: PATHS.dashboard,
      waiting: [RESOLUCION_WORK.answer_alegacion.owed],
      interrupts: true,
    },
    withStatus('En reserva', 'reserva'),
    {
      label: 'Ayuda por aceptar',
      path: PATHS.projects({ status: 'concedido' }),
      waiting: [RESOLUCION_WORK.accept_award.owed],
    },
  ],
  exports: { ranking: rankingColumns, alegaciones: alegacionColumns, awards: awardColumns },
  expediente: ResolucionExpediente,
  documents: [findList, findFiling],
};
