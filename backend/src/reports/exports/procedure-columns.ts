import type { ConvocatoriaSummaryDto } from '#convocatorias/convocatoria.dto';
import type { EvaluatorLoadDto, ProjectSeatsDto } from '#evaluations/assignment/assignment.dto';
import type { EvaluationSummaryDto } from '#evaluations/evaluation.dto';
import type { FindingDto } from '#evaluations/oversight/oversight.dto';
import { SUBSANACION_RULES } from '#model/subsanaciones/subsanacion-kinds';
import type { ExportColumn } from '#platform/tables/column-choice';
import { projectStatusLabel } from '#proyectos/list/project-columns';
import type { ProjectRefDto } from '#proyectos/project.dto';
import type { AlegacionDto } from '#resoluciones/alegaciones/alegacion.dto';
import type { CallAwardDto } from '#resoluciones/awards/award.dto';
import { OUTCOME_LABELS } from '#resoluciones/lists/list-words';
import type { RankedProjectDto, RankingItemDto } from '#resoluciones/ranking/ranking.dto';
import type { SubsanacionSummaryDto } from '#subsanaciones/subsanacion.dto';
import {
  ALEGACION_LABELS,
  capitalised,
  CONVOCATORIA_LABELS,
  EVALUATION_LABELS,
  yesOrNo,
} from './labels.js';

const OF_PROJECT: ExportColumn<{ project: ProjectRefDto }>[] = [
  {
    key: 'registryNumber',
    header: 'Registro',
    type: 'number',
    value: ({ project }) => project.registryNumber,
  },
  { key: 'project', header: 'Proyecto', width: 50, value: ({ project }) => project.title },
];

const OF_RANKED: ExportColumn<RankedProjectDto & { position: number | null }>[] = [
  { key: 'position', header: 'Orden', type: 'number', value: (row) => row.position },
  { key: 'registryNumber', header: 'Registro', type: 'number', value: (row) => row.registryNumber },
  { key: 'project', header: 'Proyecto', width: 50, value: (row) => row.title },
  { key: 'center', header: 'Centro', value: (row) => row.center },
];

export const convocatoriaColumns = (): ExportColumn<ConvocatoriaSummaryDto>[] => [
  { key: 'title', header: 'Convocatoria', width: 50, value: (convocatoria) => convocatoria.title },
  {
    key: 'status',
    header: 'Estado',
    width: 18,
    value: (convocatoria) => CONVOCATORIA_LABELS[convocatoria.status],
  },
  {
    key: 'opensOn',
    header: 'Apertura',
    type: 'date',
    value: (convocatoria) => convocatoria.opensOn,
  },
  {
    key: 'closesOn',
    header: 'Cierre',
    type: 'date',
    value: (convocatoria) => convocatoria.closesOn,
  },
  { key: 'credit', header: 'Crédito', type: 'money', value: (convocatoria) => convocatoria.credit },
];

export const subsanacionColumns = (zone: string): ExportColumn<SubsanacionSummaryDto>[] => [
  ...OF_PROJECT,
  { key: 'kind', header: 'Sobre', width: 18, value: (row) => SUBSANACION_RULES[row.kind].label },
  { key: 'round', header: 'Ronda', type: 'number', value: (row) => row.round },
  { key: 'status', header: 'Estado', width: 14, value: (row) => capitalised(row.status) },
  { key: 'createdAt', header: 'Pedida', type: 'instant', zone, value: (row) => row.createdAt },
  { key: 'deadline', header: 'Fin del plazo', type: 'instant', zone, value: (row) => row.deadline },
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

export const evaluationColumns = (zone: string): ExportColumn<EvaluationSummaryDto>[] => [
  ...OF_PROJECT,
  { key: 'convocatoria', header: 'Convocatoria', width: 40, value: (row) => row.convocatoria.name },
  { key: 'evaluator', header: 'Evalúa', value: (row) => row.evaluator.name },
  {
    key: 'status',
    header: 'Estado',
    width: 14,
    value: (row) => (row.published ? EVALUATION_LABELS[row.status] : 'Sin publicar'),
  },
  { key: 'third', header: 'Tercera lectura', width: 16, value: (row) => yesOrNo(row.isThird) },
  { key: 'total', header: 'Puntuación', type: 'number', value: (row) => row.sentAt && row.total },
  { key: 'sentAt', header: 'Enviada', type: 'instant', zone, value: (row) => row.sentAt },
  { key: 'due', header: 'Fin del plazo', type: 'instant', zone, value: (row) => row.due?.at },
];

export const seatColumns = (): ExportColumn<ProjectSeatsDto>[] => [
  ...OF_PROJECT,
  { key: 'center', header: 'Centro', value: ({ project }) => project.center?.name },
  {
    key: 'evaluators',
    header: 'Evaluadores',
    width: 60,
    value: (row) =>
      row.evaluations
        .map(({ evaluator, published }) => evaluator.name + (published ? '' : ' (sin publicar)'))
        .join(' · '),
  },
  {
    key: 'sent',
    header: 'Enviadas',
    type: 'number',
    value: (row) => row.evaluations.filter(({ status }) => status === 'enviada').length,
  },
  {
    key: 'emptySeats',
    header: 'Puestos sin cubrir',
    type: 'number',
    value: (row) => row.emptySeats,
  },
  { key: 'thirdDue', header: 'Necesita tercera lectura', value: (row) => yesOrNo(row.thirdDue) },
];

export const loadColumns = (): ExportColumn<EvaluatorLoadDto>[] => [
  { key: 'name', header: 'Persona', value: (row) => row.name },
  { key: 'center', header: 'Centro', value: (row) => row.center },
  { key: 'load', header: 'Proyectos', type: 'number', value: (row) => row.load },
  { key: 'sent', header: 'Enviadas', type: 'number', value: (row) => row.sent },
  { key: 'minLoad', header: 'Carga mínima', type: 'number', value: (row) => row.minLoad },
  { key: 'maxLoad', header: 'Carga máxima', type: 'number', value: (row) => row.maxLoad },
  { key: 'conflicts', header: 'Conflictos', type: 'number', value: (row) => row.conflicts },
  { key: 'declared', header: 'Ha declarado', width: 14, value: (row) => yesOrNo(row.declared) },
];

export const findingColumns = (): ExportColumn<FindingDto>[] => [
  ...OF_PROJECT,
  { key: 'message', header: 'Incidencia', width: 80, value: (row) => row.message },
];

export const rankingColumns = (): ExportColumn<RankingItemDto>[] => [
  ...OF_RANKED,
  { key: 'projectType', header: 'Modalidad', value: (row) => row.projectType },
  { key: 'score', header: 'Puntuación', type: 'number', value: (row) => row.score },
  { key: 'requested', header: 'Solicitado', type: 'money', value: (row) => row.requested },
  { key: 'eligible', header: 'Subvencionable', type: 'money', value: (row) => row.eligible },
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
];
