import type { AlegacionStatus } from '#model/resoluciones/alegacion.lifecycle';
import type { ExportColumn } from '#platform/tables/column-choice';
import { projectStatusLabel } from '#proyectos/list/project-columns';
import { OF_PROJECT } from '#proyectos/list/reference-columns';
import type { AlegacionDto } from '#resoluciones/alegaciones/alegacion.dto';
import type { CallAwardDto } from '#resoluciones/awards/award.dto';
import { OUTCOME_LABELS } from '#resoluciones/lists/list-words';
import type { RankedProjectDto, RankingItemDto } from '#resoluciones/ranking/ranking.dto';

export const ALEGACION_LABELS: Record<AlegacionStatus, string> = {
  abierta: 'Sin presentar',
  renunciada: 'No se alega',
  presentada: 'Pendiente de respuesta',
  estimada: 'Estimada',
  desestimada: 'Desestimada',
  no_presentada: 'No presentada',
};

const OF_RANKED: ExportColumn<RankedProjectDto & { position: number | null }>[] = [
  { key: 'position', header: 'Orden', type: 'number', value: (row) => row.position },
  { key: 'registryNumber', header: 'Registro', type: 'number', value: (row) => row.registryNumber },
  { key: 'project', header: 'Proyecto', width: 50, value: (row) => row.title },
  { key: 'center', header: 'Centro', value: (row) => row.center },
];

const OF_COMMITTEE = { key: 'ofCommittee', title: 'Decisión de la comisión' };

export const rankingColumns = (): ExportColumn<RankingItemDto>[] => [
  ...OF_RANKED,
  { key: 'projectType', header: 'Modalidad', value: (row) => row.projectType },
  { key: 'score', header: 'Puntuación', type: 'number', value: (row) => row.score },
  {
    key: 'merits',
    header: 'De ellos, por méritos',
    type: 'number',
    group: { key: 'ofMerits', title: 'Méritos' },
    value: (row) => row.merits,
  },
  { key: 'requested', header: 'Solicitado', type: 'money', value: (row) => row.requested },
  { key: 'eligible', header: 'Subvencionable', type: 'money', value: (row) => row.eligible },
  {
    key: 'committeeAmount',
    header: 'Importe de la comisión',
    type: 'money',
    group: OF_COMMITTEE,
    value: (row) => row.committeeAmount,
  },
  {
    key: 'committeeReason',
    header: 'Motivo del importe',
    width: 50,
    group: OF_COMMITTEE,
    value: (row) => row.committeeReason,
  },
  {
    key: 'conditions',
    header: 'Condiciones',
    width: 50,
    group: OF_COMMITTEE,
    value: (row) => row.conditions,
  },
  { key: 'awarded', header: 'Recibe', type: 'money', value: (row) => row.awarded },
  {
    key: 'outcome',
    header: 'Resultado calculado',
    width: 20,
    value: (row) => OUTCOME_LABELS[row.outcome],
  },
  {
    key: 'explanation',
    header: 'Explicación',
    width: 80,
    value: (row) => [...row.notes, row.explanation].join(' ').trim(),
  },
];

export const alegacionColumns = (zone: string): ExportColumn<AlegacionDto>[] => [
  ...OF_PROJECT,
  { key: 'sentAt', header: 'Presentada', type: 'instant', zone, value: (row) => row.sentAt },
  { key: 'status', header: 'Estado', width: 22, value: (row) => ALEGACION_LABELS[row.status] },
  {
    key: 'answeredAt',
    header: 'Respondida',
    type: 'instant',
    zone,
    value: (row) => row.answeredAt,
  },
  { key: 'answer', header: 'Respuesta', width: 80, value: (row) => row.answer },
];

export const awardColumns = (zone: string): ExportColumn<CallAwardDto>[] => [
  ...OF_RANKED,
  { key: 'status', header: 'Estado', width: 14, value: (row) => projectStatusLabel(row.status) },
  { key: 'claim', header: 'Necesita', type: 'money', value: (row) => row.claim },
  { key: 'amount', header: 'Ayuda', type: 'money', value: (row) => row.amount },
  {
    key: 'approvedAmount',
    header: 'Justificado',
    type: 'money',
    value: (row) => row.approvedAmount,
  },
  { key: 'term', header: 'Fin del plazo', type: 'instant', zone, value: (row) => row.term?.at },
  { key: 'reviewer', header: 'Revisa', value: (row) => row.reviewer },
  { key: 'projectType', header: 'Modalidad', value: (row) => row.projectType },
  {
    key: 'conditions',
    header: 'Condiciones',
    width: 50,
    group: OF_COMMITTEE,
    value: (row) => row.conditions,
  },
];
