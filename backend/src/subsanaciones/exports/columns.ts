import { SUBSANACION_RULES } from '#model/subsanaciones/subsanacion-kinds';
import type { ExportColumn } from '#platform/tables/column-choice';
import { capitalised, yesOrNo } from '#platform/text/spanish';
import { OF_PROJECT } from '#proyectos/list/reference-columns';
import type { SubsanacionSummaryDto } from '#subsanaciones/subsanacion.dto';

export const subsanacionColumns = (zone: string): ExportColumn<SubsanacionSummaryDto>[] => [
  ...OF_PROJECT,
  { key: 'kind', header: 'Sobre', width: 18, value: (row) => SUBSANACION_RULES[row.kind].label },
  { key: 'round', header: 'Ronda', type: 'number', value: (row) => row.round },
  { key: 'status', header: 'Estado', width: 14, value: (row) => capitalised(row.status) },
  { key: 'createdAt', header: 'Pedida', type: 'instant', zone, value: (row) => row.createdAt },
  { key: 'deadline', header: 'Fin del plazo', type: 'instant', zone, value: (row) => row.deadline },
  {
    key: 'unopened',
    header: 'Sin abrir: el plazo puede adelantarse',
    group: { key: 'ofNotice', title: 'Notificación' },
    value: (row) => yesOrNo(Boolean(row.term.latestPossible)),
  },
  {
    key: 'respondedAt',
    header: 'Respondida',
    type: 'instant',
    zone,
    value: (row) => row.respondedAt,
  },
  {
    key: 'late',
    header: 'Plazo incumplido',
    width: 18,
    value: (row) => yesOrNo(row.answeredLate || (row.status === 'pendiente' && row.term.expired)),
  },
  {
    key: 'items',
    header: 'Qué se pide',
    width: 70,
    value: (row) => row.items.map(({ label, message }) => `${label}: ${message}`).join('\n'),
  },
];
