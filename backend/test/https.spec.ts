import { expect, it } from '@jest/globals';
import { InstallationService } from '#users/installation.service';
import { newcomer, postPublic, tokenOf } from './support/accounts.js';
import { usePortal } from './support/portal.js';

const portal = usePortal({ empty: true, environment: { PUBLIC_URL: 'https://portal.test' } });

it('under https sets a Secure cookie, and keeps the browser on https', async () => {
  const token = tokenOf(await portal.app.get(InstallationService).issueLink());
  const { headers } = await postPublic(portal, 'installation', { ...newcomer(), token }).set(
    'X-Forwarded-Proto',
    'https',
  );
  expect(headers['set-cookie'][0]).toMatch(/HttpOnly; Secure; SameSite=Lax/);
  expect(headers['strict-transport-security']).toContain('max-age=');
  expect(headers['content-security-policy']).toContain('upgrade-insecure-requests');
  expect(headers['cache-control']).toBe('no-store');
});
