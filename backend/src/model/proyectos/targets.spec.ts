import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { company, field, formWith, member } from '#test/support/forms';
import { holds } from '#test/support/properties';
import { budgetLine, content, FORM } from '#test/support/samples';
import {
  changedTargets,
  correctableTargetsOf,
  revealedBy,
  targetsOf,
  withTargets,
} from './targets.js';

const names = (targets: { target: string }[]) => targets.map(({ target }) => target);

const ATTACHMENTS = [
  { id: 'carta', title: 'Carta', required: true, perPartner: true },
  { id: 'plan', title: 'Plan', required: true },
];

it('lets a subsanación ask for all but the centre and the families', () => {
  expect(names(correctableTargetsOf(FORM, content()))).toEqual([
    'title',
    'field:resumen',
    'field:alumnado',
    'field:linea',
    'field:memoria',
    'team',
    'partners',
    'budget:material',
    'budget:viajes',
  ]);
});

it('reaches a hidden field only through the answer that would reveal it', () => {
  const form = formWith(
    field('a', 'yes_no'),
    field('visible', 'short_text', { condition: { fieldId: 'a', anyOf: ['false'] } }),
    field('b', 'short_text', { condition: { fieldId: 'a', anyOf: ['true'] } }),
    field('c', 'short_text', { condition: { fieldId: 'b' } }),
  );
  const sent = content({ answers: { a: false } });
  expect(
    names(correctableTargetsOf(form, sent)).filter((name) => name.startsWith('field:')),
  ).toEqual(['field:a', 'field:visible']);
  expect(revealedBy(form, sent, 'field:a')).toEqual(['field:b', 'field:c']);
  expect(revealedBy(form, sent, 'field:visible')).toEqual([]);
  expect(revealedBy(form, sent, 'title')).toEqual([]);
});

it("unlocks each partner's documents with the partners", () => {
  expect(revealedBy({ ...FORM, attachments: ATTACHMENTS }, content(), 'partners')).toEqual([
    'attachment:carta',
  ]);
});

it('takes the chosen targets from the source and nothing else, leaving its inputs alone', () => {
  // It differs from the base everywhere, with one answer added and one removed.
  const source = {
    ...{ title: 'Otro', centerId: 2, familyIds: [2] },
    answers: { resumen: 'Otro', linea: 'verde', memoria: 2 },
    budget: [budgetLine(1, 'viajes'), budgetLine(2)],
    team: [member('ana@centro.es')],
    partners: [company('Acme')],
    documents: { carta: { main: 3 } },
    requestedDocuments: [],
  };
  const form = { ...FORM, attachments: ATTACHMENTS.slice(0, 1) };
  const all = targetsOf(form).map(({ target }) => target);
  holds(
    fc.property(fc.subarray(all), (chosen) => {
      const base = content();
      const result = withTargets(base, source, chosen);
      expect(names(changedTargets(form, base, result))).toEqual(chosen);
      expect(names(changedTargets(form, source, result))).toEqual(
        all.filter((target) => !chosen.includes(target)),
      );
      expect(base).toEqual(content());
    }),
  );
});
