import { REASON_KINDS, type Reason, type ReasonKind } from '#model/master-records/reason.entity';
import { RowFault } from '#platform/imports/read-rows';
import { looseKey } from '#platform/tables/column-mapping';
import { CODE_WORDS, words } from '#platform/tables/header-words';
import { CODE, readCode } from '#master-records/codes';
import { ACTIVE_COLUMN, withActive, type RecordTable } from '#master-records/record-table';
import { REASONS } from '#master-records/record-types';
import { REASON_CHARACTERS } from './reason.dto.js';

const KIND_LABELS: Record<ReasonKind, string> = {
  subsanacion: 'Subsanación',
  exclusion: 'Exclusión',
};

const REASON_WORDS = words('motivo motiu arrazoia reason');

export const REASON_TABLE: RecordTable<Reason> = {
  type: REASONS,
  importAction: 'reason.import',
  name: 'Motivos',
  key: ['kind', 'code'],
  labels: { kind: KIND_LABELS },
  columns: [
    {
      field: 'kind',
      label: 'Tipo',
      required: true,
      synonyms: words('tipo tipus mota clase kind'),
      of: REASON_WORDS,
    },
    {
      field: 'code',
      label: 'Código',
      required: true,
      synonyms: [...CODE_WORDS, 'clave'],
      of: REASON_WORDS,
    },
    {
      field: 'title',
      label: 'Título',
      required: true,
      synonyms: [
        ...words('titulo titol izenburua title'),
        ...REASON_WORDS,
        ...words('nombre nome nom izena'),
      ],
      of: REASON_WORDS,
    },
    {
      field: 'text',
      label: 'Texto',
      required: true,
      synonyms: words('texto text testua descripcion descricion descripcio'),
      of: REASON_WORDS,
      max: REASON_CHARACTERS,
    },
    ACTIVE_COLUMN,
  ],
  identify: ({ kind, code }) => `El código ${code} de ${kind && KIND_LABELS[kind].toLowerCase()}`,
  read: ({ title, text, isActive, ...values }) => {
    const kind = REASON_KINDS.find((candidate) => candidate === looseKey(values.kind ?? ''));
    if (!kind) return new RowFault('«Tipo» debe ser «Subsanación» o «Exclusión».');
    const code = readCode(values.code, CODE);
    if (code instanceof RowFault) return code;
    if (!title || !text)
      return new RowFault(`Falta el ${title ? 'texto' : 'título'} del motivo ${code}.`);
    return withActive({ kind, code, title, text }, isActive);
  },
};
