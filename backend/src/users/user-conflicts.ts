import { brokenConstraint } from '#platform/database/queries';
import { ApiError } from '#platform/http/api-error';

const MESSAGES = {
  username: 'Ese nombre de usuario no está disponible. Elige otro.',
  email: 'Esa dirección de correo no está disponible para esta cuenta.',
};

export function taken(field: keyof typeof MESSAGES): ApiError {
  return new ApiError(409, `${field}_taken`, MESSAGES[field], { [field]: MESSAGES[field] });
}

export function alreadyInvited(): ApiError {
  const message =
    'Esa dirección ya tiene una invitación. Pide su enlace a la coordinación: con él elegirás tu usuario y tu contraseña.';
  return new ApiError(409, 'email_taken', message, { email: message });
}

/** The unique indexes are the judge, since two requests can ask for one name at once. */
export function explainTaken(error: unknown): never {
  const constraint = brokenConstraint(error);
  if (constraint === 'app_user_username_key') throw taken('username');
  throw constraint === 'app_user_email_key' ? taken('email') : error;
}
