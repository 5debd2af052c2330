import type { ExportColumn } from '#platform/tables/column-choice';
import { CallQuestionDto } from './question.dto.js';

export const questionColumns = (zone: string): ExportColumn<CallQuestionDto>[] => [
  { key: 'askedAt', header: 'Fecha', type: 'instant', zone, value: (row) => row.askedAt },
  { key: 'asker', header: 'Quién pregunta', width: 30, value: (row) => row.asker?.name },
  { key: 'text', header: 'Pregunta', width: 60, value: (row) => row.text },
  { key: 'answer', header: 'Respuesta', width: 60, value: (row) => row.answer },
  {
    key: 'answeredAt',
    header: 'Respondida',
    type: 'instant',
    zone,
    value: (row) => row.answeredAt,
  },
  {
    key: 'publicQuestion',
    header: 'Pregunta publicada',
    width: 60,
    value: (row) => row.published?.question,
  },
  {
    key: 'publicAnswer',
    header: 'Respuesta publicada',
    width: 60,
    value: (row) => row.published?.answer,
  },
];
