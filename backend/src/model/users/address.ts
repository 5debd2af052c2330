import type { Actor } from '#platform/access/actor';

/**
 * `verified` has used a mailed link, or the single sign-on provider has verified it. `pending` cannot
 * sign in until then. `changed` was typed by whoever had the session, and gets no reset link.
 * `unverified` was given in an invitation, or on a portal with no mail.
 */
export const EMAIL_STATUSES = ['unverified', 'pending', 'changed', 'verified'] as const;
export type EmailStatus = (typeof EMAIL_STATUSES)[number];

/** The roles whose word proves an address, the weightiest first. */
export const VOUCHERS = ['administrador', 'coordinador'] as const;
export type Voucher = (typeof VOUCHERS)[number];

export interface Addressed {
  emailStatus: EmailStatus;
  emailVouchedBy: Voucher | null;
}

/** Only a proved address brings teams, co-authorship, certificates or a match in an import. */
export function isProved({ emailStatus, emailVouchedBy }: Addressed): boolean {
  return emailStatus === 'verified' || emailVouchedBy !== null;
}

/** SQL twin of `isProved`, for a query with the alias `user`. */
export const IS_PROVED = `( user.emailStatus = 'verified' OR user.emailVouchedBy IS NOT NULL )`;

/** A coordinador's word is not enough, or it could make an administrador of an account that it controls. */
export function isProvedForStaff({ emailStatus, emailVouchedBy }: Addressed): boolean {
  return emailStatus === 'verified' || emailVouchedBy === 'administrador';
}

/** What the actor's word on an address is worth. A teacher's is worth nothing. */
export function voucherOf({ roles }: Pick<Actor, 'roles'>): Voucher | undefined {
  return VOUCHERS.find((role) => roles.includes(role));
}

/** A subdomain does not count: it is often the students'. */
export function isOfDomains(email: string, domains: readonly string[]): boolean {
  return domains.some((domain) => email.endsWith(`@${domain}`));
}
