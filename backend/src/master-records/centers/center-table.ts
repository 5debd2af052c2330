import { isEmail } from 'class-validator';
import type { EducationalCenter } from '#model/master-records/educational-center.entity';
import { RowFault } from '#platform/imports/read-rows';
import { CENTER_WORDS, CODE_WORDS, NAME_WORDS, words } from '#platform/tables/header-words';
import { CENTER_CODE, readCode } from '#master-records/codes';
import {
  ACTIVE_COLUMN,
  withActive,
  type RecordTable,
  type RowOf,
} from '#master-records/record-table';
import { CENTERS } from '#master-records/record-types';
import { OWNERSHIP_LABELS } from '#platform/text/ownership';
import { plainEmail } from '#platform/text/tidy';
import { readOwnership } from './read-ownership.js';

const PLACES = ['municipality', 'island', 'province'] as const;

const KIND_WORDS = words('educativo educatiu docente docent escolar');
/** Directories often have a place's number beside its name, under much the same header. */
const PLACE = { required: false, qualifiers: [...NAME_WORDS, ...CENTER_WORDS], prefers: /[a-z]/ };

export const CENTER_TABLE: RecordTable<EducationalCenter, 'agreement'> = {
  type: CENTERS,
  importAction: 'center.import',
  name: 'Centros',
  key: ['code'],
  labels: { ownership: OWNERSHIP_LABELS },
  onlyRead: ['agreement'],
  columns: [
    {
      field: 'code',
      label: 'Código',
      required: true,
      synonyms: CODE_WORDS,
      of: CENTER_WORDS,
      qualifiers: KIND_WORDS,
    },
    {
      field: 'name',
      label: 'Nombre',
      required: true,
      // A description names the centre only where nothing else does.
      synonyms: [...NAME_WORDS, ...words('centro centre ikastetxea')].sort(
        (a, b) => Number(a.startsWith('desc')) - Number(b.startsWith('desc')),
      ),
      of: CENTER_WORDS,
      qualifiers: [...KIND_WORDS, 'especifica'],
      halves: [
        ['denominacion generica', 'denominacion especifica'],
        ['denominacio generica', 'denominacio especifica'],
      ],
      prefers: /\p{L}/u,
    },
    {
      ...PLACE,
      field: 'municipality',
      label: 'Municipio',
      synonyms: words(`
        municipio concello municipi udalerria udalerri udalerriaren municipality ayuntamiento
        localidad localidade localitat herria poblacio town city`),
    },
    { ...PLACE, field: 'island', label: 'Isla', synonyms: words('isla illa uhartea island') },
    {
      ...PLACE,
      field: 'province',
      label: 'Provincia',
      synonyms: words('provincia probintzia lurraldea territorio_historico province'),
    },
    ACTIVE_COLUMN,
    {
      field: 'email',
      label: 'Correo oficial',
      required: false,
      synonyms: words('correo email mail correu posta_elektronikoa eposta enderezo_electronico'),
      qualifiers: [...CENTER_WORDS, ...words('electronico electronic e institucional corporativo')],
      holds: /@/,
      max: 254,
    },
    {
      field: 'ownership',
      label: 'Titularidad',
      required: false,
      synonyms: words(
        'naturaleza naturalesa titularidad titularidade titularitat regimen regim ownership',
      ),
      qualifiers: CENTER_WORDS,
      holds: /publi|priva|pribat|concert/,
    },
    {
      field: 'agreement',
      label: 'Concierto',
      required: false,
      synonyms: words('concierto concertado concert concertat concerto'),
      qualifiers: [...CENTER_WORDS, 'ensenanza', 'educativo'],
    },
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
    if (values.email !== undefined) {
      center.email = plainEmail(values.email) || null;
      if (center.email && !isEmail(center.email))
        return new RowFault(
          `«${values.email}» no es un correo válido: escribe una sola dirección.`,
        );
    }
    const ownership = readOwnership(values.ownership, values.agreement);
    if (ownership instanceof RowFault) return ownership;
    if (ownership || values.ownership !== undefined) center.ownership = ownership;
    return withActive(center, values.isActive);
  },
  // A spreadsheet that opens a CSV drops the zeros in front of a number.
  newRecords: {
    likeness: ({ code, name }) => `${code?.replace(/^0+/, '')} ${name}`,
    refuse: ({ code }, alike) =>
      alike?.startsWith('0')
        ? new RowFault(
            `El código ${code} parece el ${alike} sin sus ceros iniciales: guarda esa columna como texto.`,
          )
        : undefined,
  },
};
