import type { EvaluatorLoadDto, ProjectSeatsDto } from '#evaluations/assignment/assignment.dto';
import type { EvaluationSummaryDto } from '#evaluations/evaluation.dto';
import type { FindingDto } from '#evaluations/oversight/oversight.dto';
import type { EvaluationStatus } from '#model/evaluations/evaluation.lifecycle';
import type { ExportColumn } from '#platform/tables/column-choice';
import { yesOrNo } from '#platform/text/spanish';
import { OF_PROJECT } from '#proyectos/list/reference-columns';

const EVALUATION_LABELS: Record<EvaluationStatus, string> = {
  asignada: 'Sin empezar',
  en_curso: 'En curso',
  enviada: 'Enviada',
  abstenida: 'Abstención',
  anulada: 'Anulada',
};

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
