import type { FormDefinition } from '#model/convocatorias/form';
import type { FieldErrors } from '#platform/http/api-error';
import { LIMITS } from '#platform/limits';
import { sumOf } from '#platform/text/decimal';
import { OWNERSHIPS } from '#platform/text/ownership';
import { counted } from '#platform/text/spanish';
import { tidyText } from '#platform/text/tidy';
import { FIXED_SECTION } from '#platform/text/type-limits';

/** An object without its settings that say nothing, or undefined if none is left. */
function compact<Settings extends object>(settings: Settings): Settings | undefined {
  const given = Object.entries(settings).filter(
    ([, value]) =>
      value !== undefined && value !== false && !(Array.isArray(value) && value.length === 0),
  );
  return given.length > 0 ? (Object.fromEntries(given) as Settings) : undefined;
}

function distinct<Value>(values: readonly Value[] = []): Value[] {
  return [...new Set(values)];
}

type Limited = Pick<
  FormDefinition,
  'budgetSections' | 'maxAmount' | 'teamRoles' | 'limits' | 'endorsements' | 'endorsementDays'
>;

/** Drops what another setting makes pointless. Fixed sums, and no money, decide the budget's shape. */
export function normalisedLimits(form: FormDefinition): Limited {
  const { limits = {} } = form;
  const fixedAmounts = limits.noMoney ? [] : distinct(limits.fixedAmounts).sort((a, b) => a - b);
  const hasBudget = !limits.noMoney && fixedAmounts.length === 0;
  const eligible = compact({
    ownerships: OWNERSHIPS.filter((one) => limits.ownerships?.includes(one)),
    territories: distinct(limits.territories?.map(tidyText)).filter(Boolean),
    centerIds: distinct(limits.centerIds),
  });
  const endorsements = compact({ ...form.endorsements });
  return {
    budgetSections: hasBudget ? form.budgetSections : limits.noMoney ? [] : [FIXED_SECTION],
    maxAmount: hasBudget ? form.maxAmount : Math.max(0, ...fixedAmounts),
    teamRoles: form.teamRoles.map((role) => ({
      ...role,
      min: role.min || undefined,
      max: role.max ?? undefined,
    })),
    limits: compact({
      ...limits,
      fixedAmounts,
      ownerships: eligible?.ownerships,
      territories: eligible?.territories,
      centerIds: eligible?.centerIds,
      anyPartnerCenter: eligible && limits.anyPartnerCenter,
      minMembers: limits.minMembers || undefined,
      ...(!hasBudget && {
        amountPerPartnerCenter: undefined,
        amountCeiling: undefined,
        amountPerCenter: undefined,
      }),
    }),
    endorsements,
    endorsementDays: endorsements && form.endorsementDays,
  };
}

/** A program that does not know of these settings must not remove them by saving a type. */
export function withStoredLimits(input: FormDefinition, stored: FormDefinition): FormDefinition {
  return {
    ...input,
    limits: input.limits ?? stored.limits,
    endorsements: input.endorsements ?? stored.endorsements,
    endorsementDays: input.endorsementDays ?? stored.endorsementDays,
    teamRoles: input.teamRoles.map((role) => {
      const before = stored.teamRoles.find(({ id }) => id === role.id);
      const { min = before?.min, max = before?.max } = role;
      return { ...role, min, max };
    }),
  };
}

/** The limits that no project could meet, by path. */
export function limitFaults(form: FormDefinition): FieldErrors {
  const { limits = {}, teamRoles, minPartnerCenters, minPartnerCompanies, maxAmount } = form;
  const { minMembers = 0, maxMembers = LIMITS.teamMembers, minTerritories = 1 } = limits;
  const {
    maxPartnerCenters = Infinity,
    maxPartnerCompanies = Infinity,
    maxEntities = Infinity,
  } = limits;
  const fewestCenters = Math.max(minPartnerCenters, minTerritories - 1);
  const fewestByRole = sumOf(teamRoles.map(({ min = 0 }) => min));
  const mostByRole =
    teamRoles.length > 0 ? sumOf(teamRoles.map(({ max }) => max ?? Infinity)) : Infinity;
  const faults: Record<string, string | false> = {
    budgetSections:
      !limits.noMoney &&
      form.budgetSections.length === 0 &&
      '«Partidas» necesita al menos un elemento.',
    maxAmount: !limits.noMoney && maxAmount === 0 && 'Indica el importe máximo por proyecto.',
    'limits.maxMembers':
      (minMembers > maxMembers && 'El máximo de personas es menor que el mínimo.') ||
      (fewestByRole > maxMembers &&
        `Los mínimos de las funciones suman ${fewestByRole}, más que el máximo de personas.`),
    'limits.minMembers':
      minMembers > mostByRole &&
      `Los máximos de las funciones suman ${mostByRole}, menos que el mínimo de personas.`,
    'limits.maxPartnerCenters':
      fewestCenters > maxPartnerCenters &&
      `Los mínimos piden ${counted(fewestCenters, 'centro socio', 'centros socios')}, más que el máximo.`,
    'limits.maxPartnerCompanies':
      minPartnerCompanies > maxPartnerCompanies && 'El máximo de empresas es menor que el mínimo.',
    'limits.maxEntities':
      1 + fewestCenters + minPartnerCompanies > maxEntities &&
      `Con el centro coordinador, los mínimos ya suman ${1 + fewestCenters + minPartnerCompanies} entidades.`,
    'limits.amountCeiling':
      (limits.amountCeiling ?? Infinity) < maxAmount &&
      'El techo es menor que el importe máximo sin centros socios.',
  };
  teamRoles.forEach(({ title, min = 0, max }, index) => {
    faults[`teamRoles.${index}.max`] =
      min > (max ?? Infinity) && `En «${title}», el máximo de personas es menor que el mínimo.`;
  });
  return Object.fromEntries(Object.entries(faults).filter(([, message]) => message)) as FieldErrors;
}
