import { promisify } from 'node:util';
import { Injectable } from '@nestjs/common';
import connectPgSimple from 'connect-pg-simple';
import type { Request, RequestHandler, Response } from 'express';
import session from 'express-session';
import { DataSource } from 'typeorm';
import { SESSION_LIFETIME_MS } from '#model/users/sign-in.scope';
import { Config } from '#platform/config/config';
import { poolOf } from '#platform/database/pool';
import { SESSION_COOKIE } from '#platform/http/openapi';
import { Keys } from '#platform/keys/keys';

type Done = (error?: unknown) => void;

/** The cookie and its record. express-session runs only to write them: as middleware it costs more than most routes. */
@Injectable()
export class SessionRecords {
  private readonly middleware: RequestHandler;

  constructor(config: Config, database: DataSource, keys: Keys) {
    const PgStore = connectPgSimple(session);
    const https = config.publicUrl.startsWith('https:');
    this.middleware = session({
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
    });
  }

  /** Under a new id, and stored before it returns. */
  async open(request: Request, signInId: number): Promise<void> {
    await this.load(request);
    await promisify((done: Done) => request.session.regenerate(done))();
    Object.assign(request.session, { signInId });
    await promisify((done: Done) => request.session.save(done))();
  }

  async close(request: Request): Promise<void> {
    await this.load(request);
    await promisify((done: Done) => request.session.destroy(done))();
    request.res?.clearCookie(SESSION_COOKIE);
  }

  private load(request: Request): Promise<void> {
    return promisify(
      (done: Done) => void this.middleware(request, request.res as Response, done),
    )();
  }
}
