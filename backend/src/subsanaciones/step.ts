import { inSubsanacionSql } from '#model/subsanaciones/subsanacion.lifecycle';
import { STAFF_ROLES } from '#platform/access/roles';
import { PATHS } from '#platform/paths';
import { countProjects } from '#work/figures';
import type { Step } from '#work/step';
import { SubsanacionExpediente } from './expediente.js';
import { subsanacionColumns } from './exports/columns.js';
import { SubsanacionesModule } from './subsanaciones.module.js';
import { SUBSANACION_WORK } from './work.js';

export const SUBSANACIONES: Step = {
  module: SubsanacionesModule,
  work: SUBSANACION_WORK,
  figures: [
    {
      key: 'inSubsanacion',
      label: 'En subsanación',
      roles: STAFF_ROLES,
      value: countProjects(inSubsanacionSql()),
    },
  ],
  stages: [
    {
      label: 'Subsanación sin responder',
      path: PATHS.subsanaciones('pendiente'),
      waiting: [SUBSANACION_WORK.answer_subsanacion.owed, SUBSANACION_WORK.reformulate_budget.owed],
      interrupts: true,
    },
    {
      label: 'Subsanación por verificar',
      path: PATHS.subsanaciones('respondida'),
      waiting: [SUBSANACION_WORK.verify_subsanacion.owed],
      interrupts: true,
    },
  ],
  exports: { 'subsanation-requests': subsanacionColumns },
  expediente: SubsanacionExpediente,
  documents: [],
};
