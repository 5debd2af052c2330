import { Injectable } from '@nestjs/common';
import { parse } from 'cookie';
import { sign, unsign } from 'cookie-signature';
import type { Request } from 'express';
import { Config } from '#platform/config/config';
import { randomToken } from '#platform/keys/digest';
import { Keys } from '#platform/keys/keys';
import { ownCookie } from './cookies.js';

const COOKIE = 'redfp.known';
const YEAR_MS = 365 * 86_400_000;
/** A staff room's computer has several users. */
const ACCOUNTS_KEPT = 20;

/**
 * A signed cookie says into which accounts a browser has signed in. It opens nothing: it only gives
 * that browser a count of attempts of its own, which a stranger's wrong guesses cannot use up.
 */
@Injectable()
export class KnownBrowsers {
  constructor(
    private readonly keys: Keys,
    private readonly config: Config,
  ) {}

  /** What tells this browser from any other, if it has signed in to the account before. */
  markOf(request: Request, userId: number): string | undefined {
    return this.marksOf(request).find((mark) => mark.startsWith(`${userId}-`));
  }

  remember(request: Request, userId: number): void {
    const own = this.markOf(request, userId) ?? `${userId}-${randomToken().slice(0, 12)}`;
    const marks = [...new Set([own, ...this.marksOf(request)])].slice(0, ACCOUNTS_KEPT);
    const { name, options } = ownCookie(this.config, COOKIE);
    request.res?.cookie(name, sign(marks.join('_'), this.keys.knownBrowser), {
      ...options,
      // The prefix `__Host-` needs the whole site as its path.
      path: options.secure ? '/' : '/api',
      sameSite: 'strict',
      maxAge: YEAR_MS,
    });
  }

  private marksOf({ headers }: Request): string[] {
    const { name } = ownCookie(this.config, COOKIE);
    const marks = unsign(parse(headers.cookie ?? '')[name] ?? '', this.keys.knownBrowser);
    return marks ? marks.split('_') : [];
  }
}
