import { expect, it } from '@jest/globals';
import { InstallationService } from '#users/installation.service';
import { newcomer, postPublic, tokenOf } from './support/accounts.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';

const portal = usePortal({ empty: true, environment: { PUBLIC_URL: 'https://portal.test' } });

it('under https sets Secure cookies for its host alone, and keeps the browser on https', async () => {
  const token = tokenOf(await portal.app.get(InstallationService).issueLink());
  const { headers } = await postPublic(portal, 'installation', { ...newcomer(), token }).set(
    'X-Forwarded-Proto',
    'https',
  );
  expect(headers['set-cookie'][0]).toMatch(/HttpOnly; Secure; SameSite=Lax/);
  const cookies = [headers['set-cookie']].flat();
  expect(cookies).toEqual([
    expect.stringMatching(/^__Host-red-fp\.sid=.*; Path=\/;/),
    expect.stringMatching(/^__Host-redfp\.known=.*; Path=\/;.*; Secure/),
  ]);
  expect(headers['strict-transport-security']).toContain('max-age=');
  expect(headers['content-security-policy']).toContain('upgrade-insecure-requests');
  expect(headers['cache-control']).toBe('no-store');

  // A neighbouring site could have set a cookie with no prefix.
  const [session] = cookies[0].split(';');
  const userWith = (cookie: string) => portal.anonymous().get('/api/user').set('Cookie', cookie);
  await bodyOf(userWith(session));
  await expectRefusal(userWith(session.replace('__Host-', '')), 401, 'unauthenticated');
  const out = await postPublic(portal, 'logout', {}).set('Cookie', session);
  expect(out.headers['set-cookie'][0]).toMatch(/^__Host-red-fp\.sid=; Path=\/;.*1970.*; Secure/);
});
