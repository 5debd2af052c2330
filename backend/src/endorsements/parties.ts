import type { FormDefinition } from '#model/convocatorias/form';
import { Endorsement } from '#model/endorsements/endorsement.entity';
import type { EndorsementKind, EndorsementStatus } from '#model/endorsements/endorsement.lifecycle';
import {
  type BudgetLine,
  partnerCenterIdsOf,
  type ProjectContent,
  type TeamMember,
} from '#model/proyectos/content';
import { canonicalJson, digestOf } from '#platform/keys/digest';
import { lineAmount } from '#platform/text/budget-totals';
import { folded, listed } from '#platform/text/spanish';
import { plainEmail, tidyText } from '#platform/text/tidy';
import type { Endorsed } from '#platform/text/type-limits';
import { teamShortfalls } from '#proyectos/content/people-rules';

/** Somebody whose word a version needs. */
export type EndorsingParty = Pick<
  Endorsement,
  'kind' | 'partyKey' | 'centerId' | 'email' | 'partDigest'
> & {
  /** A centre's comes from the directory. */
  name?: string;
};

type Content = Pick<ProjectContent, 'centerId' | 'team' | 'partners' | 'budget'>;

/** What one of a project's centres brings to it. */
export function partOfCenter(
  content: Content,
  centerId: number | null,
): { team: TeamMember[]; budget: BudgetLine[] } {
  const partner = content.partners.find(
    (one) => one.kind === 'center' && one.centerId === centerId,
  );
  return {
    team: content.team.filter((member) => member.centerId === centerId),
    budget: content.budget.filter(({ partnerId }) => partnerId === partner?.id),
  };
}

const keyOf = (...identity: unknown[]): string => digestOf(identity).slice(0, 16);

/** Neither the order of the rows nor their ids are part of what was endorsed. */
const inAnyOrder = (rows: readonly unknown[]): string[] =>
  rows.map((row) => canonicalJson(row)).sort();

const sameText = (text: string): string => folded(tidyText(text));

function centerParty(
  kind: EndorsementKind,
  content: Content,
  centerId: number | null,
): EndorsingParty {
  const { team, budget } = partOfCenter(content, centerId);
  const people = team.map(({ email, role }) => [plainEmail(email), role]);
  const lines = budget.map((line) => [line.sectionId, sameText(line.concept), lineAmount(line)]);
  return {
    ...{ kind, centerId, email: null },
    // With one key for every project, a subsanación can ask many of them for it at once.
    partyKey: kind === 'leadCenter' ? 'lead' : keyOf(kind, centerId),
    partDigest: digestOf([centerId, inAnyOrder(people), inAnyOrder(lines)]),
  };
}

/** Who has to answer for this content, each with the digest of their own part in it. */
export function endorsingParties(endorsed: Endorsed, content: Content): EndorsingParty[] {
  const companies = content.partners.filter(({ kind }) => kind === 'company');
  const parties = [
    endorsed.leadCenter && [centerParty('leadCenter', content, content.centerId)],
    endorsed.partnerCenters &&
      partnerCenterIdsOf(content).map((id) => centerParty('partnerCenter', content, id)),
    endorsed.companies &&
      companies.map(({ name, taxId, email = null }): EndorsingParty => ({
        ...{ kind: 'company', name, email, centerId: null },
        partyKey: keyOf('company', sameText(name)),
        partDigest: digestOf([taxId, email]),
      })),
    endorsed.team &&
      content.team.map(({ name, email, taxId, centerId, role }): EndorsingParty => ({
        ...{ kind: 'member', name, email: plainEmail(email), centerId: null },
        partyKey: keyOf('member', plainEmail(email)),
        partDigest: digestOf([sameText(name), taxId, centerId, role]),
      })),
  ].flatMap((some) => some || []);
  // An old version may list one address twice.
  return [...new Map(parties.map((party) => [party.partyKey, party])).values()];
}

export function isSameParty(one: EndorsingParty, other: EndorsingParty): boolean {
  return one.partyKey === other.partyKey && one.partDigest === other.partDigest;
}

/** The parties of one content that another drops, or whose part it changes. */
export function alteredPartyKeys(before: Content, after: Content): string[] {
  const everyone = { leadCenter: true, partnerCenters: true, companies: true, team: true };
  const kept = endorsingParties(everyone, after);
  return endorsingParties(everyone, before)
    .filter((party) => !kept.some((one) => isSameParty(one, party)))
    .map(({ partyKey }) => partyKey);
}

type Answer = Pick<Endorsement, 'kind' | 'name' | 'email' | 'status'>;

/** In Spanish, what keeps the project from being admitted. It is empty when nothing does. */
export function gapOf(
  form: FormDefinition,
  team: readonly TeamMember[],
  answers: readonly Answer[],
): string {
  const missing = answers.filter(({ status }) => status === 'pendiente' || status === 'denegado');
  const entities = (status: EndorsementStatus): string[] =>
    missing.filter((one) => one.kind !== 'member' && one.status === status).map(({ name }) => name);
  const [pending, refused] = [entities('pendiente'), entities('denegado')];
  const accepted = team.filter(
    (member) =>
      !missing.some(({ kind, email }) => kind === 'member' && email === plainEmail(member.email)),
  );
  const shortfalls = teamShortfalls(form, accepted);
  return [
    pending.length > 0 && `Falta el visto bueno de ${listed(pending)}.`,
    refused.length > 0 &&
      `${listed(refused)} ${refused.length === 1 ? 'ha' : 'han'} denegado su visto bueno.`,
    shortfalls.length > 0 && `Falta que acepten ${listed(shortfalls)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
