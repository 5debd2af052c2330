import { parse } from 'cookie';
import { unsign } from 'cookie-signature';
import type { Request, RequestHandler } from 'express';
import { ApiError } from '#platform/http/api-error';
import { SESSION_COOKIE } from '#platform/http/openapi';
import type { Edges } from '#platform/platform.module';
import { sessionCaller, tokenCaller } from './caller.js';

/** By an API token if there is one, and otherwise by the cookie that `SessionRecords` set. */
export function identifyCaller({ database, keys, clock }: Edges): RequestHandler {
  const callerOf = async ({ headers }: Request): Promise<Express.User | undefined> => {
    // Another scheme is for a proxy in front of the portal.
    const token = /^Bearer\b *(.*)$/i.exec(headers.authorization ?? '')?.[1];
    if (token !== undefined) {
      const user = await tokenCaller(database.manager, token, clock.wallNow());
      if (user) return user;
      throw new ApiError(401, 'invalid_token', 'El token no existe, ha caducado o se ha revocado.');
    }
    const signed = parse(headers.cookie ?? '')[SESSION_COOKIE];
    const sessionId = signed?.startsWith('s:') && unsign(signed.slice(2), keys.session);
    return sessionId ? sessionCaller(database.manager, sessionId, clock.wallNow()) : undefined;
  };
  return (request, _response, next) => {
    callerOf(request).then((user) => {
      request.user = user;
      next();
    }, next);
  };
}
