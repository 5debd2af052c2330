// What the migration concludes about addresses from what the first release recorded.
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import pg from 'pg';
import type { QueryRunner } from 'typeorm';
import { ProveAddresses1798600000001 } from '#platform/migrations/1798600000001-prove-addresses';
import { MIGRATIONS } from '#platform/migrations/index';
import { scratchDatabase } from './support/scratch.js';

let client: pg.Client;
const query = async (sql: string, values?: unknown[]) => (await client.query(sql, values)).rows;
const ids: Record<string, number> = {};

async function account(name: string, status = 'unverified', email = name) {
  [{ id: ids[name] }] = await query(
    `INSERT INTO app_user (username, email, email_status, first_name, last_name, created_at)
     VALUES ($1, $2, $3, $1, 'Prueba', now()) RETURNING id`,
    [name, email, status],
  );
}

function did(name: string, action: string, { as = '', about = '', project = 0 } = {}) {
  return query(
    `INSERT INTO audit_entry (at, actor_id, action, role, about_id, project_id) VALUES (now(), $1, $2, $3, $4, $5)`,
    [ids[name], action, as || null, ids[about], project || null],
  );
}

async function changedFrom(name: string, earlier: string) {
  await did(name, 'account.change-email');
  await query(
    `INSERT INTO mail (user_id, recipient, subject, message_id, status, next_attempt_at, created_at)
     VALUES ($1, $2, 'El correo de tu cuenta ha cambiado', '', 'sent', now(), now())`,
    [ids[name], earlier],
  );
}

async function shared(by: string, project: number, about: string) {
  await did(by, 'proyecto.add-coauthor', { about, project });
  await query('INSERT INTO coauthor VALUES ($1, $2)', [project, ids[about]]);
}

function linked(name: string, email: string, disowned = false) {
  return query(
    'INSERT INTO team_link (project_id, email, user_id, disowned_at) VALUES (1, $1, $2, $3)',
    [email, ids[name], disowned ? new Date() : null],
  );
}

beforeAll(async () => {
  client = new pg.Client(await scratchDatabase('template0'));
  await client.connect();
  const runner = { query } as unknown as QueryRunner;
  for (const Migration of MIGRATIONS.slice(0, MIGRATIONS.indexOf(ProveAddresses1798600000001)))
    await new Migration().up(runner);
  // The projects themselves play no part, so their foreign keys are not checked.
  await query('SET session_replication_role = replica');

  for (const name of ['first', 'invited', 'renewed', 'registered', 'guest']) await account(name);
  for (const name of ['ana', 'bea']) await account(name, 'verified');
  await account('moved', 'changed', 'moved-to');
  await account('squatter', 'changed', 'victim');
  await account('returned', 'verified');

  await did('first', 'administrador.create');
  for (const about of ['invited', 'renewed', 'moved', 'squatter'])
    await did('first', 'user.invite', { as: 'administrador', about });
  await did('ana', 'user.invite', { as: 'coordinador', about: 'renewed' });
  await did('ana', 'user.invite', { as: 'presentador', about: 'guest' });
  await shared('ana', 1, 'guest');
  await shared('bea', 2, 'guest');
  await shared('ana', 1, 'registered');
  await shared('ana', 1, 'moved');
  await changedFrom('moved', 'moved');
  await changedFrom('squatter', 'squatter');
  await shared('ana', 1, 'squatter');
  await changedFrom('returned', 'returned');
  await shared('ana', 1, 'returned');
  await changedFrom('returned', 'borrowed');
  await did('returned', 'account.verify-email');
  for (const name of ['invited', 'registered', 'moved']) await linked(name, name);
  await linked('squatter', 'victim', true);
  await linked('returned', 'borrowed');

  await new ProveAddresses1798600000001().up(runner);
  await query('RESET session_replication_role');
});
afterAll(() => client.end());

const pairs = async (sql: string) =>
  (await query(sql)).map((row) => Object.values(row).map(String).join(' ')).sort();

it('trusts the operator and the last member of staff who invited, until the address changed', async () => {
  expect(
    await pairs(
      'SELECT username, email_vouched_by FROM app_user WHERE email_vouched_by IS NOT NULL',
    ),
  ).toEqual(['first administrador', 'invited administrador', 'renewed coordinador']);
});

it('keeps the teams of an address that was proved when it was held, and only a stake for the rest', async () => {
  const links = `FROM team_link link LEFT JOIN app_user ON app_user.id = user_id`;
  expect(
    await pairs(`SELECT link.email, username, disowned_at ${links} WHERE link.email IS NOT NULL`),
  ).toEqual([
    'borrowed null null',
    'invited invited null',
    'moved moved null',
    'registered null null',
    'victim null null',
  ]);
  expect(await pairs(`SELECT claimed_email, username ${links} WHERE link.email IS NULL`)).toEqual([
    'borrowed returned',
    'registered registered',
    'victim squatter',
  ]);
});

it("keeps co-authors, but for those who came by a typed address or through another teacher's link", async () => {
  expect(
    await pairs('SELECT project_id, username FROM coauthor JOIN app_user ON id = user_id'),
  ).toEqual(['1 guest', '1 moved', '1 registered']);
  expect(await pairs('SELECT project_id, email FROM awaited_coauthor')).toEqual([
    '1 borrowed',
    '1 victim',
    '2 guest',
  ]);
});

it('gives back what an account had disowned once its address is proved', async () => {
  await query(`UPDATE app_user SET email_status = 'verified' WHERE username = 'squatter'`);
  expect(
    await pairs(
      `SELECT email, disowned_at IS NOT NULL FROM team_link WHERE user_id = ${ids.squatter}`,
    ),
  ).toEqual(['victim true']);
});
