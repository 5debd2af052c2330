import { FIELD_TYPE_CASES, USUAL_TRAITS } from 'backend/test/fixtures/field-types';
import { expect, it } from 'vitest';
import { FIELD_TRAITS } from './field-types';

it.each(Object.entries(FIELD_TRAITS))(
  'gives %s the traits that the server does',
  (type, traits) => {
    const { Input, identifies, settings = {}, threshold, fixedAnswers } = traits;
    expect({
      holds: settings.columns || traits.fixedColumns ? 'rows' : Input ? 'value' : 'nothing',
      identifies,
      settings: Object.keys(settings).flatMap((name) =>
        name === 'bounds' ? ['min', 'max'] : name,
      ),
      isFigure: threshold && true,
      fixedAnswers: fixedAnswers?.map(({ id }) => id),
    }).toEqual({ ...USUAL_TRAITS, ...FIELD_TYPE_CASES[type].traits });
  },
);
