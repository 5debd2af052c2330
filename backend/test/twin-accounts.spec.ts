// The first release took an address with an invisible character for another person's.
import { beforeAll, expect, it } from '@jest/globals';
import { CleanText1798700000001 } from '#platform/migrations/1798700000001-clean-text';
import { hashPassword } from '#users/passwords';
import { accountOf, newcomer, postPublic, updateUser } from './support/accounts.js';
import { closeConvocatoria } from './support/convocatorias.js';
import { assign, assignedEvaluation, type TestEvaluation } from './support/evaluations.js';
import { member } from './support/forms.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { PASSWORD, usePortal } from './support/portal.js';
import { admittedProject, type TestProject } from './support/projects.js';

const portal = usePortal();
const query = (sql: string, ...values: unknown[]) => portal.database.query(sql, values);

/** It leaves the schema as the migration finds it. */
const BEFORE_THE_MIGRATION = `ALTER TABLE app_user DROP is_twin; DROP TABLE project_words;
  DROP FUNCTION refresh_project_words, party_words, party_centers,
    follow_project_words, follow_app_user_words, follow_educational_center_words CASCADE;
  CREATE INDEX project_words_idx ON project (id); DROP INDEX app_user_handles_idx;
  CREATE INDEX educational_center_words_idx ON educational_center (id)`;
const TWIN_PASSWORD = 'la frase de la otra cuenta';

let project: TestProject;
let seat: TestEvaluation;
let [first, twin, alone]: Person[] = [];
const newcomerEmail = newcomer().email;

beforeAll(async () => {
  first = await portal.signedIn('evaluador');
  twin = await portal.signedIn('evaluador');
  alone = await portal.signedIn('presentador');
  const team = [twin.email, 'uno@example.org', 'dos@example.org'].map((email) =>
    member(email, { centerId: portal.centerId }),
  );
  project = await admittedProject(portal, { changes: { team } });
  await closeConvocatoria(portal, project.convocatoria);
  seat = await assignedEvaluation(portal, project);

  const pasted = `\u202a${first.email}\u202c`;
  await query(
    'UPDATE app_user SET email = $2, password_hash = $3 WHERE id = $1',
    twin.id,
    pasted,
    await hashPassword(TWIN_PASSWORD),
  );
  await query('UPDATE app_user SET email = email || $2 WHERE id = $1', alone.id, '\u200e');
  for (const [from, to] of [
    [twin.email, pasted],
    ['uno@example.org', `\u200b${seat.evaluator.email}`],
    ['dos@example.org', `${seat.evaluator.email}\u200e`],
  ])
    await query('UPDATE team_link SET email = $2 WHERE email = $1', from, to);
  for (const email of [`${newcomerEmail}\u200b`, newcomerEmail])
    await query(
      `INSERT INTO awaited_coauthor (project_id, email, name, invited_by_id) VALUES ($1, $2, 'Iria', $3)`,
      project.id,
      email,
      project.owner.id,
    );
  await query(
    `INSERT INTO certificate (project_id, email, content, digest, verification_code, issued_at)
     VALUES ($1, $2, '{}', '', 'code', now())`,
    project.id,
    pasted,
  );

  await portal.database.transaction(async (tx) => {
    await tx.query(BEFORE_THE_MIGRATION);
    await new CleanText1798700000001().up(tx.queryRunner!);
  });
});

const signIn = (username: string, password: string) =>
  postPublic(portal, 'login', { username, password });
const twins = () => bodyOf(portal.administrador.get('/api/users/twins'));
const settle = (by: Person, { id }: Person, seen?: string) =>
  by.post(`/api/users/twins/${id}/keep-address`).query({ seen });
const teamsOf = async (person: Person) =>
  (
    await query(
      'SELECT email IS NOT NULL AS is_member FROM team_link WHERE user_id = $1',
      person.id,
    )
  ).map(({ is_member }) => (is_member ? 'member' : 'stake'));
const taskKinds = async (person: Person) =>
  (await bodyOf(person.get('/api/dashboard/tasks'))).map(({ kind }) => kind);

it('cleans the stored addresses, and joins what was one address twice', async () => {
  expect((await bodyOf(signIn(alone.email, PASSWORD))).user).toMatchObject({
    id: alone.id,
    emailProved: true,
  });
  expect(await query('SELECT email FROM awaited_coauthor')).toEqual([{ email: newcomerEmail }]);
  expect(await query('SELECT email FROM certificate')).toEqual([{ email: first.email }]);
  expect(await teamsOf(seat.evaluator)).toEqual(['member']);
});

it('stops a member of the team who had been assigned to their own project, and tells staff', async () => {
  await expectRefusal(seat.evaluator.get(seat.url), 404, 'not_found');
  const { findings } = await bodyOf(
    portal.coordinador.get(`/api/convocatorias/${project.convocatoria.id}/integrity`),
  );
  expect(findings).toContainEqual(
    expect.objectContaining({ kind: 'conflict', evaluationId: seat.id }),
  );
});

it('lets both twins sign in as before, and neither evaluate the project of either', async () => {
  for (const [person, password] of [
    [first, PASSWORD],
    [twin, TWIN_PASSWORD],
  ] as const) {
    for (const name of [person.username, first.email])
      expect((await bodyOf(signIn(name, password))).user.id).toBe(person.id);
    await expectRefusal(assign(portal.coordinador, project, [person]), 409, 'cannot_evaluate');
  }
  expect([await teamsOf(first), await teamsOf(twin)]).toEqual([['stake'], ['member']]);
});

it('shows the twins to an administrador alone, who gives one of them the address', async () => {
  const { administrador, coordinador } = portal;
  expect(await taskKinds(administrador)).toContain('settle_twins');
  expect(await taskKinds(coordinador)).not.toContain('settle_twins');
  expect((await coordinador.get('/api/users/twins')).status).toBe(403);
  expect((await settle(coordinador, twin)).status).toBe(403);
  await expectRefusal(settle(administrador, alone), 409, 'invalid_state');
  const [seen] = await twins();
  expect(seen).toMatchObject({
    email: first.email,
    accounts: [
      { id: first.id, holdsEmail: true },
      { id: twin.id, holdsEmail: false },
    ],
  });

  await bodyOf(updateUser(administrador, first, { isActive: false }));
  await expectRefusal(settle(administrador, twin, seen.stamp), 409, 'stale_version');
  await expectRefusal(settle(administrador, first), 409, 'deactivated');
  await bodyOf(updateUser(administrador, first, { isActive: true }));

  const replies = await Promise.all([1, 2].map(() => settle(administrador, twin, seen.stamp)));
  expect(replies.map(({ status }) => status).sort()).toEqual([204, 409]);
  expect(await twins()).toEqual([]);
  expect(await taskKinds(administrador)).not.toContain('settle_twins');
  expect(await accountOf(portal, twin)).toMatchObject({ holdsEmail: true, emailProved: true });
  expect(await accountOf(portal, first)).toMatchObject({ holdsEmail: false, emailProved: false });
  expect([await teamsOf(first), await teamsOf(twin)]).toEqual([['stake'], ['member']]);
  await bodyOf(signIn(first.username, PASSWORD));
  await expectRefusal(signIn(first.email, PASSWORD), 401, 'invalid_credentials');
});

it('moves the teams with the address, and leaves the other account its stake', async () => {
  await query('UPDATE app_user SET is_twin = true WHERE id = $1', first.id);
  await bodyOf(settle(portal.administrador, first));
  expect([await teamsOf(first), await teamsOf(twin)]).toEqual([['member'], ['stake']]);
});
