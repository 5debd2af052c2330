import type { Ownership } from './ownership.js';

// Who may apply to a project type, and for how much. The browser runs this file too.

/** Amounts are cents. A limit that is absent does not apply. */
export interface TypeLimits {
  minMembers?: number;
  maxMembers?: number;
  /** In how many of the call's projects one person can be, as its owner or in its team. */
  teamsPerPerson?: number;
  maxPartnerCenters?: number;
  maxPartnerCompanies?: number;
  /** The lead centre, the partner centres and the companies together. */
  maxEntities?: number;
  /** In how many different territories the lead and the partner centres must lie. */
  minTerritories?: number;
  /** What each partner centre adds to the form's `maxAmount`, up to `amountCeiling`. */
  amountPerPartnerCenter?: number;
  amountCeiling?: number;
  /** The most that any one centre spends. */
  amountPerCenter?: number;
  /** A project chooses one of these sums instead of writing a budget. */
  fixedAmounts?: number[];
  /** The type grants hours or recognition, and no money. */
  noMoney?: boolean;
  /** A centre is eligible if it meets each of these three that is given. */
  ownerships?: Ownership[];
  territories?: string[];
  centerIds?: number[];
  /** With this, those three bind only the lead centre. */
  anyPartnerCenter?: boolean;
}

/** Whose word a project needs. */
export interface Endorsed {
  leadCenter?: boolean;
  partnerCenters?: boolean;
  companies?: boolean;
  team?: boolean;
}

export const USUAL_ENDORSEMENT_DAYS = 5;

/** A form of fixed sums has this one budget section, and its project one line in it. */
export const FIXED_SECTION = { id: 'tanto-alzado', title: 'Importe a tanto alzado' };

/** The most that a project with these partners can ask for. */
export function maxAmountFor(
  { maxAmount, limits = {} }: { maxAmount: number; limits?: TypeLimits },
  partners: readonly { kind: string }[],
): number {
  const { amountPerPartnerCenter = 0, amountCeiling = Infinity } = limits;
  const centers = partners.filter(({ kind }) => kind === 'center').length;
  return Math.min(maxAmount + centers * amountPerPartnerCenter, amountCeiling);
}
