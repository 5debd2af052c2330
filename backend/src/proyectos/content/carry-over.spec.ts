import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { anyDraft, anyForm } from '#test/support/arbitrary-forms';
import { field, formPlus, formWith, member, OPTIONS, rows } from '#test/support/forms';
import { holds } from '#test/support/properties';
import { budgetLine, content, FORM } from '#test/support/samples';
import { fieldsOf } from '#model/convocatorias/form';
import { carryOver, copiedFrom } from './carry-over.js';
import { fileIdsOf } from './references.js';
import { submittable } from './submittable.js';
import { answerRows, NO_NAMES } from './wording.js';

const textsIn = (value: unknown) => JSON.stringify(value).match(/«texto \d+»/g) ?? [];
const inFields = (form, { answers }) =>
  fieldsOf(form).map((question) => answerRows(question, answers[question.id], NO_NAMES));

describe('moving to another form', () => {
  it('loses no typed text: it is in a field of the new form, or it is reported', () => {
    holds(
      fc.property(anyDraft, anyForm, ({ form, draft }, next) => {
        const before = JSON.stringify(draft);
        const { content: moved, changes } = carryOver(draft, form, next);
        expect(textsIn([inFields(next, moved), changes])).toEqual(
          expect.arrayContaining(textsIn(draft)),
        );
        expect(JSON.stringify(draft)).toBe(before);
      }),
    );
  });

  it('changes and reports nothing when the form is the same', () => {
    holds(
      fc.property(anyDraft, ({ form, draft }) => {
        expect(carryOver(draft, form, form)).toEqual({ content: draft, changes: [] });
      }),
    );
  });

  it.each<[any, any, any, any, string?]>([
    ['short_text', 'Hola', 'long_text', 'Hola'],
    ['number', 1234.5, 'short_text', '1.234,5'],
    ['choice', 'a', 'multi_choice', ['a']],
    ['choice', 'a', 'short_text', 'Opción a'],
    ['choice', ['a'], 'multi_choice', undefined, 'Opción a'],
    ['multi_choice', ['a', 'b'], 'choice', undefined, 'Opción a · Opción b'],
    ['number', 25, 'money', undefined, '25'],
    ['yes_no', true, 'declaration', undefined, 'Sí'],
    ['center', 7, 'family', undefined],
  ])('takes a %s with %j to a %s as %j', (from, f, to, kept, ...[formerText]) => {
    const moved = carryOver(
      content({ answers: { f } }),
      formWith(field('f', from)),
      formWith(field('f', to)),
    );
    expect(moved.content.answers.f).toEqual(kept);
    expect(moved.changes).toEqual([{ kind: 'changed', label: 'f', formerText }]);
  });

  it('says which option was chosen when it has gone', () => {
    const [from, to] = [OPTIONS, OPTIONS.slice(1)].map((options) =>
      formWith(field('f', 'choice', { options })),
    );
    expect(carryOver(content({ answers: { f: 'a' } }), from, to).changes).toEqual([
      { kind: 'changed', label: 'f', formerText: 'Opción a' },
    ]);
  });

  describe('and back, after a field was removed', () => {
    const table = (type) => field('f', 'table', { columns: [field('x', type)] });
    const restored = (first, f, last) => {
      const without = carryOver(content({ answers: { f } }), formWith(first), FORM);
      return carryOver(without.content, FORM, formWith(last)).content.answers.f;
    };

    it('brings its text back', () => {
      expect(restored(field('f', 'long_text'), 'Hola', field('f', 'long_text'))).toBe('Hola');
    });

    it("never takes a file's id for a number, or a number for a file", () => {
      expect(restored(field('f', 'file'), 7, field('f', 'number'))).toBeUndefined();
      expect(restored(field('f', 'number'), 7, field('f', 'file'))).toBeUndefined();
      expect(restored(table('file'), rows({ x: 7 }), table('money'))).toBeUndefined();
    });
  });

  it('reports what changed in the budget, the documents and the settings', () => {
    const next = {
      ...FORM,
      budgetSections: [{ id: 'viajes', title: 'Viajes' }],
      attachments: [{ id: 'carta', title: 'Carta', required: true }],
      minPartnerCompanies: 1,
    };
    expect(carryOver(content(), FORM, next).changes).toEqual([
      { kind: 'changed', label: 'Partida: Viajes' },
      {
        kind: 'removed',
        label: 'Partida: Material',
        formerText: 'Un gasto: 1 × 5.000,00\u00a0€ + 0 % de impuesto = 5.000,00\u00a0€',
      },
      { kind: 'added', label: 'Documento: Carta' },
      { kind: 'changed', label: 'Mínimo de empresas' },
    ]);
  });
});

describe('starting from another project', () => {
  it('names no file, and keeps or reports every text that was submitted', () => {
    holds(
      fc.property(anyDraft, anyForm, ({ form, draft }, next) => {
        const { content: copy, changes } = copiedFrom(draft, form, next);
        expect(fileIdsOf(next, copy)).toEqual([]);
        expect(textsIn([inFields(next, copy), changes])).toEqual(
          expect.arrayContaining(textsIn(submittable(form, draft))),
        );
      }),
    );
  });

  it('copies the people, the texts and the budget, but no file or declaration', () => {
    const form = {
      ...formPlus(
        field('veraz', 'declaration'),
        field('t', 'table', { columns: [field('x', 'short_text'), field('y', 'file')] }),
      ),
      attachments: [{ id: 'carta', title: 'Carta', required: true }],
    };
    const team = [member('ana@centro.es')];
    const source = content({
      team,
      answers: { resumen: 'Hola', memoria: 1, veraz: true, t: rows({ x: 'a', y: 2 }) },
      budget: [budgetLine(500_000), budgetLine(100, 'viajes')],
      documents: { carta: { main: 3 } },
    });
    const next = { ...form, budgetSections: FORM.budgetSections.slice(0, 1) };
    expect(copiedFrom(source, form, next)).toEqual({
      content: content({ team, answers: { resumen: 'Hola', t: rows({ x: 'a' }) } }),
      changes: [
        {
          kind: 'removed',
          label: 'Partida: Viajes',
          formerText: 'Un gasto: 1 × 1,00\u00a0€ + 0 % de impuesto = 1,00\u00a0€',
        },
      ],
    });
  });
});
