import { expect, it } from 'vitest';
import { type ValueContext, valueText } from './value-text';

const columns = [
  { id: 'day', type: 'date' },
  { id: 'cost', type: 'money' },
  { id: 'by', type: 'choice', options: [{ id: 'o1', label: 'Barco' }] },
  { id: 'paid', type: 'yes_no' },
];
const context = {
  form: {
    sections: [{ fields: [{ id: 'trips', type: 'table', columns }] }],
    teamRoles: [{ id: 'r1', title: 'Tutoría' }],
  },
  files: [{ id: 9, name: 'Convenio.pdf' }],
  centers: [{ id: 4, name: 'CIFP Norte' }],
  families: [{ id: 2, name: 'Química' }],
  partners: [{ id: 'p1', kind: 'center', centerId: 4 }],
} as unknown as ValueContext;

it.each([
  ['title', null, ''],
  ['center', 4, 'CIFP Norte'],
  ['families', [2, 3], 'Química\nOtra familia'],
  ['team', [{ name: 'Ana', email: '', centerId: 4, role: 'r1' }], 'Ana · CIFP Norte · Tutoría'],
  ['attachment:convenio', { p1: 9 }, 'Convenio.pdf'],
  ['field:removed', 'Sigue aquí', 'Sigue aquí'],
  [
    'budget:equipos',
    [{ concept: 'Sensor', units: 2.5, unitPrice: 1000, taxRate: 7, partnerId: 'p1' }],
    'Sensor: 2,5 × 10,00\u00a0€ · impuesto del 7 % · CIFP Norte',
  ],
  [
    'field:trips',
    [
      { cells: { day: '2027-03-15', cost: 123450, by: 'o1' } },
      { cells: { cost: 'mucho', paid: false } },
    ],
    '15 de marzo de 2027 · 1.234,50\u00a0€ · Barco\nmucho · No',
  ],
])('words %s with no id or raw value', (target, value, text) =>
  expect(valueText(target, value, context)).toBe(text),
);
