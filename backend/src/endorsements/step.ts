import { PATHS } from '#platform/paths';
import { projectsWhere } from '#work/on-projects';
import type { Step } from '#work/step';
import { endorsementColumns } from './columns.js';
import { EndorsementsModule } from './endorsements.module.js';
import { EndorsementExpediente } from './expediente.js';
import { ENDORSEMENT_WORK, IS_HELD_UP } from './work.js';

export const ENDORSEMENTS: Step = {
  module: EndorsementsModule,
  work: ENDORSEMENT_WORK,
  figures: [],
  stages: [
    {
      label: 'Sin visto bueno',
      path: PATHS.projects({ lacksEndorsements: true, inSubsanacion: false }),
      waiting: [({ db }) => projectsWhere(db, IS_HELD_UP)],
      interrupts: true,
    },
  ],
  exports: { endorsements: endorsementColumns },
  expediente: EndorsementExpediente,
  documents: [],
};
