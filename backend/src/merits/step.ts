import type { Step } from '#work/step';
import { meritColumns } from './columns.js';
import { MeritExpediente } from './expediente.js';
import { MeritsModule } from './merits.module.js';
import { MERIT_WORK } from './work.js';

export const MERITS: Step = {
  module: MeritsModule,
  work: MERIT_WORK,
  figures: [],
  stages: [],
  exports: { merits: meritColumns },
  expediente: MeritExpediente,
  documents: [],
};
