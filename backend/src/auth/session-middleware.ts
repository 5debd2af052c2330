import connectPgSimple from 'connect-pg-simple';
import type { RequestHandler } from 'express';
import session from 'express-session';
import passport from 'passport';
import { SESSION_LIFETIME_MS } from '../model/users/sign-in.scope.js';
import { poolOf } from '../platform/database/open-database.js';
import { SESSION_COOKIE } from '../platform/http/openapi.js';
import type { Edges } from '../platform/platform.module.js';

export function sessionMiddleware({ config, database, keys }: Edges): RequestHandler[] {
  const PgStore = connectPgSimple(session);
  const https = config.publicUrl.startsWith('https:');
  return [
    session({
      name: SESSION_COOKIE,
      secret: keys.session,
      // Expiry is the sign-in's business, and its sweep clears this table too.
      store: new PgStore({
        pool: poolOf(database),
        disableTouch: true,
        pruneSessionInterval: false,
      }),
      resave: false,
      saveUninitialized: false,
      // Under https the portal always stands behind a proxy that ends TLS.
      proxy: https || undefined,
      cookie: { httpOnly: true, sameSite: 'lax', secure: https, maxAge: SESSION_LIFETIME_MS },
    }),
    passport.session() as RequestHandler,
  ];
}
