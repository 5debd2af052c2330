import { expect, it } from '@jest/globals';
import { budgetLine, content, FORM } from '#test/support/samples';
import { emptyContent } from '#model/proyectos/content';
import { problemsOf, progressOf, requireComplete } from './content-rules.js';
import { fileIdsOf } from './references.js';
import { submittable } from './submittable.js';

const EMPTY = { ...emptyContent(), title: ' ' };

it('lists what is missing in the order of the form', () => {
  expect(problemsOf(FORM, content())).toEqual([]);
  expect(problemsOf(FORM, EMPTY).map(({ target }) => target)).toEqual([
    'title',
    'center',
    'families',
    'field:resumen',
    'field:alumnado',
    'field:memoria',
    'budget',
  ]);
});

it('names the parts at fault when it refuses', () => {
  expect(() => requireComplete(FORM, content({ title: 'a'.repeat(201), budget: [] }))).toThrow(
    'Antes de enviar, revisa «Título» y «Presupuesto».',
  );
});

it('reaches 100 per cent only with no problem, even in an optional field', () => {
  const wrongChoice = content({ answers: { ...content().answers, linea: 'otra' } });
  expect([EMPTY, wrongChoice, content()].map((draft) => progressOf(FORM, draft))).toEqual([
    0, 87, 100,
  ]);
});

it("submits nothing blank or no longer asked for, in the form's order", () => {
  const draft = content({
    title: ' Huerto solar ',
    answers: { ...content().answers, linea: ' ', retirado: 'Antiguo' },
    budget: [budgetLine(1, 'viajes'), budgetLine(2, 'retirada'), budgetLine(9)],
  });
  expect(submittable(FORM, draft)).toEqual(
    content({ budget: [budgetLine(9), budgetLine(1, 'viajes')] }),
  );
});

it('finds files in file fields only', () => {
  expect(fileIdsOf(FORM, content({ answers: { alumnado: 25, memoria: 7 } }))).toEqual([7]);
});
