import { promisify } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { Request, RequestHandler, Response } from 'express';
import session from 'express-session';
import onHeaders from 'on-headers';
import passport from 'passport';
import { Strategy as BearerStrategy } from 'passport-http-bearer';
import { Strategy as PasswordStrategy } from 'passport-local';
import { DataSource } from 'typeorm';
import { SESSION_LIFETIME_MS } from '#model/users/sign-in.scope';
import { Clock } from '#platform/clock/clock';
import { Config } from '#platform/config/config';
import { ApiError } from '#platform/http/api-error';
import { SESSION_COOKIE } from '#platform/http/openapi';
import { validated } from '#platform/http/validation';
import { Keys } from '#platform/keys/keys';
import { CredentialsDto } from './auth.dto.js';
import { signInCallers, tokenCaller } from './caller.js';
import { ownCookie } from './cookies.js';
import { CredentialsService } from './credentials.service.js';
import { SessionStore } from './session-store.js';
import { TokenAllowance } from './token-allowance.service.js';

const invalidToken = (): ApiError =>
  new ApiError(401, 'invalid_token', 'El token no existe, ha caducado o se ha revocado.');

/** Passport, with a strategy for each way in. A session holds only the id of its `sign_in` row. */
@Injectable()
export class Authenticator {
  /** The default instance is global, and a process may hold several portals, as the tests' does. */
  private readonly passport = new passport.Authenticator();

  /** Leaves the caller in `request.user`: by their API token if they send one, or else by their session. */
  readonly middleware: RequestHandler[];

  constructor(
    database: DataSource,
    config: Config,
    keys: Keys,
    clock: Clock,
    credentials: CredentialsService,
    allowance: TokenAllowance,
  ) {
    this.passport.use(
      new PasswordStrategy({ passReqToCallback: true }, (request, _username, _password, done) => {
        // Guards run before the pipes, so the body is validated here.
        validated(CredentialsDto, request.body)
          .then((given) => credentials.authenticate(given, request))
          .then((userId) => done(null, { userId } as Express.User), done);
      }),
    );
    this.passport.use(
      new BearerStrategy((token, done) => {
        tokenCaller(database.manager, token, clock.wallNow())
          .then(async (user) => {
            if (user && user.token) await allowance.spend(user.token.id);
            return user;
          })
          .then((user) => done(null, user), done);
      }),
    );
    this.passport.serializeUser<number>((user, done) => done(null, user.signInId));
    const callerOf = signInCallers(database, clock);
    this.passport.deserializeUser<number>((signInId, done) => {
      callerOf(signInId).then((user) => done(null, user), done);
    });

    const bySession = this.passport.session() as RequestHandler;
    this.middleware = [
      sessionCookieFirst,
      sessions(database, config, keys),
      (request, response, next) => {
        const { authorization = '' } = request.headers;
        // Any other scheme is meant for a proxy in front of the portal.
        if (!/^Bearer\b/i.test(authorization)) return bySession(request, response, next);
        // RFC 6750 allows several spaces before the token, and the strategy only one.
        request.headers.authorization = authorization.replace(/ +/, ' ');
        this.verify('bearer', request).then((user) => {
          request.user = user || undefined;
          next(user ? undefined : invalidToken());
        }, next);
      },
    ];
  }

  /**
   * Runs a strategy, and leaves it to the caller to start a session or to refuse in Spanish. One that
   * sends the browser elsewhere has answered the request itself, and finds nobody.
   */
  verify<Found = Express.User>(
    strategy: 'local' | 'bearer' | passport.Strategy,
    request: Request,
  ): Promise<Found | false> {
    return promisify((done: (error: unknown, found: Found | false) => void) => {
      if (typeof strategy !== 'string') request.res?.once('close', () => done(null, false));
      const authenticate = this.passport.authenticate(strategy, done) as RequestHandler;
      void authenticate(request, request.res as Response, (error) => done(error, false));
    })();
  }
}

/** express-session adds its cookie last, and some programs send back only the first that they get. */
const sessionCookieFirst: RequestHandler = (_request, response, next) => {
  onHeaders(response, () => {
    const cookies = response.getHeader('Set-Cookie');
    if (Array.isArray(cookies)) response.setHeader('Set-Cookie', cookies.toReversed());
  });
  next();
};

function sessions(database: DataSource, config: Config, keys: Keys): RequestHandler {
  const { name, options } = ownCookie(config, SESSION_COOKIE);
  return session({
    name,
    secret: keys.session,
    store: new SessionStore(database),
    resave: false,
    saveUninitialized: false,
    // Under https the portal always stands behind a proxy that ends TLS.
    proxy: options.secure || undefined,
    cookie: { ...options, sameSite: 'lax', maxAge: SESSION_LIFETIME_MS },
  });
}
