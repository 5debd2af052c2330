import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { anyDraft } from '#test/support/arbitrary-forms';
import { company, field, formWith, member, partnerCenter, rows } from '#test/support/forms';
import { holds } from '#test/support/properties';
import { content, FORM } from '#test/support/samples';
import { shownFields } from '#model/convocatorias/conditions';
import { problemsOf } from './content-rules.js';
import { differsFrom, submittable } from './submittable.js';

it('neither requires nor submits a hidden field', () => {
  holds(
    fc.property(anyDraft, ({ form, draft }) => {
      const shown = shownFields(form, draft.answers).map(({ id }) => id);
      const atFault = problemsOf(form, draft).map(({ target }) => target.replace('field:', ''));
      const submitted = Object.keys(submittable(form, draft).answers);
      expect([...atFault, ...submitted].filter((id) => !shown.includes(id))).toEqual([]);
    }),
  );
});

it('changes nothing the second time, and asks the same questions with the same faults', () => {
  holds(
    fc.property(anyDraft, ({ form, draft }) => {
      const sent = submittable(form, draft);
      const targets = (of) => problemsOf(form, of).map(({ target }) => target);
      expect(submittable(form, sent)).toEqual(sent);
      expect(differsFrom(form, draft, sent)).toBe(false);
      expect(shownFields(form, sent.answers)).toEqual(shownFields(form, draft.answers));
      expect(targets(sent)).toEqual(targets(draft));
    }),
  );
});

it('leaves out blank rows and cells, and keeps a zero and a no', () => {
  const form = formWith(
    field('t', 'table', { columns: [field('x', 'number'), field('y', 'yes_no')] }),
  );
  const t = rows({}, { x: 0, y: false, antigua: 'a' }, { x: ' ', y: true });
  expect(submittable(form, content({ answers: { t } })).answers.t).toEqual([
    { id: 'r1', cells: { x: 0, y: false } },
    { id: 'r2', cells: { y: true } },
  ]);
});

it('tidies its people, and drops the files of former partners and of documents not asked for', () => {
  const form = {
    ...FORM,
    attachments: [{ id: 'carta', title: 'Carta', required: true, perPartner: true }],
  };
  const { team, partners, documents } = submittable(
    form,
    content({
      team: [member(' Ana@Centro.es ', { name: ' Ana ', taxId: '12345678-z' })],
      partners: [{ ...partnerCenter(2), name: 'Resto' }, company(' Acme ', { centerId: 3 })],
      documents: { carta: { c2: 5, antiguo: 6, main: 7 }, retirado: { main: 8 } },
    }),
  );
  expect(team).toMatchObject([{ name: 'Ana', email: 'ana@centro.es', taxId: '12345678Z' }]);
  expect(partners).toEqual([partnerCenter(2), company('Acme')]);
  expect(documents).toEqual({ carta: { c2: 5 } });
});
