import type { EducationalCenter } from '../../model/master-records/educational-center.entity.js';
import { RowFault } from '../../platform/imports/read-rows.js';
import { CENTER_CODE, readCode } from '../codes.js';
import { ACTIVE_COLUMN, withActive, type RecordTable, type RowOf } from '../record-table.js';
import { CENTERS } from '../record-types.js';

const PLACES = ['municipality', 'island', 'province'] as const;

export const CENTER_TABLE: RecordTable<EducationalCenter> = {
  type: CENTERS,
  importAction: 'center.import',
  name: 'Centros',
  key: ['code'],
  columns: [
    {
      field: 'code',
      label: 'Código',
      required: true,
      synonyms: [
        'codigo',
        'codigo centro',
        'codigo del centro',
        'codigo de centro',
        'cod centro',
        'code',
      ],
    },
    {
      field: 'name',
      label: 'Nombre',
      required: true,
      synonyms: ['denominacion', 'nombre', 'nombre del centro', 'nombre centro', 'centro', 'name'],
      halves: [['denominacion generica', 'denominacion especifica']],
    },
    {
      field: 'municipality',
      label: 'Municipio',
      required: false,
      synonyms: ['municipio', 'localidad'],
    },
    { field: 'island', label: 'Isla', required: false, synonyms: ['isla'] },
    { field: 'province', label: 'Provincia', required: false, synonyms: ['provincia'] },
    ACTIVE_COLUMN,
  ],
  identify: ({ code }) => `El código ${code}`,
  read: (values) => {
    const code = readCode(values.code, CENTER_CODE);
    if (code instanceof RowFault) return code;
    if (!values.name) return new RowFault(`Falta el nombre del centro ${code}.`);
    const center: RowOf<EducationalCenter> = { code, name: values.name };
    for (const field of PLACES) {
      if (values[field] !== undefined) center[field] = values[field] || null;
    }
    return withActive(center, values.isActive);
  },
  // A spreadsheet that opens a CSV drops the zeros in front of a number.
  refuseNew: (stored) => {
    const identity = ({ code, name }: RowOf<EducationalCenter>): string =>
      `${code?.replace(/^0+/, '')} ${name}`;
    const padded = new Map(
      stored
        .filter(({ code }) => code.startsWith('0'))
        .map((center) => [identity(center), center.code]),
    );
    return (row) => {
      const code = padded.get(identity(row));
      if (!code) return undefined;
      return new RowFault(
        `El código ${row.code} parece el ${code} sin sus ceros iniciales: guarda esa columna como texto.`,
      );
    };
  },
};
