import { inSubsanacionSql } from '#model/subsanaciones/subsanacion.lifecycle';
import { PATHS } from '#platform/paths';
import { projectsWhere } from '#work/on-projects';
import type { Step } from '#work/step';
import { endorsementColumns } from './columns.js';
import { EndorsementsModule } from './endorsements.module.js';
import { EndorsementExpediente } from './expediente.js';
import { ENDORSEMENT_WORK, LACKS_ENDORSEMENT } from './work.js';

export const ENDORSEMENTS: Step = {
  module: EndorsementsModule,
  work: ENDORSEMENT_WORK,
  figures: [],
  stages: [
    {
      label: 'Sin visto bueno',
      path: PATHS.dashboard,
      waiting: [({ db }) => projectsWhere(db, LACKS_ENDORSEMENT, `NOT ${inSubsanacionSql()}`)],
      interrupts: true,
    },
  ],
  exports: { endorsements: endorsementColumns },
  expediente: EndorsementExpediente,
  documents: [],
};
