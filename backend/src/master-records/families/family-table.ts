import type { ProfessionalFamily } from '#model/master-records/professional-family.entity';
import { RowFault } from '#platform/imports/read-rows';
import { looseKey } from '#platform/tables/column-mapping';
import { CODE_WORDS, FAMILY_WORDS, NAME_WORDS, words } from '#platform/tables/header-words';
import { CODE, readCode } from '#master-records/codes';
import { ACTIVE_COLUMN, withActive, type RecordTable } from '#master-records/record-table';
import { FAMILIES } from '#master-records/record-types';

const PROFESSIONAL = words('profesional profesionales professional lanbide fp');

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
      synonyms: [...CODE_WORDS, ...words('siglas sigles clave abreviatura')],
      of: FAMILY_WORDS,
      qualifiers: PROFESSIONAL,
    },
    {
      field: 'name',
      label: 'Nombre',
      required: true,
      synonyms: [...words('nombre nome nom izena'), ...FAMILY_WORDS, ...NAME_WORDS],
      of: FAMILY_WORDS,
      qualifiers: PROFESSIONAL,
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
  newRecords: {
    // Sources differ on some codes.
    likeness: ({ name = '' }) => looseKey(name),
    refuse: ({ name = '' }, alike) => {
      if (!/\p{L}/u.test(name))
        return new RowFault(`«${name}» no parece el nombre de una familia.`);
      if (!alike) return undefined;
      return new RowFault(
        `«${name}» ya existe con el código ${alike}. Para cambiarlo, edita la familia.`,
      );
    },
  },
};
