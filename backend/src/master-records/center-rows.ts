import type { ColumnSpec, MappedRow } from '../platform/tables/column-mapping.js';
import type { ImportErrorDto } from './master-records.dto.js';

export const OPTIONAL_CENTER_FIELDS = ['municipality', 'island', 'province'] as const;
export type CenterField = 'code' | 'name' | (typeof OPTIONAL_CENTER_FIELDS)[number];

export const CENTER_COLUMNS: readonly ColumnSpec<CenterField>[] = [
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
  },
  {
    field: 'municipality',
    label: 'Municipio',
    required: false,
    synonyms: ['municipio', 'localidad'],
  },
  { field: 'island', label: 'Isla', required: false, synonyms: ['isla'] },
  { field: 'province', label: 'Provincia', required: false, synonyms: ['provincia'] },
];

const MAX_LENGTH = 200;
/** What a failed formula leaves in a cell, such as #N/D or #¡REF! */
const FORMULA_ERROR = /^#(N\/[AD]|[¡¿]?[A-Z/0]+[!?])$/;

/** A field whose column the file lacks is absent, and keeps its stored value. */
export type CenterRow = { code: string; name: string } & Partial<
  Record<(typeof OPTIONAL_CENTER_FIELDS)[number], string | null>
>;

export function readCenterRows(rows: readonly MappedRow<CenterField>[]): {
  centers: CenterRow[];
  errors: ImportErrorDto[];
} {
  const byCode = new Map<string, { number: number; center: CenterRow }>();
  const errors: ImportErrorDto[] = [];
  for (const row of rows) {
    const center = centerOf(row);
    const earlier = byCode.get(center.code);
    const differs = earlier && JSON.stringify(earlier.center) !== JSON.stringify(center);
    const message =
      faultOf(row, center) ??
      (differs && `El código ${center.code} ya está en la fila ${earlier.number} con otros datos.`);
    if (message) errors.push({ row: row.number, message });
    else if (!earlier) byCode.set(center.code, { number: row.number, center });
  }
  return { centers: [...byCode.values()].map(({ center }) => center), errors };
}

function centerOf({ values }: MappedRow<CenterField>): CenterRow {
  const center: CenterRow = { code: plainCode(values.code ?? ''), name: values.name ?? '' };
  for (const field of OPTIONAL_CENTER_FIELDS) {
    if (values[field] !== undefined) center[field] = values[field] || null;
  }
  return center;
}

/** Undoes a spreadsheet's number formats: 35.000.082, 35000082,00 and 3,5000082E+07 are 35000082. */
function plainCode(typed: string): string {
  const code = typed.normalize('NFKC').toUpperCase();
  const [, first, rest, exponent] = /^(\d)[.,](\d+)E\+(\d+)$/.exec(code) ?? [];
  // With fewer decimals than that, the last digits may have been rounded away.
  if (rest?.length === Number(exponent)) return `${first}${rest}`;
  const whole = /^(\d+|\d{1,3}(?:[., '’]\d{3}){2,})(?:[.,]0{1,2})?$/.exec(code)?.[1];
  return whole?.replace(/\D/g, '') ?? code;
}

function faultOf(row: MappedRow<CenterField>, { code, name }: CenterRow): string | undefined {
  if (row.overflows)
    return 'Tiene más celdas que encabezados: revisa los separadores y las comillas.';
  if (!code) return 'Falta el código del centro.';
  if (/^\d([.,]\d+)?E\+?\d+$/.test(code)) {
    return `El código ${code} está en notación científica: guarda esa columna como texto.`;
  }
  // With no digit it is a placeholder, such as N/A, or a row of totals.
  if (!/^(?=.*\d)[A-Z0-9][A-Z0-9._/-]{0,19}$/.test(code)) {
    return `«${code.slice(0, 40)}» no parece un código de centro: admite hasta 20 letras o cifras, con una cifra al menos.`;
  }
  if (!name) return `Falta el nombre del centro ${code}.`;
  for (const { field, label } of CENTER_COLUMNS) {
    const value = row.values[field] ?? '';
    if (value.length > MAX_LENGTH) return `«${label}» supera los ${MAX_LENGTH} caracteres.`;
    if (FORMULA_ERROR.test(value))
      return `«${label}» tiene un error de la hoja de cálculo: ${value}`;
  }
  return undefined;
}
