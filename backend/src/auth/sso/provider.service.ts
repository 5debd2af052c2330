import { Injectable, Logger } from '@nestjs/common';
import type { Request } from 'express';
import * as client from 'openid-client';
import { Strategy, type StrategyOptions, type VerifyFunction } from 'openid-client/passport';
import { Config, type OidcSettings } from '#platform/config/config';
import { found } from '#platform/http/api-error';
import { API_PREFIX } from '#platform/http/openapi';
import { Authenticator } from '#auth/authenticator.service';
import { type Identity, readIdentity } from './identity.js';

const PATIENCE_SECONDS = 10;
/** How long before its reply the provider may have checked who someone is, when asked to check again. */
const FRESH_SECONDS = 60;
const OUTAGES = /^OAUTH_(TIMEOUT|RESPONSE_IS_NOT_CONFORM|RESPONSE_IS_NOT_JSON)$/;

/** Why a visit to the provider brought no identity. The page that the browser returns to words it. */
export type SsoFault = 'unavailable' | 'denied' | 'invalid';

type Tokens = Parameters<VerifyFunction>[0];

/** The library's strategy always uses PKCE, but checks a state and a nonce only if it is given them. */
class StrategyWithState extends Strategy {
  constructor(
    options: StrategyOptions,
    /** What to ask of the provider. It is absent when the browser is coming back. */
    private readonly departure?: Record<string, string>,
  ) {
    super(options, (tokens, done) => void done(null, tokens as unknown as Express.User));
  }

  /** The library would guess this from the query, which anyone can write. */
  override shouldInitiateAuthRequest(): boolean {
    return this.departure !== undefined;
  }

  override authorizationRequestParams(): Record<string, string> {
    return { state: client.randomState(), nonce: client.randomNonce(), ...this.departure };
  }
}

/** The OpenID Connect provider. Nothing asks for it until someone signs in, so it may be down at start. */
@Injectable()
export class SsoProvider {
  private readonly logger = new Logger(SsoProvider.name);
  private discovered: client.Configuration | undefined;

  constructor(
    private readonly config: Config,
    private readonly authenticator: Authenticator,
  ) {}

  /** A portal with no provider has none of its routes. */
  requireSettings(): OidcSettings {
    return found(this.config.oidc, 'el acceso con la cuenta corporativa');
  }

  /** Answers the request by sending the browser to the provider, or resolves to why it cannot. */
  async sendBrowser(request: Request, fresh: boolean): Promise<SsoFault | undefined> {
    try {
      // Asking each time finds out that it is down here, and not on the browser's own error page.
      const provider = await this.discover();
      await this.authenticator.verify(
        this.strategy(provider, fresh ? askingAgain(provider) : {}),
        request,
      );
      return undefined;
    } catch (error) {
      this.report(error);
      return 'unavailable';
    }
  }

  /** Checks the reply that the browser has brought back against what its session sent. */
  async receiveBrowser(request: Request): Promise<Identity | SsoFault> {
    if (request.query.error === 'access_denied') return 'denied';
    try {
      const provider = this.discovered ?? (await this.discover());
      const tokens = await this.authenticator.verify<Tokens>(this.strategy(provider), request);
      return tokens ? await this.identityIn(provider, tokens) : 'invalid';
    } catch (error) {
      this.report(error);
      return isOutage(error) ? 'unavailable' : 'invalid';
    }
  }

  private async discover(): Promise<client.Configuration> {
    const { issuer, clientId, clientSecret } = this.requireSettings();
    this.discovered = await client.discovery(
      new URL(issuer),
      clientId,
      undefined,
      bySecret(clientSecret),
      {
        timeout: PATIENCE_SECONDS,
        execute: [
          // Left to itself, the library trusts TLS and checks no ID token's signature.
          client.enableNonRepudiationChecks,
          ...(issuer.startsWith('http:') ? [client.allowInsecureRequests] : []),
        ],
      },
    );
    return this.discovered;
  }

  private strategy(config: client.Configuration, departure?: Record<string, string>): Strategy {
    const callbackURL = `${this.config.publicUrl}/${API_PREFIX}/sso/callback`;
    return new StrategyWithState(
      { config, callbackURL, scope: 'openid email profile', sessionKey: 'oidc' },
      departure,
    );
  }

  private async identityIn(provider: client.Configuration, tokens: Tokens): Promise<Identity> {
    const { issuer } = this.requireSettings();
    const claims = tokens.claims();
    // Entra's address for all organisations would otherwise let each of them vouch for anyone.
    if (!claims || new URL(claims.iss).href !== issuer)
      throw new Error('The ID token is not from OIDC_ISSUER');
    // Some providers keep the address out of the ID token.
    const asksMore = !claims.email && provider.serverMetadata().userinfo_endpoint;
    const details = asksMore
      ? await client.fetchUserInfo(provider, tokens.access_token, claims.sub)
      : claims;
    return readIdentity(issuer, claims.sub, details);
  }

  /** The operator needs the cause, such as a wrong secret, which means nothing to a teacher. */
  private report(error: unknown): void {
    const { cause, error: code } = error as { cause?: unknown; error?: string };
    const detail = code ?? (cause instanceof Error ? cause.message : '');
    this.logger.warn(`Single sign-on failed: ${String(error)} ${detail}`.trim());
  }
}

/** The secret goes in the body if the provider says that it takes it there, or else as the standard's default. */
function bySecret(secret: string): client.ClientAuth {
  return (provider, ...request) => {
    const inBody = provider.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    (inBody ? client.ClientSecretPost : client.ClientSecretBasic)(secret)(provider, ...request);
  };
}

/** `max_age` makes the library refuse a reply with no recent `auth_time`, which not every provider gives. */
function askingAgain(provider: client.Configuration): Record<string, string> {
  const tellsTime = provider.serverMetadata().claims_supported?.includes('auth_time');
  return { prompt: 'login', ...(tellsTime && { max_age: String(FRESH_SECONDS) }) };
}

/** `fetch` reports a failed connection as a TypeError. */
function isOutage(error: unknown): boolean {
  if (error instanceof client.ClientError) return OUTAGES.test(error.code ?? '');
  return error instanceof TypeError;
}
