import type { Step } from '#work/step';
import { ConvocatoriasModule } from './convocatorias.module.js';
import { ConvocatoriaExpediente } from './expediente.js';
import { convocatoriaColumns } from './exports/columns.js';
import { CONVOCATORIA_WORK } from './work.js';

export const CONVOCATORIAS: Step = {
  module: ConvocatoriasModule,
  work: CONVOCATORIA_WORK,
  figures: [],
  stages: [],
  exports: { convocatorias: convocatoriaColumns },
  expediente: ConvocatoriaExpediente,
  documents: [],
};
