import { afterAll, beforeAll, beforeEach } from '@jest/globals';
import supertest from 'supertest';
import type { Agent } from './http.js';
import { IdentityProvider } from './identity-provider.js';
import { PUBLIC_URL } from './portal.js';

export interface Visit {
  /** Asks the provider to check again who the user is. */
  fresh?: boolean;
  /** Changes the address of the provider's page before the browser opens it. */
  onTheWayOut?: (query: URLSearchParams) => void;
  onTheWayBack?: (query: URLSearchParams) => void;
}

/** Call it before `usePortal`, and give that its `environment`, which is filled in once it listens. */
export function useIdentityProvider() {
  const provider = new IdentityProvider();
  const environment: Record<string, string> = {};
  beforeAll(async () => {
    await provider.start();
    provider.admit(PUBLIC_URL);
    Object.assign(environment, provider.environment);
  });
  beforeEach(() => void Object.assign(provider, { isDown: false, forge: undefined }));
  afterAll(() => provider.stop());

  /** Signs in at the provider, and returns the address in the portal to which it sends the browser. */
  async function replyFor(browser: Agent, account: string, visit: Visit = {}): Promise<string> {
    const { headers } = await browser.get('/api/sso/start').query({ fresh: visit.fresh });
    const there = supertest.agent(provider.url);
    let url = new URL(headers.location);
    visit.onTheWayOut?.(url.searchParams);
    while (url.origin === provider.url) {
      const path = url.pathname + url.search;
      const reply = await (path.startsWith('/interaction/')
        ? there.post(path).type('form').send({ account })
        : there.get(path));
      url = new URL(reply.headers.location, url);
    }
    visit.onTheWayBack?.(url.searchParams);
    return url.pathname + url.search;
  }

  /** Goes there and back, and returns the page on which the browser ends. */
  async function visitAs(browser: Agent, account: string, visit?: Visit): Promise<string> {
    return (await browser.get(await replyFor(browser, account, visit))).headers.location;
  }

  return { provider, environment, replyFor, visitAs };
}
