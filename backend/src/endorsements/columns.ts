import type { ExportColumn } from '#platform/tables/column-choice';
import { capitalised, yesOrNo } from '#platform/text/spanish';
import { OF_PROJECT } from '#proyectos/list/reference-columns';
import { EndorsementDto } from './endorsement.dto.js';

export const endorsementColumns = (zone: string): ExportColumn<EndorsementDto>[] => [
  ...OF_PROJECT,
  { key: 'role', header: 'Papel', width: 20, value: (row) => row.role },
  { key: 'name', header: 'A quién se pide', width: 35, value: (row) => row.name },
  { key: 'status', header: 'Estado', width: 14, value: (row) => capitalised(row.status) },
  { key: 'askedAt', header: 'Pedido', type: 'instant', zone, value: (row) => row.askedAt },
  { key: 'deadline', header: 'Fin del plazo', type: 'instant', zone, value: (row) => row.term?.at },
  { key: 'answeredAt', header: 'Respuesta', type: 'instant', zone, value: (row) => row.answer?.at },
  { key: 'late', header: 'Fuera de plazo', value: ({ answer }) => answer && yesOrNo(answer.late) },
  { key: 'channel', header: 'Cómo', width: 26, value: (row) => row.answer?.channel },
  { key: 'signedBy', header: 'Firma', width: 30, value: (row) => row.answer?.signedBy },
  { key: 'reason', header: 'Motivo', width: 60, value: (row) => row.answer?.reason },
  { key: 'version', header: 'Versión', type: 'number', value: (row) => row.answer?.version },
  { key: 'digest', header: 'Huella de la versión', width: 66, value: (row) => row.answer?.digest },
];
