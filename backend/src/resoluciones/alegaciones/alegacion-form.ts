import { formOf } from '#filings/filing-content';

export const ALEGACION_FORM = formOf([
  {
    id: 'alegacion',
    title: 'La alegación',
    fields: [
      {
        id: 'texto',
        type: 'long_text',
        label: 'Qué alegas y qué solicitas',
        help: 'Di con qué parte del resultado no estás de acuerdo, por qué, y qué pides que cambie.',
        required: true,
        maxLength: 10_000,
      },
      {
        id: 'documento',
        type: 'file',
        label: 'Documento que la apoya',
        help: 'Si son varios, júntalos en un PDF o en un ZIP.',
        required: false,
      },
    ],
  },
]);
