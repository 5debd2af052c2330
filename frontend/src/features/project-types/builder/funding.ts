import { FIXED_SECTION } from 'backend/src/platform/text/type-limits';
import type { FormDto, ProjectTypeInputDto, TypeLimitsDto } from '#api/generated/api.schemas';
import type { Editing } from './setting';

export type Funding = 'budget' | 'fixed' | 'none';

export function fundingOf({ limits }: FormDto): Funding {
  if (limits?.noMoney) return 'none';
  return limits?.fixedAmounts ? 'fixed' : 'budget';
}

/** The editor keeps the sections while another way of funding is tried, and they are not sent. */
export function asFunded<Form extends FormDto>(form: Form): Form {
  const budgetSections = { budget: form.budgetSections, fixed: [FIXED_SECTION], none: [] };
  return { ...form, budgetSections: budgetSections[fundingOf(form)] };
}

/** Edits the limits of a type, which it may not have yet. */
export function limitsOf(type: Editing<ProjectTypeInputDto>): Editing<TypeLimitsDto> {
  const value = type.value.limits ?? {};
  return {
    value,
    path: 'limits',
    onChange: (changes) => type.onChange({ limits: { ...value, ...changes } }),
  };
}
