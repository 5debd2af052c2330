import { HOLIDAY_EXPORT_COLUMNS } from '#master-records/calendars/holiday-export.service';
import { CENTER_TABLE } from '#master-records/centers/center-table';
import { FAMILY_TABLE } from '#master-records/families/family-table';
import { REASON_TABLE } from '#master-records/reasons/reason-table';
import { exportColumns } from '#master-records/record-table';
import type { Step } from '#work/step';
import { AdministrationModule } from './administration.module.js';
import {
  auditColumns,
  codeColumns,
  mailColumns,
  sessionColumns,
  tokenColumns,
  userColumns,
} from './export-columns.js';
import { ADMINISTRATION_WORK } from './work.js';

/** Running the portal is no step of a call, but it has tasks and exports just as they do. */
export const ADMINISTRATION: Step = {
  module: AdministrationModule,
  work: ADMINISTRATION_WORK,
  figures: [],
  stages: [],
  exports: {
    users: userColumns,
    'registration-codes': codeColumns,
    sessions: sessionColumns,
    tokens: tokenColumns,
    audit: auditColumns,
    mail: mailColumns,
    centers: () => exportColumns(CENTER_TABLE),
    families: () => exportColumns(FAMILY_TABLE),
    reasons: () => exportColumns(REASON_TABLE),
    holidays: () => HOLIDAY_EXPORT_COLUMNS,
  },
  expediente: null,
  documents: [],
};
