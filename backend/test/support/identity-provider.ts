import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';

const CLIENT = { client_id: 'red-fp', client_secret: 'el secreto del cliente' };
const LIFETIME_SECONDS = 3600;

const SIGN_IN_PAGE = `<!doctype html><html lang="es"><meta charset="utf-8"><title>Proveedor</title>
  <form method="post"><label>Cuenta <input name="account"></label><button>Acceder</button>
  <button name="cancel" value="1">Cancelar</button></form></html>`;

/** oidc-provider on loopback, with a sign-in page that asks only for an account's name. */
export class IdentityProvider {
  /** Each account's claims, by its subject. */
  readonly accounts = new Map<string, object>();
  /** While it is true, every connection is dropped. */
  isDown = false;
  /** Rewrites the ID tokens that it gives. */
  forge?: (idToken: string) => string;
  url = '';
  private answer?: http.RequestListener;
  private readonly server = http.createServer((request, response) =>
    this.isDown ? request.socket.destroy() : this.answer!(request, response),
  );

  /** To a browser `localhost` is another site than the portal's 127.0.0.1, as a real provider is. */
  async start(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://localhost:${(this.server.address() as AddressInfo).port}`;
  }

  get environment() {
    return {
      OIDC_ISSUER: this.url,
      OIDC_CLIENT_ID: CLIENT.client_id,
      OIDC_CLIENT_SECRET: CLIENT.client_secret,
    };
  }

  /** Registers the portal, whose address may be known only once it has started. */
  admit(portalUrl: string, changes: object = {}): void {
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const provider = new Provider(this.url, {
      clients: [{ ...CLIENT, redirect_uris: [`${portalUrl}/api/sso/callback`] }],
      jwks: { keys: [privateKey.export({ format: 'jwk' })] },
      cookies: { keys: ['a key for the tests'] },
      pkce: { required: () => true },
      claims: {
        email: ['email', 'email_verified'],
        profile: ['given_name', 'family_name', 'roles'],
      },
      features: { devInteractions: { enabled: false } },
      ttl: Object.fromEntries(
        ['AccessToken', 'Grant', 'IdToken', 'Interaction', 'Session'].map((kind) => [
          kind,
          LIFETIME_SECONDS,
        ]),
      ),
      findAccount: (_context, sub) => ({
        accountId: sub,
        claims: () => ({ sub, ...this.accounts.get(sub) }),
      }),
      // An organisation consents for its people, so nobody is asked.
      loadExistingGrant: async ({ oidc }) => {
        const grant = new provider.Grant({
          clientId: CLIENT.client_id,
          accountId: oidc.session.accountId,
        });
        grant.addOIDCScope('openid email profile');
        await grant.save();
        return grant;
      },
      ...changes,
    });
    provider.use(async (context, next) => {
      await next();
      if (this.forge && context.body?.id_token)
        context.body.id_token = this.forge(context.body.id_token);
    });
    const answer = provider.callback();
    this.answer = (request, response) =>
      request.url!.startsWith('/interaction/')
        ? void signIn(provider, request, response)
        : answer(request, response);
  }

  async stop(): Promise<void> {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }
}

async function signIn(
  provider: Provider,
  request: http.IncomingMessage,
  response: http.ServerResponse,
) {
  if (request.method === 'GET')
    return response.setHeader('Content-Type', 'text/html').end(SIGN_IN_PAGE);
  const form = new URLSearchParams(await text(request));
  const result = form.has('cancel')
    ? { error: 'access_denied' }
    : { login: { accountId: form.get('account') } };
  await provider.interactionFinished(request, response, result);
}
