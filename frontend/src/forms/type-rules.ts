import { partnerRules, type Vocabulary } from 'backend/src/platform/text/rules-in-words';
import { useListCenters } from '#api/generated/master-records';
import type { FormDto } from '#api/generated/api.schemas';
import { usePortal } from '#lib/portal';
import { HOURLY } from '#lib/query-client';
import { partnerMinimumsOf } from './form-lookup';

/** The portal's own words for what a form's limits point at. */
export function useVocabulary({ limits }: FormDto): Vocabulary {
  const { territory } = usePortal();
  const { data: centers } = useListCenters({
    query: { ...HOURLY.query, enabled: Boolean(limits?.centerIds) },
  });
  return { territory, centerName: (id) => centers?.find((center) => center.id === id)?.name };
}

/** A form with no limits words its minimums of partners more briefly. */
export function partnerRulesOf(form: FormDto, vocabulary: Vocabulary): string[] {
  return form.limits ? partnerRules(form, vocabulary) : [partnerMinimumsOf(form)].filter(Boolean);
}

/** Whether the form sets no rule beyond a maximum amount and a minimum of partners. */
export function isPlain({ limits, endorsements, teamRoles }: FormDto): boolean {
  return !limits && !endorsements && !teamRoles.some(({ min, max }) => min ?? max);
}
