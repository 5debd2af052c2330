import { expect, it } from '@jest/globals';
import { InstallationService } from '#users/installation.service';
import { bodyOf, expectRefusal } from './support/http.js';
import { PASSWORD, usePortal } from './support/portal.js';

const tokenOf = (url: string) => new URL(url).searchParams.get('token');

const portal = usePortal({ empty: true });

it('creates one administrador with its link, which spends the older links too', async () => {
  const issue = async () => tokenOf(await portal.app.get(InstallationService).issueLink());
  const [older, token] = [await issue(), await issue()];
  const check = (token) => portal.anonymous().get('/api/installation').query({ token });
  expect(await bodyOf(check(token))).toEqual({ hasAdministrador: false });

  const browsers = [portal.anonymous(), portal.anonymous()];
  const account = { token, password: PASSWORD, firstName: 'Ana', lastName: 'Pérez' };
  const replies = await Promise.all(
    browsers.map((browser, n) =>
      browser
        .post('/api/installation')
        .send({ ...account, username: `ana${n}`, email: `ana${n}@example.org` }),
    ),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 404]);
  for (const spent of [token, older]) await expectRefusal(check(spent), 404, 'invalid_link');

  const administrador = browsers[replies.findIndex(({ status }) => status === 200)];
  const tasks = await bodyOf(administrador.get('/api/dashboard/tasks'));
  expect(tasks.map(({ kind }) => kind)).toEqual(['import_centers', 'invite_users', 'create_call']);
});
