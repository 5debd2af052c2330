import { EntityManager } from 'typeorm';
import { currentForm } from '#model/convocatorias/current-form';
import type { FormDefinition } from '#model/convocatorias/form';
import type { ProjectContent } from '#model/proyectos/content';
import { ProjectVersion } from '#model/proyectos/project-version.entity';
import { groupedBy } from '#platform/grouped';
import { budgetTotals, lineAmount } from '#platform/text/budget-totals';
import { sumOf } from '#platform/text/decimal';
import { maxAmountFor, type TypeLimits } from '#platform/text/type-limits';

type Held = Pick<ProjectContent, 'budget' | 'team' | 'partners'>;

/** A cap that has been lowered comes down only as far as what the project already holds. */
function lowered(
  former: number | undefined,
  now: number | undefined,
  held: number,
): number | undefined {
  return now === undefined ? former : Math.min(former ?? Infinity, Math.max(now, held));
}

/**
 * A submitted project stays on its form, but a cap that has been lowered since binds its next
 * version: that may keep what it already asked for, and may not rise above the current cap.
 */
function withCurrentCaps(
  own: FormDefinition,
  current: FormDefinition,
  inForce: Held,
  partners: Held['partners'],
): FormDefinition {
  const { total, sections } = budgetTotals(own, inForce.budget);
  const limits = loweredLimits(own.limits ?? {}, current.limits ?? {}, inForce);
  // With fixed sums, the amount is whichever the project's own form offered.
  const most = own.limits?.fixedAmounts
    ? Infinity
    : Math.max(maxAmountFor(current, partners), total);
  if (own.limits?.amountPerPartnerCenter && most < maxAmountFor(own, partners))
    limits.amountCeiling = most;
  return {
    ...own,
    ...(Object.values(limits).some((limit) => limit !== undefined) && { limits }),
    maxAmount: Math.min(own.maxAmount, most),
    endorsements: current.endorsements,
    endorsementDays: current.endorsementDays,
    budgetSections: own.budgetSections.map((section, index) => {
      const now = current.budgetSections.find(({ id }) => id === section.id);
      const held = sections[index]?.total ?? 0;
      const heldPercent = total && Math.ceil((held * 10_000) / total) / 100;
      return {
        ...section,
        maxAmount: lowered(section.maxAmount, now?.maxAmount, held),
        maxPercent: lowered(section.maxPercent, now?.maxPercent, heldPercent),
      };
    }),
    teamRoles: own.teamRoles.map((role) => {
      const now = current.teamRoles.find(({ id }) => id === role.id)?.max ?? undefined;
      const held = inForce.team.filter((member) => member.role === role.id).length;
      return { ...role, max: lowered(role.max ?? undefined, now, held) };
    }),
  };
}

function loweredLimits(
  own: TypeLimits,
  current: TypeLimits,
  { team, partners, budget }: Held,
): TypeLimits {
  const centers = partners.filter(({ kind }) => kind === 'center').length;
  const spent = [...groupedBy(budget, ({ partnerId }) => partnerId).values()].map((lines) =>
    sumOf(lines.map(lineAmount)),
  );
  const held = {
    maxMembers: team.length,
    maxPartnerCenters: centers,
    maxPartnerCompanies: partners.length - centers,
    maxEntities: 1 + partners.length,
    amountPerCenter: Math.max(0, ...spent),
    amountCeiling: sumOf(spent),
  };
  const caps = Object.keys(held) as (keyof typeof held)[];
  const { teamsPerPerson, ownerships, territories, centerIds, anyPartnerCenter } = current;
  return {
    ...own,
    ...Object.fromEntries(caps.map((cap) => [cap, lowered(own[cap], current[cap], held[cap])])),
    // These bind only the people and the centres that a version brings in, so today's apply whole.
    ...{ teamsPerPerson, ownerships, territories, centerIds, anyPartnerCenter },
  };
}

/** The form that a version which is to replace this one has to meet. Its maximum can depend on the partners of the `next` one. */
export async function formAfter(
  db: EntityManager,
  inForce: ProjectVersion,
  next: Pick<Held, 'partners'> = inForce,
): Promise<FormDefinition> {
  const { id, projectTypeId, definition } = inForce.formVersion;
  const current = await currentForm(db, projectTypeId);
  return current.id === id
    ? definition
    : withCurrentCaps(definition, current.definition, inForce, next.partners);
}
