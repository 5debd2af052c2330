import { expect, it } from 'vitest';
import type { FormDto } from '#api/generated/api.schemas';
import { placeOf } from './parts';

const form = {
  sections: [{ fields: [{ id: 'a' }] }, { fields: [{ id: 'b' }, { id: 'c' }] }],
} as FormDto;

it.each([
  ['maxAmount', 'general', undefined, 'Datos generales'],
  ['sections', 'form', undefined, 'Formulario'],
  ['sections.1.condition', 'form', undefined, 'Formulario, sección 2'],
  [
    'sections.1.fields.1.columns.0.options.2.label',
    'form',
    'c',
    'Formulario, sección 2, campo 2, columna 1, opción 3',
  ],
  ['sections.5.fields.0.label', 'form', undefined, 'Formulario, sección 6, campo 1'],
  ['teamRoles.0.title', 'people', undefined, 'Equipo y socios, función 1'],
  ['budgetSections.1.maxPercent', 'budget', undefined, 'Presupuesto, partida 2'],
  ['attachments.0.title', 'documents', undefined, 'Documentos, documento 1'],
])('finds %s', (path, part, fieldId, label) =>
  expect(placeOf(path, form)).toEqual({ part, fieldId, label }),
);
