import { MERIT_TOPS, RESOLVED, TOP_SCORES } from 'backend/test/fixtures/repeated-rules';
import { expect, it } from 'vitest';
import { ConvocatoriaStatus, type CriterionDto, type MeritDto } from '#api/generated/api.schemas';
import { isResolved } from '#lib/convocatoria-stages';
import { topOf } from './merit-sources';
import { maximumOf } from './scale-editor';

it('takes as resolved the same stages as the server', () => {
  expect(Object.values(ConvocatoriaStatus).filter(isResolved)).toEqual(RESOLVED);
});

it.each(TOP_SCORES)('counts $name in the top score', ({ criteria, top }) => {
  expect(maximumOf(criteria as CriterionDto[])).toBe(top);
});

it.each(MERIT_TOPS)('gives $top at most for a merit of $merit.source', ({ merit, top }) => {
  expect(topOf(merit as MeritDto)).toBe(top);
});
