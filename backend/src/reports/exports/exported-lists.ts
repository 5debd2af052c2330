import { HOURS_EXPORT_COLUMNS } from '#ejecucion/hours/hours.service';
import { HOLIDAY_EXPORT_COLUMNS } from '#master-records/calendars/holiday-export.service';
import { CENTER_TABLE } from '#master-records/centers/center-table';
import { FAMILY_TABLE } from '#master-records/families/family-table';
import { REASON_TABLE } from '#master-records/reasons/reason-table';
import { exportColumns } from '#master-records/record-table';
import type { ExportColumn } from '#platform/tables/column-choice';
import {
  auditColumns,
  codeColumns,
  mailColumns,
  sessionColumns,
  userColumns,
} from './administration-columns.js';
import {
  alegacionColumns,
  awardColumns,
  convocatoriaColumns,
  evaluationColumns,
  findingColumns,
  loadColumns,
  rankingColumns,
  seatColumns,
  subsanacionColumns,
} from './procedure-columns.js';

/** The lists whose columns are the same in every call. */
export const FIXED_COLUMNS = {
  convocatorias: convocatoriaColumns,
  'subsanation-requests': subsanacionColumns,
  evaluations: evaluationColumns,
  assignments: seatColumns,
  evaluators: loadColumns,
  integrity: findingColumns,
  ranking: rankingColumns,
  alegaciones: alegacionColumns,
  awards: awardColumns,
  hours: () => HOURS_EXPORT_COLUMNS,
  users: userColumns,
  'registration-codes': codeColumns,
  sessions: sessionColumns,
  audit: auditColumns,
  mail: mailColumns,
  centers: () => exportColumns(CENTER_TABLE),
  families: () => exportColumns(FAMILY_TABLE),
  reasons: () => exportColumns(REASON_TABLE),
  holidays: () => HOLIDAY_EXPORT_COLUMNS,
} satisfies Record<string, (zone: string) => ExportColumn<never>[]>;

export type ExportedList = 'proyectos' | keyof typeof FIXED_COLUMNS;

export const EXPORTED_LISTS = ['proyectos', ...Object.keys(FIXED_COLUMNS)];
