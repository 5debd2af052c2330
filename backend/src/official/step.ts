import type { Step } from '#work/step';
import { OfficialExpediente } from './expediente.js';
import { noticeColumns } from './notices/columns.js';
import { findNotice } from './notices/notice-record.js';
import { OfficialModule } from './official.module.js';

export const OFFICIAL: Step = {
  module: OfficialModule,
  work: {},
  figures: [],
  stages: [],
  exports: { notifications: noticeColumns },
  expediente: OfficialExpediente,
  documents: [findNotice],
};
