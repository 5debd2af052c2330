import type { CardStatus } from '#model/network/card.lifecycle';
import type { ExportColumn } from '#platform/tables/column-choice';
import { OF_PROJECT } from '#proyectos/list/reference-columns';
import { CardRowDto } from './card.dto.js';

const STATUS_WORDS: Record<CardStatus, string> = {
  borrador: 'Borrador',
  pendiente: 'Por revisar',
  publicada: 'Publicada',
};

export const cardColumns = (zone: string): ExportColumn<CardRowDto>[] => [
  ...OF_PROJECT,
  { key: 'center', header: 'Centro', width: 35, value: (row) => row.center },
  {
    key: 'status',
    header: 'Ficha',
    width: 14,
    value: ({ status }) => (status ? STATUS_WORDS[status] : 'Sin empezar'),
  },
  {
    key: 'consentedAt',
    header: 'Consentimiento',
    type: 'instant',
    zone,
    value: (row) => row.consentedAt,
  },
  {
    key: 'publishedAt',
    header: 'Publicada',
    type: 'instant',
    zone,
    value: (row) => row.publishedAt,
  },
];
