import { expect, it } from '@jest/globals';
import { KeepSessionsForPassport1798800000001 } from '#platform/migrations/1798800000001-keep-sessions-for-passport';
import { bodyOf } from './support/http.js';
import { usePortal } from './support/portal.js';

const portal = usePortal();

it('keeps signed in whoever was, with a session as the first release stored it', async () => {
  const { database, coordinador } = portal;
  await database.query(
    `UPDATE session SET sess = json_build_object('cookie', sess -> 'cookie', 'signInId', sess -> 'passport' -> 'user')`,
  );
  expect((await coordinador.get('/api/user')).status).toBe(401);

  await database.transaction((tx) =>
    new KeepSessionsForPassport1798800000001().up(tx.queryRunner!),
  );
  expect(await bodyOf(coordinador.get('/api/user'))).toMatchObject({ id: coordinador.id });
});
