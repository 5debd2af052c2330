import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { formatEuros } from '#platform/text/spanish';
import { WORK_PLAN_COLUMNS } from '#platform/text/work-plan';
import { EXCEL_BUDGET } from '#test/fixtures/clipboards';
import { field } from '#test/support/forms';
import { holds } from '#test/support/properties';
import { BUDGET_SHAPE, type ListShape, tableShape, teamShape } from './list-shapes.js';
import { readPastedRows } from './read-pasted-rows.js';

const center = [
  { id: 1, code: '38000001', name: 'IES Teide' },
  { id: 2, code: '35000002', name: 'IES El Rincón' },
  { id: 3, code: '38000003', name: 'IES El Rincón' },
];
const read = (shape: ListShape, text: string, rest = {}) =>
  readPastedRows(shape, { text, ...rest }, { center, family: [] });
const valuesOf = async (shape: ListShape, text: string) =>
  (await read(shape, text)).rows
    .filter(({ isTotal }) => !isTotal)
    .map(({ values, errors }) => errors.find(Boolean) ?? values);

describe('a budget', () => {
  it('is read as Excel copies it, and its total is told apart', async () => {
    expect(await valuesOf(BUDGET_SHAPE, EXCEL_BUDGET)).toEqual([
      {
        concept: 'Kit de sensores con su maleta',
        units: 2,
        price: 123_450,
        tax: 7,
        amount: 264_183,
      },
      { concept: 'Monitor de 24"', units: 1, price: 18_000, tax: 7, amount: 19_260 },
      { concept: '"Cable" de red', units: 1000, price: 35, tax: 0, amount: 35_000 },
    ]);
  });

  it.each([
    ['Kit\t1.234,50 €', 1, 123_450, 0],
    ['Kit\t2\t10,50', 2, 1050, 0],
    ['Kit\t10,50 €\t2', 2, 1050, 0],
    ['Kit\t10,50\t7 %', 1, 1050, 7],
    ['Kit\t2\t10,50\t21', 2, 1050, 0],
    ['Kit\t2\t100\t21', 2, 10_000, 21],
    ['Kit\t2\t1,234.50\t7%\t2,641.83', 2, 123_450, 7],
    ['Total Station\t2\t900 €', 2, 90_000, 0],
    ['Presupuesto\t\nImporte (€)\tDescripción\n300\tKit', 1, 30_000, 0],
    ['Artículo\tReferencia\tCantidad\tTotal\nKit\t778\t3\t30,00', 3, 1000, 0],
  ])('reads %j', async (text, units, price, tax) => {
    expect(await valuesOf(BUDGET_SHAPE, text)).toEqual([
      expect.objectContaining({ units, price, tax }),
    ]);
  });

  it.each([
    ['2\t1.234\t\t', 'No se sabe si en «1.234» se separan miles o decimales'],
    ['2\t-5\t\t', 'es negativo'],
    ['2\t10,555\t\t', 'No se sabe'],
    ['dos\t5\t\t', 'No se entiende «dos» como número'],
    ['2\t5\t0,07\t', 'No se sabe si «0,07» es el 7 %'],
    ['2\t5\t0,70 €\t', 'No se entiende «0,70 €»'],
    ['2\t5\t\t10,70', 'No cuadra: 2 × 5,00'],
    ['3\t\t\t10,00', 'no sale un precio exacto'],
    ['1\t\t7%\t107,00', 'no sale un precio exacto'],
  ])('refuses %j', async (cells, message) => {
    expect(
      await valuesOf(BUDGET_SHAPE, `Concepto\tUds.\tPrecio\tIVA\tImporte\nKit\t${cells}`),
    ).toEqual([expect.stringContaining(message)]);
  });

  it.each([
    ['Concepto\tNº\tPrecio\nKit\t10\t50', ['concept', '?', 'price']],
    ['Concepto\tPVP\tIVA\nKit\t121\t21%', ['concept', '?', 'tax']],
    ['1\tKit\t50\n2\tCable\t20', ['?', 'concept', 'price']],
    ['Concepto\tHoras\tPrecio total\nCurso\t10\t500', ['concept', 'units', 'amount']],
    ['Kit\t3\t20\t70', ['concept', 'units', 'price', 'amount']],
  ])('guesses no figure of %j that could change its amount', async (text, mapping) => {
    expect((await read(BUDGET_SHAPE, text)).mapping).toEqual(mapping);
  });

  it('reads every price that the portal itself writes', () =>
    holds(
      fc.asyncProperty(fc.integer({ min: 0, max: 1e9 }), async (price) => {
        expect(await valuesOf(BUDGET_SHAPE, `Kit\t1\t${formatEuros(price)}`)).toMatchObject([
          { price, amount: price },
        ]);
      }),
    ));

  it("follows the user's own mapping, and sends no two columns to one place", async () => {
    const { mapping, rows } = await read(BUDGET_SHAPE, '5\t2\t3', {
      mapping: ['price', 'units', 'units', 'tax'],
    });
    expect([mapping, rows[0].values.amount]).toEqual([['price', 'units', ''], 1000]);
  });
});

