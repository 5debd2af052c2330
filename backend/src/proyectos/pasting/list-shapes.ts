// What each kind of list takes from a spreadsheet.
import { rulesOf } from '#model/convocatorias/field-types';
import type { FieldOption, FormField } from '#model/convocatorias/form';
import type { Cell } from '#model/proyectos/content';
import { LIMITS } from '#platform/limits';
import { words } from '#platform/tables/header-words';
import { lineAmount } from '#platform/text/budget-totals';
import { characterCount, formatEuros, formatNumber } from '#platform/text/spanish';

export interface PastedColumn extends FormField {
  /** Usual headers, besides its label. */
  synonyms?: string[];
}

/** One row, by column id. */
export interface ReadRow {
  typed: Record<string, string>;
  values: Record<string, Cell>;
  errors: Record<string, string>;
}

export interface ListShape {
  columns: PastedColumn[];
  /** How a sheet with no header may order its figures, the likeliest first. */
  figureOrders?: string[][];
  /** A column of figures is left unused without asking only if these all have theirs. */
  figuresNeeded?: string[];
  /** Checks a row's cells against each other, and completes its values. */
  settle?: (row: ReadRow) => void;
}

const LONGEST_TEXT = 1000;

/** The usual rates of IVA, IGIC and IPSI. A bare figure is taken for a rate only if it is one of them. */
const RATES = [0, 1, 2, 3, 4, 5, 7, 8, 9.5, 10, 15, 20, 21];

const column = (
  id: string,
  type: FormField['type'],
  label: string,
  synonyms: string,
  rest: Partial<FormField> = {},
): PastedColumn => ({
  ...{ id, type, label, required: false, synonyms: words(synonyms) },
  ...rest,
});

function requireShort({ values, errors }: ReadRow): void {
  for (const [id, value] of Object.entries(values))
    if (typeof value === 'string' && characterCount(value) > LONGEST_TEXT)
      errors[id] = `Admite ${formatNumber(LONGEST_TEXT)} caracteres como mucho.`;
}

/** The portal works out each amount. The sheet's own is only compared with it, or stands in for a missing price. */
function settleLine(row: ReadRow): void {
  const { typed, values, errors } = row;
  requireShort(row);
  const { units = 1, price, tax = 0, amount } = values as Partial<Record<string, number>>;
  if (tax > 0 && tax < 1 && !typed.tax?.includes('%'))
    errors.tax = `No se sabe si «${typed.tax}» es el ${formatNumber(tax * 100)} %: escríbelo con el signo %.`;
  else if (!RATES.includes(tax) && !typed.tax?.includes('%'))
    errors.tax = `No se sabe si «${typed.tax}» es un porcentaje o un importe: escríbelo con el signo %.`;
  if (typed.units?.includes('%')) errors.units = 'Es un porcentaje, y no un número de unidades.';
  if (Object.keys(errors).length > 0) return;

  let unitPrice = price;
  if (unitPrice === undefined && amount !== undefined) {
    unitPrice = Math.round(amount / units);
    if (tax > 0 || units === 0 || lineAmount({ units, unitPrice, taxRate: 0 }) !== amount) {
      errors.amount =
        'De este importe no sale un precio exacto: hace falta la columna del precio unitario.';
      return;
    }
  }
  if (unitPrice === undefined) return;
  const [net, gross] = [0, tax].map((taxRate) => lineAmount({ units, unitPrice, taxRate })) as [
    number,
    number,
  ];
  // A sheet that rounds the tax on its own line can be a cent away.
  if (amount !== undefined && amount !== net && Math.abs(amount - gross) > (tax > 0 ? 1 : 0))
    errors.amount = `No cuadra: ${formatNumber(units)} × ${formatEuros(unitPrice)} y el ${formatNumber(tax)} % de impuesto son ${formatEuros(gross)}.`;
  else if (gross > LIMITS.cents)
    errors.price = `Un gasto no puede superar los ${formatEuros(LIMITS.cents)}.`;
  else Object.assign(values, { units, price: unitPrice, tax, amount: gross });
}

export const BUDGET_SHAPE: ListShape = {
  columns: [
    column(
      'concept',
      'short_text',
      'Concepto',
      'descripcion gasto articulo producto material detalle nombre',
    ),
    column(
      'units',
      'number',
      'Unidades',
      'cantidad horas uds ud unid cant numero_de_unidades n_unidades n_de_unidades',
      { min: 0, max: 1_000_000 },
    ),
    column(
      'price',
      'money',
      'Precio unitario',
      'precio precio_unidad precio_ud precio_sin_iva precio_sin_igic precio_sin_impuestos coste_unitario importe_unitario p_unitario coste',
    ),
    column('tax', 'number', 'Impuesto (%)', 'impuesto impuestos iva igic ipsi tipo', {
      min: 0,
      max: 100,
    }),
    column(
      'amount',
      'money',
      'Importe',
      'total precio_total importe_total subtotal coste_total total_con_iva total_con_igic',
    ),
  ],
  figureOrders: [
    'price',
    'units price',
    'price units',
    'price tax',
    'units price amount',
    'price units amount',
    'units price tax',
    'price tax amount',
    'units price tax amount',
    'price units tax amount',
  ].map(words),
  figuresNeeded: ['units', 'price', 'tax'],
  settle: settleLine,
};

export function teamShape(roles: FieldOption[]): ListShape {
  const role = 'rol papel cargo puesto';
  return {
    columns: [
      column(
        'name',
        'short_text',
        'Nombre y apellidos',
        'nombre apellidos_y_nombre persona docente profesor participante',
        { required: true },
      ),
      column('surname', 'short_text', 'Apellidos', 'primer_apellido apellido_1 apellido'),
      column('second-surname', 'short_text', 'Segundo apellido', 'apellido_2'),
      column('email', 'email', 'Correo electrónico', 'correo email e_mail mail'),
      column('center', 'center', 'Centro', 'codigo_centro centro_educativo instituto codigo'),
      roles.length > 0
        ? column('role', 'choice', 'Función', role, { options: roles })
        : column('role', 'short_text', 'Función', role, { required: true }),
      column('tax-id', 'tax_id', 'NIF', 'dni nie dni_nie nif_nie documento'),
    ],
    settle: (row) => {
      const { name, surname, 'second-surname': second } = row.values;
      row.values.name = [name, surname, second].filter(Boolean).join(' ');
      requireShort(row);
    },
  };
}

/** A file cannot be pasted. */
export function tableShape(columns: readonly FormField[]): ListShape {
  return {
    columns: columns
      .filter((one) => rulesOf(one).pointsAt !== 'file')
      // «Fecha de fin» is often headed «Fin».
      .map((one) => ({
        ...one,
        synonyms: [one.id, one.label.replace(/^(fecha|n[úu]mero|nombre) del? /i, '')],
      })),
  };
}
