import type { Request } from 'express';
import { ApiError } from '#platform/http/api-error';

/**
 * Every tab of a browser shares one session, so a page says for whom it was drawn. If somebody
 * else has signed in since, it is as if its own user's session had ended.
 */
export function requirePageUser(request: Request): void {
  const pageUser = request.get('X-Page-User');
  if (pageUser === undefined || !request.user || pageUser === String(request.user.userId)) return;
  throw new ApiError(
    401,
    'other_user',
    'En este navegador ha entrado otra cuenta desde que se abrió esta página. No se ha hecho nada.',
  );
}