describe('a team', () => {
  const team = teamShape([{ id: 'doc', label: 'Docente participante' }]);
  const ana = { name: 'Ana Pérez Ruiz', email: 'ana@centro.es', center: 1, role: 'doc' };

  it.each([
    'Ana Pérez Ruiz\tana@centro.es\ties teide\tDocente',
    'Docente\t38000001\tAna\tPérez Ruiz\tana@centro.es',
    'Apellidos\tNombre\tE-mail\tCentro\tRol\tTeléfono\nPérez Ruiz\tAna\tana@centro.es\tIES Teide (38000001)\tDocente participante\t600000000',
  ])('reads %j', async (text) => {
    expect(await valuesOf(team, text)).toMatchObject([ana]);
  });

  it('puts each error on its cell', async () => {
    const { rows } = await read(
      team,
      'Nombre\tCorreo\tCentro\tFunción\tDNI\nAna\tana\tIES El Rincón\tJefa\t12345678A',
    );
    expect(rows[0].errors).toEqual([
      '',
      'Escribe un correo como nombre@centro.es.',
      'Hay más de uno que se llama «IES El Rincón»: escribe su código.',
      '«Jefa» no es una opción: elige entre «Docente participante».',
      expect.stringContaining('No es un NIF'),
    ]);
  });
});

describe('a table', () => {
  it('reads each type, and keeps the line ends of a long text', async () => {
    const shape = tableShape([
      field('a', 'long_text'),
      field('b', 'date'),
      field('f', 'file'),
      field('c', 'yes_no'),
      field('d', 'multi_choice'),
      field('e', 'number'),
    ]);
    expect(
      await valuesOf(shape, '"uno\r\ndos ""tres"""\t5-mar-27\tSí\tOpción a; opcion C\t-1,5\r\n'),
    ).toEqual([{ a: 'uno\ndos "tres"', b: '2027-03-05', c: true, d: ['a', 'c'], e: -1.5 }]);
  });

  it.each([
    ['Montaje\t30/06/2027', { fin: '2027-06-30' }],
    [
      'Montaje\t1/4/27\t30/06/2027\tAna',
      { inicio: '2027-04-01', fin: '2027-06-30', responsable: 'Ana' },
    ],
    [
      'Tarea\tFin\tInicio\nMontaje\t30/06/2027\t1/4/27',
      { inicio: '2027-04-01', fin: '2027-06-30' },
    ],
  ])('reads the work plan %j', async (text, cells) => {
    expect(await valuesOf(tableShape(WORK_PLAN_COLUMNS), text)).toEqual([
      { actividad: 'Montaje', ...cells },
    ]);
  });

  it('takes a quote that is never closed as text', async () => {
    expect(await valuesOf(tableShape([field('x', 'short_text')]), '"Kit\nOtro')).toEqual([
      { x: '"Kit' },
      { x: 'Otro' },
    ]);
  });
});
