import { expect, it } from '@jest/globals';
import { RESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import type { Criterion } from '#model/convocatorias/rubric';
import { RESOLVED, TOP_SCORES } from '#test/fixtures/repeated-rules';
import { usableRubric } from './rubrics/rubric-definition.js';
import { maxTotal } from './rubrics/score.js';

it('takes as resolved the same stages as the browser', () => {
  expect(RESOLVED_STAGES).toEqual(RESOLVED);
});

it.each(TOP_SCORES)('counts $name in the top score', ({ criteria, top }) => {
  const sections = [{ id: 's', title: 'Sección', criteria: criteria as Criterion[] }];
  expect(maxTotal(usableRubric({ sections, tieBreak: [] }))).toBe(top);
});
