import { expect, it } from 'vitest';
import type { ContentDto } from '#api/generated/api.schemas';
import { contentChanges, contentValues } from './content-values';

const line = (id: string, sectionId: string) => ({
  id,
  sectionId,
  concept: id,
  units: 1,
  unitPrice: 100,
  taxRate: 0,
});
const saved = {
  title: 'Taller',
  center: { id: 4, name: 'CIFP Norte' },
  families: [{ id: 2, name: 'Química' }],
  answers: { resumen: 'Texto' },
  team: [],
  partners: [],
  documents: { convenio: { main: 9 } },
  budget: [line('a', 'equipos'), line('b', 'viajes')].map((item) => ({ ...item, amount: 100 })),
} as unknown as ContentDto;

it('flattens a content by target, without what the server works out', () =>
  expect(contentValues(saved)).toEqual({
    title: 'Taller',
    center: 4,
    families: [2],
    team: [],
    partners: [],
    'field:resumen': 'Texto',
    'attachment:convenio': { main: 9 },
    'budget:equipos': [line('a', 'equipos')],
    'budget:viajes': [line('b', 'viajes')],
  }));

it('sends only what changed, with null for what was cleared', () =>
  expect(contentChanges({ center: null, 'field:resumen': null }, saved)).toEqual({
    centerId: null,
    answers: { resumen: null },
    documents: {},
  }));

it('keeps the other budget sections when one changes or is emptied', () => {
  const budgetWith = (lines: object[] | null) =>
    contentChanges({ 'budget:viajes': lines }, saved).budget;
  expect(budgetWith([line('c', 'viajes')])).toEqual([line('a', 'equipos'), line('c', 'viajes')]);
  expect(budgetWith(null)).toEqual([line('a', 'equipos')]);
});
