import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '../../../test/support/properties.js';
import { budgetLine, content, FORM } from '../../../test/support/samples.js';
import { changedTargets, correctableTargetsOf, targetsOf, withTargets } from './targets.js';

const names = (targets: { target: string }[]) => targets.map(({ target }) => target);

it('lets a subsanación ask for all but the centre and the families', () => {
  expect(names(correctableTargetsOf(FORM))).toEqual([
    'title',
    'field:resumen',
    'field:alumnado',
    'field:linea',
    'field:memoria',
    'budget:material',
    'budget:viajes',
  ]);
});

it('takes the chosen targets from the source and nothing else, leaving its inputs alone', () => {
  // It differs from the base everywhere, with one answer added and one removed.
  const source = {
    ...{ title: 'Otro', centerId: 2, familyIds: [2] },
    answers: { resumen: 'Otro', linea: 'verde', memoria: 2 },
    budget: [budgetLine(1, 'viajes'), budgetLine(2)],
  };
  const all = targetsOf(FORM).map(({ target }) => target);
  holds(
    fc.property(fc.subarray(all), (chosen) => {
      const base = content();
      const result = withTargets(base, source, chosen);
      expect(names(changedTargets(FORM, base, result))).toEqual(chosen);
      expect(names(changedTargets(FORM, source, result))).toEqual(
        all.filter((target) => !chosen.includes(target)),
      );
      expect(base).toEqual(content());
    }),
  );
});
