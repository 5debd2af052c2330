import { expect, it } from '@jest/globals';
import { RESOLVED_STAGES } from '#model/convocatorias/convocatoria.entity';
import type { Criterion } from '#model/convocatorias/rubric';
import type { Merit } from '#model/merits/merit';
import { MERIT_TOPS, RESOLVED, TOP_SCORES } from '#test/fixtures/repeated-rules';
import { normalisedMerit } from './rubrics/merit-definition.js';
import { usableRubric } from './rubrics/rubric-definition.js';
import { maxTotal } from './rubrics/score.js';

it('takes as resolved the same stages as the browser', () => {
  expect(RESOLVED_STAGES).toEqual(RESOLVED);
});

it.each(TOP_SCORES)('counts $name in the top score', ({ criteria, top }) => {
  const sections = [{ id: 's', title: 'Sección', criteria: criteria as Criterion[] }];
  expect(maxTotal(usableRubric({ sections, tieBreak: [] }))).toBe(top);
});

it.each(MERIT_TOPS)('gives $top at most for a merit of $merit.source', ({ merit, top }) => {
  expect(normalisedMerit(merit as Merit).maxPoints).toBe(top);
});
