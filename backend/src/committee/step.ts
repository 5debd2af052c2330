import type { Step } from '#work/step';
import { CommitteeModule } from './committee.module.js';
import { COMMITTEE_WORK } from './work.js';

/** What the committee decides reaches the call's ZIP in the acta of each list. */
export const COMMITTEE: Step = {
  module: CommitteeModule,
  work: COMMITTEE_WORK,
  figures: [],
  stages: [],
  exports: {},
  expediente: null,
  documents: [],
};
