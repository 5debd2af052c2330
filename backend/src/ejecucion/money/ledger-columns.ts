import { LedgerEntry, type PaymentKind } from '#model/ejecucion/ledger.entity';
import { EducationalCenter } from '#model/master-records/educational-center.entity';
import { Project } from '#model/proyectos/project.entity';
import type { ExportColumn } from '#platform/tables/column-choice';
import { LedgerLineDto } from './ledger.dto.js';
import { isSettled, type LedgerFigures } from './ledger.js';

export const FIGURE_LABELS: Record<keyof LedgerFigures, string> = {
  awarded: 'Concedido',
  paid: 'Pagado',
  justified: 'Justificado',
  toPay: 'Por pagar',
  toRefund: 'Por reintegrar',
  refunded: 'Reintegrado',
};

const WHOSE: ExportColumn<LedgerLineDto>[] = [
  { key: 'registryNumber', header: 'Registro', type: 'number', value: (row) => row.registryNumber },
  { key: 'title', header: 'Proyecto', width: 45, value: (row) => row.title },
  { key: 'centerCode', header: 'Código del centro', width: 18, value: (row) => row.centerCode },
  { key: 'center', header: 'Centro', width: 35, value: (row) => row.center },
];

export const LEDGER_COLUMNS: ExportColumn<LedgerLineDto>[] = [
  ...WHOSE,
  ...(Object.keys(FIGURE_LABELS) as (keyof LedgerFigures)[]).map(
    (key): ExportColumn<LedgerLineDto> => ({
      key,
      header: FIGURE_LABELS[key],
      type: 'money',
      value: (row) => row[key],
    }),
  ),
];

/** The treasury fills in the last two, and the same file can then be imported. */
export const TREASURY_COLUMNS: ExportColumn<LedgerLineDto>[] = [
  ...WHOSE,
  {
    key: 'concept',
    header: 'Concepto',
    width: 14,
    value: ({ status }) => (isSettled(status) ? 'Liquidación' : 'Anticipo'),
  },
  { key: 'amount', header: 'Importe', type: 'money', value: (row) => row.toPay },
  { key: 'day', header: 'Fecha de pago', type: 'date', value: () => null },
  { key: 'reference', header: 'Referencia', width: 20, value: () => null },
];

export interface EntryRow {
  project: Project;
  center: EducationalCenter;
  entry: LedgerEntry;
}

/** A reversal has its amount in negative, so that each kind's column adds up to its figure. */
const signed =
  (kind: PaymentKind) =>
  ({ entry }: EntryRow): number | null =>
    entry.kind === kind ? (entry.reversesId ? -entry.amount : entry.amount) : null;

export const entryColumns = (zone: string): ExportColumn<EntryRow>[] => [
  { key: 'id', header: 'Apunte', type: 'number', value: ({ entry }) => entry.id },
  {
    key: 'registryNumber',
    header: 'Registro',
    type: 'number',
    value: ({ project }) => project.registryNumber,
  },
  { key: 'title', header: 'Proyecto', width: 45, value: ({ project }) => project.title },
  { key: 'centerCode', header: 'Código del centro', width: 18, value: ({ center }) => center.code },
  { key: 'center', header: 'Centro', width: 35, value: ({ center }) => center.name },
  { key: 'paid', header: 'Pagado', type: 'money', value: signed('pago') },
  { key: 'refunded', header: 'Reintegrado', type: 'money', value: signed('reintegro') },
  { key: 'day', header: 'Fecha', type: 'date', value: ({ entry }) => entry.day },
  { key: 'reference', header: 'Referencia', width: 20, value: ({ entry }) => entry.reference },
  {
    key: 'reverses',
    header: 'Anula el apunte',
    type: 'number',
    value: ({ entry }) => entry.reversesId,
  },
  {
    key: 'reason',
    header: 'Motivo de la anulación',
    width: 40,
    value: ({ entry }) => entry.reason,
  },
  {
    key: 'recordedAt',
    header: 'Anotado',
    type: 'instant',
    zone,
    value: ({ entry }) => entry.recordedAt,
  },
];
