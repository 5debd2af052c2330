import { brokenConstraint } from '../platform/database/queries.js';
import { ApiError } from '../platform/http/api-error.js';

const TAKEN: Record<string, [field: string, message: string]> = {
  app_user_username_key: ['username', 'Ese nombre de usuario ya está en uso. Elige otro.'],
  app_user_email_key: ['email', 'Ya hay una cuenta con ese correo electrónico.'],
};

/** The unique indexes are the judge, since two requests can ask for one name at once. */
export function explainTaken(error: unknown): never {
  const taken = TAKEN[brokenConstraint(error) ?? ''];
  if (!taken) throw error;
  const [field, message] = taken;
  throw new ApiError(409, `${field}_taken`, message, { [field]: message });
}
