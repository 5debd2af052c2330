import type { ColumnSpec } from '#platform/tables/column-mapping';
import { NAME_WORDS, words } from '#platform/tables/header-words';
import { DAY_MARK, DAY_NAME, SCOPE_INITIAL } from './kind-of-day.js';

export type HolidayField =
  'calendar' | 'day' | 'holiday' | 'scoped' | 'working' | 'name' | 'parent';

const HOLIDAY_WORDS = words(`
  festivo festividad festividade festivitat festiu fiesta festa jaieguna jaia holiday feriado`);
const WORKING_WORDS = words('laborable laboral habil feiner laneguna working workday business');
const FLAG_WORDS = words('es is dia day flag indicador ind si no s n 0 1 sabado domingo');

/** The calendar's column is optional when there is a default calendar for the rows. */
export function holidayColumns(hasDefault: boolean): ColumnSpec<HolidayField>[] {
  return [
    {
      field: 'calendar',
      label: 'Calendario',
      required: !hasDefault,
      synonyms: words(`
        calendario calendari egutegia calendar ambito ambit municipio concello municipi udalerria
        isla illa`),
      qualifiers: NAME_WORDS,
    },
    {
      field: 'day',
      label: 'Fecha',
      required: true,
      synonyms: words('fecha data date dia eguna day'),
      of: HOLIDAY_WORDS,
    },
    {
      field: 'holiday',
      label: 'Es festivo, o tipo de día',
      required: false,
      synonyms: [
        ...HOLIDAY_WORDS,
        ...words('inhabil no_laborable tipo tipus mota clase type kind estado'),
      ],
      qualifiers: [...FLAG_WORDS, ...WORKING_WORDS, 'jornada', 'egun'],
      holds: DAY_MARK,
      lacks: SCOPE_INITIAL,
    },
    {
      field: 'scoped',
      label: 'Es festivo nacional, autonómico, insular o local',
      required: false,
      synonyms: words('nacional autonomico regional insular local municipal').map(
        (scope) => `festivo ${scope}`,
      ),
      qualifiers: FLAG_WORDS,
      holds: DAY_MARK,
      gathers: true,
    },
    {
      field: 'working',
      label: 'Es laborable',
      required: false,
      synonyms: WORKING_WORDS,
      qualifiers: FLAG_WORDS,
      holds: DAY_MARK,
    },
    {
      field: 'name',
      label: 'Nombre',
      required: true,
      unless: ['holiday', 'scoped', 'working'],
      synonyms: [
        ...words('nombre nome nom izena'),
        ...HOLIDAY_WORDS,
        ...NAME_WORDS,
        ...words('descricion deskribapena description motivo celebracion summary'),
      ],
      of: HOLIDAY_WORDS,
      holds: DAY_NAME,
    },
    { field: 'parent', label: 'Depende de', required: false, synonyms: ['depende de', 'parent'] },
  ];
}
