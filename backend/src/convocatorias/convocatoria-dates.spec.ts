import { expect, it } from '@jest/globals';
import { dateFaults } from './convocatoria-dates.js';

it.each<[any, string[]]>([
  [{ opensOn: '2026-03-01', closesOn: '2026-03-01', evaluationsDueOn: '2026-03-01' }, []],
  [{ opensOn: '2026-03-02', closesOn: '2026-03-01' }, ['closesOn']],
  [{ opensOn: '2026-03-02', closesOn: null, evaluationsDueOn: '2026-03-01' }, ['evaluationsDueOn']],
  [{ closesOn: '2026-03-15', executionStartsOn: '2026-01-01' }, []],
  [{ executionStartsOn: '2026-09-01', executionEndsOn: '2026-06-30' }, ['executionEndsOn']],
  [{ executionEndsOn: '2027-06-30', justificationDueOn: '2026-09-30' }, ['justificationDueOn']],
])('finds in %j that %j is out of order', (days, fields) => {
  expect(Object.keys(dateFaults(days))).toEqual(fields);
});

it('names both days', () => {
  expect(dateFaults({ closesOn: '2026-03-15', evaluationsDueOn: '2026-03-14' } as any)).toEqual({
    evaluationsDueOn: 'El fin de la evaluación no puede ser anterior al último día.',
  });
});
