import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { budgetOf } from '#ejecucion/changes/moved-budget';
import type { BudgetLine } from '#model/proyectos/content';
import { sumOf } from '#platform/text/decimal';
import { holds } from '#test/support/properties';
import { budgetLine, FORM } from '#test/support/samples';
import { balanceOf, futureDateProblems } from './balance.js';

const budgetWith = (...budget: BudgetLine[]) => budgetOf({ centerId: 1, partners: [], budget });
const GRANT = {
  awarded: 500_000,
  centers: [{ id: 1, name: 'CIFP Los Alisios', awarded: 500_000 }],
  sections: FORM.budgetSections,
  budget: budgetWith(budgetLine(450_000), budgetLine(50_000, 'viajes')),
  struckConcepts: ['Jornada de puertas abiertas'],
  convocatoriaOpensAt: new Date('2026-01-15'),
  executionStartsOn: '2026-02-01',
  executionEndsOn: '2026-06-30',
};
const rows = (...all: object[]) => all.map((cells, index) => ({ id: `f${index}`, cells })) as any;

it('splits the award into justified and unspent, and never justifies more than it', () => {
  const amounts = fc.array(fc.integer({ min: 1, max: 300_000 }), { maxLength: 4 });
  holds(
    fc.property(amounts, amounts, (material, travel) => {
      const [first, second] = [material, travel].map((some) =>
        rows(...some.map((importe) => ({ importe }))),
      );
      const { spent, justified, unspent, sections } = balanceOf(GRANT, {
        'gastos-1': first,
        'gastos-2': second,
      });
      expect(spent).toBe(sumOf([...material, ...travel]));
      expect([justified, justified + unspent]).toEqual([Math.min(spent, 500_000), 500_000]);
      expect(sumOf(sections.map(({ deviation }) => deviation))).toBe(spent - 500_000);
    }),
  );
});

it('counts a half-typed amount as nothing', () => {
  expect(
    balanceOf(GRANT, {
      'gastos-1': rows({ importe: '12,' }, { importe: -5 }, { importe: 1e300 }, {}),
    }).spent,
  ).toBe(0);
});

it('warns of a cap, a repeated invoice and dates outside the execution, but not of its first and last day', () => {
  const invoice = { proveedor: 'Solar SL', factura: 'F-1' };
  const { warnings } = balanceOf(GRANT, {
    'gastos-1': rows(
      { ...invoice, fecha: '2026-02-01' },
      { fecha: '2026-06-30' },
      { fecha: '2026-01-31' },
    ),
    'gastos-2': rows({
      proveedor: 'solar  sl',
      factura: 'f-1',
      importe: 100_001,
      fecha: '2026-07-01',
    }),
  });
  expect(warnings).toEqual([
    expect.stringMatching(/^«Viajes» supera su tope de 1\.000,00/),
    '«Viajes» supera su tope del 20 % del total.',
    expect.stringMatching(/^«Material», fila 3: la factura es anterior/),
    '«Viajes», fila 1: esa factura ya figura en otro gasto.',
    expect.stringMatching(/^«Viajes», fila 1: la factura es posterior/),
  ]);
});

it('warns of an invoice from before the year of a call with no execution period', () => {
  const { warnings } = balanceOf(
    { ...GRANT, executionStartsOn: null },
    { 'gastos-1': rows({ fecha: '2026-01-01' }, { fecha: '2025-12-31' }) },
  );
  expect(warnings).toEqual([expect.stringMatching(/fila 2: la factura es de un año anterior/)]);
});

it('warns of a struck concept, an early payment, and spending that the budget does not cover', () => {
  const sections = [FORM.budgetSections[0], { id: 'viajes', title: 'Viajes', maxPercent: 20 }];
  const { warnings } = balanceOf(
    { ...GRANT, sections, budget: budgetWith(budgetLine(100_000)) },
    {
      'gastos-2': rows({
        concepto: 'jornada de puertas abiertas ',
        importe: 100_001,
        fecha: '2026-03-02',
        pago: '2026-03-01',
      }),
    },
  );
  expect(warnings).toEqual([
    '«Viajes» no tiene presupuesto subvencionado.',
    '«Viajes» supera su tope del 20 % del total.',
    expect.stringMatching(/^Lo gastado supera el presupuesto en vigor, 1\.000,00/),
    '«Viajes», fila 1: ese concepto se declaró no subvencionable.',
    '«Viajes», fila 1: el pago es anterior a la factura.',
  ]);
});

it('refuses a date after today', () => {
  const answers = { 'gastos-1': rows({ fecha: '2026-03-02', pago: '2026-03-03' }) };
  expect(futureDateProblems(GRANT.sections, answers, '2026-03-02')).toMatchObject([
    {
      target: 'field:gastos-1',
      message: 'Fila 1, «Fecha de pago»: No puede ser posterior a hoy.',
      place: { entryId: 'f0', inputs: ['pago'] },
    },
  ]);
});
