import { expect, it } from '@jest/globals';
import { company, field, formWith, member, partnerCenter, rows } from '#test/support/forms';
import { content } from '#test/support/samples';
import { blocksOf, cellText, rowsText } from './wording.js';

const NAMES = {
  center: new Map([
    [1, 'CIFP Uno'],
    [2, 'IES Dos'],
  ]),
  family: new Map([[1, 'Agraria']]),
  file: new Map([[1, 'carta.pdf']]),
};

it.each<[any, any, string]>([
  ['number', 1234.5, '1.234,5'],
  ['number', 'veinti', 'veinti'],
  ['money', 123_450, '1.234,50\u00a0€'],
  ['date', '2026-03-01', '1 de marzo de 2026'],
  ['date', '2026-02-30', '2026-02-30'],
  ['yes_no', false, 'No'],
  ['declaration', true, 'Aceptada'],
  ['multi_choice', ['c', 'a'], 'Opción c · Opción a'],
  ['center', 1, 'CIFP Uno'],
  ['family', 1, 'Agraria'],
  ['file', 1, 'carta.pdf'],
])('words a %s with %j as «%s»', (type, cell, text) => {
  expect(cellText(field('f', type), cell, NAMES)).toBe(text);
});

it('words the whole application in order, without what is hidden', () => {
  const form = {
    ...formWith(
      field('aviso', 'notice'),
      field('sigue', 'yes_no'),
      field('oculto', 'short_text', { condition: { fieldId: 'sigue', anyOf: ['true'] } }),
      field('tareas', 'table', { columns: [field('x', 'short_text'), field('y', 'number')] }),
      field('vacio', 'short_text'),
    ),
    teamRoles: [{ id: 'jefa', title: 'Coordinación', teachingHours: 2, otherHours: 1.5 }],
    attachments: [{ id: 'carta', title: 'Carta', required: true, perPartner: true }],
  };
  const blocks = blocksOf(
    form,
    content({
      answers: {
        sigue: false,
        oculto: 'Antiguo',
        tareas: rows({ y: 0, x: 'Medir' }, {}, { x: 'Contar' }),
      },
      team: [member('ana@centro.es', { role: 'jefa' })],
      partners: [partnerCenter(2), company('Acme', { taxId: 'B12345674' })],
      documents: { carta: { c2: 1 } },
    }),
    NAMES,
  );
  expect(blocks.map(({ title }) => title)).toEqual([
    'Datos generales',
    'El proyecto',
    'Equipo y socios',
    'Documentos',
  ]);
  expect(
    blocks.flatMap(({ parts }) => parts.map((part) => [part.target, rowsText(part.rows)])),
  ).toEqual([
    ['title', 'Huerto solar'],
    ['center', 'CIFP Uno'],
    ['families', 'Agraria'],
    ['field:sigue', 'No'],
    ['field:tareas', 'Medir · 0\nContar'],
    ['field:vacio', ''],
    [
      'team',
      'Iria Sosa · Coordinación · CIFP Uno · ana@centro.es · 2 lectivas y 1,5 complementarias',
    ],
    ['partners', 'IES Dos\nAcme · B12345674'],
    ['attachment:carta', 'carta.pdf'],
  ]);
  expect(blocks[3].parts[0].rows).toEqual([
    { values: [{ label: 'IES Dos', text: 'carta.pdf', fileId: 1 }] },
  ]);
});
