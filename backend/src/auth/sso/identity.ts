import { isEmail } from 'class-validator';
import { folded } from '#platform/text/spanish';
import { tidyText } from '#platform/text/tidy';

const NAME_CHARACTERS = 100;
/** It leaves room, within a username's 40 characters, for a number that tells namesakes apart. */
const USERNAME_STEM = 34;

/** A person as the provider describes them. Only the issuer and the subject say who they are. */
export interface Identity {
  issuer: string;
  subject: string;
  email: string | null;
  /** The same address, if the provider says that it is this person's. */
  verifiedEmail: string | null;
  firstName: string;
  lastName: string;
}

type Claims = Record<string, unknown>;

/** Groups and roles are never read: the provider says who someone is, and not what they may do. */
export function readIdentity(issuer: string, subject: string, claims: Claims): Identity {
  const email = addressIn(claims);
  // Entra has no `email_verified`. It vouches with an optional claim of its own.
  const isVerified = claims.email_verified === true || claims.xms_edov === true;
  const [firstWord = '', ...otherWords] = nameIn(claims.name).split(' ');
  return {
    ...{ issuer, subject, email },
    verifiedEmail: isVerified ? email : null,
    firstName: nameIn(claims.given_name) || firstWord || nameIn(email?.split('@')[0]),
    lastName: nameIn(claims.family_name) || otherWords.join(' '),
  };
}

/** An address is not cleaned as a typed one is, since that could turn it into somebody else's. */
function addressIn({ email }: Claims): string | null {
  const isPlain = typeof email === 'string' && /^[!-~]+$/.test(email) && isEmail(email);
  return isPlain ? email.toLowerCase() : null;
}

function nameIn(claim: unknown): string {
  if (typeof claim !== 'string') return '';
  const oneLine = [...claim.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')].slice(0, NAME_CHARACTERS);
  return tidyText(oneLine.join(''));
}

/** The username that an address suggests. Another account may have it already. */
export function usernameFrom(email: string): string {
  const stem = folded(email.slice(0, email.lastIndexOf('@')))
    .replace(/[^a-z0-9._-]/g, '')
    .replace(/^[._-]+/, '')
    .slice(0, USERNAME_STEM);
  return stem.length < 3 ? `usuario${stem}` : stem;
}
