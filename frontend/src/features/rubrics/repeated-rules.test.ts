import { RESOLVED, TOP_SCORES } from 'backend/test/fixtures/repeated-rules';
import { expect, it } from 'vitest';
import { ConvocatoriaStatus, type CriterionDto } from '#api/generated/api.schemas';
import { isResolved } from '#lib/convocatoria-stages';
import { maximumOf } from './scale-editor';

it('takes as resolved the same stages as the server', () => {
  expect(Object.values(ConvocatoriaStatus).filter(isResolved)).toEqual(RESOLVED);
});

it.each(TOP_SCORES)('counts $name in the top score', ({ criteria, top }) => {
  expect(maximumOf(criteria as CriterionDto[])).toBe(top);
});
