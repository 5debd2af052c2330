import type { ProfessionalFamily } from '../../model/master-records/professional-family.entity.js';
import { RowFault } from '../../platform/imports/read-rows.js';
import { looseKey } from '../../platform/tables/column-mapping.js';
import { CODE, readCode } from '../codes.js';
import { ACTIVE_COLUMN, withActive, type RecordTable } from '../record-table.js';
import { FAMILIES } from '../record-types.js';

export const FAMILY_TABLE: RecordTable<ProfessionalFamily> = {
  type: FAMILIES,
  importAction: 'family.import',
  name: 'Familias profesionales',
  key: ['code'],
  columns: [
    {
      field: 'code',
      label: 'Código',
      required: true,
      synonyms: ['codigo', 'codigo familia', 'cod familia', 'siglas', 'clave', 'code'],
    },
    {
      field: 'name',
      label: 'Nombre',
      required: true,
      synonyms: ['nombre', 'familia profesional', 'familia', 'denominacion', 'name'],
    },
    ACTIVE_COLUMN,
  ],
  identify: ({ code }) => `El código ${code}`,
  read: ({ name, isActive, ...values }) => {
    const code = readCode(values.code, CODE);
    if (code instanceof RowFault) return code;
    if (!name) return new RowFault(`Falta el nombre de la familia ${code}.`);
    return withActive({ code, name }, isActive);
  },
  refuseNew: (stored) => {
    const codes = new Map(stored.map(({ code, name }) => [looseKey(name), code]));
    return ({ name = '' }) => {
      if (!/\p{L}/u.test(name))
        return new RowFault(`«${name}» no parece el nombre de una familia.`);
      // Sources differ on some codes.
      const code = codes.get(looseKey(name));
      if (!code) return undefined;
      return new RowFault(
        `«${name}» ya existe con el código ${code}. Para cambiarlo, edita la familia.`,
      );
    };
  },
};
