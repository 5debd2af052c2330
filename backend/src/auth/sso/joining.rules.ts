// Whether an identity that no account has yet may enter by its address.
import { type Addressed, isOfDomains, isProved, isProvedForStaff } from '#model/users/address';
import { type Role, STAFF_ROLES } from '#platform/access/roles';
import { type ApiError, forbidden } from '#platform/http/api-error';
import type { Refusal } from '#platform/lifecycle/lifecycle';

const FROM_INSIDE =
  'entra con tu contraseña y elige «Cuenta corporativa» en el menú de tu cuenta para vincularla.';

export function unverifiedAddress(): ApiError {
  return forbidden(
    'sso_unverified',
    `Tu proveedor no confirma tu dirección de correo. Si tienes una invitación, abre su enlace. Si ya tienes cuenta en el portal, ${FROM_INSIDE}`,
  );
}

/** The account that has the address which the provider has verified. */
export interface Holder extends Addressed {
  username: string | null;
  roles: readonly Role[];
  hasIdentity: boolean;
}

export function unlessJoinable(holder: Holder): Refusal {
  // An organisation may give a leaver's address to somebody else.
  if (holder.hasIdentity)
    return forbidden(
      'sso_other_identity',
      'La cuenta del portal que tiene tu dirección está vinculada a otra cuenta corporativa. Avisa a la coordinación.',
    );
  const isStaff = holder.roles.some((role) => STAFF_ROLES.includes(role));
  if (isStaff ? isProvedForStaff(holder) : isProved(holder)) return undefined;
  return forbidden(
    'sso_unproved',
    holder.username
      ? `Hay una cuenta con tu dirección, pero sin confirmar. Si no es tuya, avisa a la coordinación. Si lo es, ${FROM_INSIDE}`
      : 'Tienes una invitación pendiente. Abre su enlace, y elige allí tu cuenta corporativa.',
  );
}

export function unlessWelcome(email: string, domains: readonly string[]): Refusal {
  if (isOfDomains(email, domains)) return undefined;
  return forbidden(
    'sso_no_account',
    `No hay ninguna cuenta para ${email}: pide una invitación a la coordinación. Si tienes una con otra dirección, ${FROM_INSIDE}`,
  );
}
