import connectPgSimple from 'connect-pg-simple';
import type { RequestHandler } from 'express';
import session, { type SessionData, type Store } from 'express-session';
import passport from 'passport';
import { SESSION_LIFETIME_MS } from '../model/users/sign-in.scope.js';
import { poolOf } from '../platform/database/open-database.js';
import { ApiError } from '../platform/http/api-error.js';
import { SESSION_COOKIE } from '../platform/http/openapi.js';
import type { Edges } from '../platform/platform.module.js';
import { sessionCaller, tokenCaller } from './caller.js';

/** Finds out who is calling: by an API token if there is one, and otherwise by the cookie. */
export function sessionMiddleware(edges: Edges): RequestHandler {
  const { config, database, keys, clock } = edges;
  const https = config.publicUrl.startsWith('https:');
  const loadSession = session({
    name: SESSION_COOKIE,
    secret: keys.session,
    store: sessionStore(edges),
    resave: false,
    saveUninitialized: false,
    // Under https the portal always stands behind a proxy that ends TLS.
    proxy: https || undefined,
    cookie: { httpOnly: true, sameSite: 'lax', secure: https, maxAge: SESSION_LIFETIME_MS },
  });
  const restoreUser = passport.session() as RequestHandler;

  return (request, response, next) => {
    // Another scheme is for a proxy in front of the portal.
    const token = /^Bearer\b *(.*)$/i.exec(request.get('Authorization') ?? '')?.[1];
    void loadSession(request, response, (error?: unknown) => {
      if (error) return next(error);
      if (token === undefined) return void restoreUser(request, response, next);
      tokenCaller(database.manager, token, clock.wallNow()).then((user) => {
        request.user = user;
        next(user ? undefined : invalidToken());
      }, next);
    });
  };
}

function invalidToken(): ApiError {
  return new ApiError(401, 'invalid_token', 'El token no existe, ha caducado o se ha revocado.');
}

function sessionStore({ database, clock }: Edges): Store {
  const PgStore = connectPgSimple(session);
  // Expiry is the sign-in's business, and its sweep clears this table too.
  const store = new PgStore({
    pool: poolOf(database),
    disableTouch: true,
    pruneSessionInterval: false,
  });
  // The record holds only a sign-in's id, so its user comes with it and saves a round trip.
  store.get = (sessionId, done) => {
    sessionCaller(database.manager, sessionId, clock.wallNow()).then(
      (user) => done(null, user && ({ cookie: {}, passport: { user } } as unknown as SessionData)),
      done,
    );
  };
  return store;
}
