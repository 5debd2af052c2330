import { describe, expect, it } from '@jest/globals';
import { LIMITS } from '#platform/limits';
import { type Role } from '#platform/access/roles';
import { NEW_PASSWORD, resetWith, saveProfile, updateUser } from './support/accounts.js';
import { assign, assignedEvaluation, sentEvaluation } from './support/evaluations.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { NOW, PASSWORD, usePortal } from './support/portal.js';
import { admittedProject, completeDraft, submittedProject } from './support/projects.js';
import { pendingSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();
const fieldsOf = async (reply: PromiseLike<any>) =>
  (await expectRefusal(reply, 400, 'invalid_input')).fields;
const changePassword = (person: Person, changes: object = {}) =>
  person.post('/api/users/change-password').send({
    currentPassword: PASSWORD,
    newPassword: NEW_PASSWORD,
    confirmPassword: NEW_PASSWORD,
    ...changes,
  });

describe('the profile', () => {
  it('says what is missing', async () => {
    expect(
      await fieldsOf(
        saveProfile(portal.coordinador, { firstName: ' ', lastName: '', email: 'a@', phone: '' }),
      ),
    ).toEqual({
      firstName: 'El nombre es requerido',
      lastName: 'El apellido es requerido',
      email: 'Email inválido',
      phone: 'El teléfono es requerido',
    });
  });

  it('sets, keeps and clears the centre and the family', async () => {
    const person = await portal.signedIn('visitante');
    const chosen = { educationalCenterId: portal.centerId, professionalFamilyId: 1 };
    const cleared = { educationalCenterId: null, professionalFamilyId: null };
    expect(await bodyOf(saveProfile(person, chosen))).toMatchObject({
      ...chosen,
      firstName: 'Ana',
    });
    expect(await bodyOf(saveProfile(person))).toMatchObject(chosen);
    expect(await bodyOf(saveProfile(person, cleared))).toMatchObject(cleared);
    for (const field of Object.keys(chosen))
      expect(await fieldsOf(saveProfile(person, { [field]: 999 }))).toHaveProperty(field);
  });

  it('does not undo a centre that staff set while it was open', async () => {
    const person = await portal.signedIn('presentador');
    const { stamp: seen } = await bodyOf(person.get('/api/user'));
    await bodyOf(updateUser(portal.coordinador, person, { educationalCenterId: portal.centerId }));
    await expectRefusal(
      saveProfile(person, { educationalCenterId: null }).query({ seen }),
      409,
      'stale_version',
    );
    const { stamp, educationalCenterId } = await bodyOf(person.get('/api/user'));
    expect(educationalCenterId).toBe(portal.centerId);
    await bodyOf(saveProfile(person).query({ seen: stamp }));
  });

  it("changes nothing with someone else's address", async () => {
    const person = await portal.signedIn('visitante');
    await expectRefusal(
      saveProfile(person, { email: portal.administrador.email }),
      409,
      'email_taken',
    );
    expect((await bodyOf(person.get('/api/user'))).firstName).toBe('Nombre');
  });

  it("does not free an evaluator to read their former centre's project", async () => {
    const project = await admittedProject(portal);
    const evaluator = await portal.signedIn('evaluador', portal.centerId);
    await bodyOf(saveProfile(evaluator, { educationalCenterId: null }));
    const { status, body } = await assign(portal.coordinador, project, [evaluator]);
    expect([status, body.message]).toEqual([409, expect.stringContaining('Era del centro')]);
  });
});

describe('a password change', () => {
  it.each([
    [{ currentPassword: '' }, { currentPassword: 'La contraseña actual es requerida' }],
    [{ currentPassword: 'otra' }, { currentPassword: 'La contraseña actual no es correcta' }],
    [
      { newPassword: '1234567' },
      { newPassword: 'La nueva contraseña debe tener al menos 8 caracteres' },
    ],
    [{ confirmPassword: '' }, { confirmPassword: 'Confirmar la contraseña es requerido' }],
    [{ confirmPassword: 'otra' }, { confirmPassword: 'Las contraseñas no coinciden' }],
    [
      { newPassword: 'iloveyou', confirmPassword: 'iloveyou' },
      { newPassword: expect.stringContaining('fácil de adivinar') },
    ],
  ])('is refused with %j', async (changes, fields) => {
    expect(await fieldsOf(changePassword(portal.coordinador, changes))).toEqual(fields);
  });

  it('ends the other sessions, and voids reset links', async () => {
    const person = await portal.signedIn('visitante');
    const elsewhere = await portal.signIn(person.username);
    const { url } = await bodyOf(portal.administrador.post(`/api/users/${person.id}/reset-link`));
    await bodyOf(changePassword(person));
    await bodyOf(person.get('/api/user'));
    await expectRefusal(elsewhere.get('/api/user'), 401, 'unauthenticated');
    await expectRefusal(resetWith(portal, url), 404, 'invalid_link');
    await expectRefusal(portal.login(person.username), 401, 'invalid_credentials');
    await bodyOf(portal.login(person.username, NEW_PASSWORD));
  });
});

it('keeps AI keys encrypted and never returns them; only null removes one', async () => {
  const person = await portal.signedIn('presentador');
  const send = (changes: object) => person.post('/api/user/settings').send(changes);
  const stored = {
    id: expect.any(Number),
    deepseekApiKey: false,
    openaiApiKey: true,
    geminiApiKey: true,
    preferredModel: 'openai',
  };
  expect(
    await bodyOf(
      send({ openaiApiKey: 'llave-uno', geminiApiKey: 'llave-dos', preferredModel: 'openai' }),
    ),
  ).toEqual(stored);
  expect(await portal.dump()).not.toContain('llave-');
  expect(await bodyOf(send({ openaiApiKey: '', deepseekApiKey: ' ' }))).toEqual(stored);
  const [row] = await portal.database.query('SELECT * FROM user_settings WHERE user_id = $1', [
    person.id,
  ]);
  expect(portal.keys.decrypt(row.openai_api_key, `ai-key:${person.id}:openai`)).toBe('llave-uno');
  await bodyOf(send({ geminiApiKey: null }));
  expect(await bodyOf(person.get('/api/user/settings'))).toEqual({
    ...stored,
    geminiApiKey: false,
  });
  expect((await bodyOf(portal.coordinador.get('/api/user/settings'))).openaiApiKey).toBe(false);
  expect(await fieldsOf(send({ preferredModel: 'otro' }))).toHaveProperty('preferredModel');
});

describe('deleting an account', () => {
  async function leave(person: Person): Promise<void> {
    await bodyOf(person.delete('/api/users/profile'));
    await expectRefusal(person.get('/api/user'), 401, 'unauthenticated');
    await expectRefusal(portal.login(person.username), 401, 'invalid_credentials');
    expect(await portal.dump()).not.toMatch(
      new RegExp(`Yaiza|Bencomo|611 222 333|${person.username}\\b`),
    );
  }

  async function named(role: Role): Promise<Person> {
    const person = await portal.signedIn(role);
    await bodyOf(
      saveProfile(person, { firstName: 'Yaiza', lastName: 'Bencomo', phone: '611 222 333' }),
    );
    return person;
  }

  it('removes drafts and keys, keeps what was submitted, and tells staff', async () => {
    const owner = await named('presentador');
    const draft = await completeDraft(portal, { owner });
    const sent = await submittedProject(portal, { owner });
    await pendingSubsanacion(portal, sent);
    await bodyOf(owner.post('/api/user/settings').send({ openaiApiKey: 'llave' }));
    await leave(owner);
    await expectRefusal(portal.coordinador.get(draft.url), 404, 'not_found');
    expect(
      await portal.database.query('SELECT FROM user_settings WHERE user_id = $1', [owner.id]),
    ).toEqual([]);
    expect(await bodyOf(portal.coordinador.get(sent.url))).toMatchObject({
      needsOwner: true,
      owner: { name: 'Cuenta eliminada' },
    });
    await bodyOf(portal.coordinador.get(sent.fileUrl));
    for (const role of ['coordinador', 'administrador'] as const) {
      const { items } = await bodyOf(portal[role].get('/api/notices'));
      expect(items[0].link).toBe(`/proyectos/${sent.id}?actuar=${role}`);
    }
    await expectRefusal(
      updateUser(portal.administrador, owner, { isActive: true }),
      404,
      'not_found',
    );
  });

  it("frees an evaluator's open seats, and keeps the scores that they sent", async () => {
    const evaluator = await named('evaluador');
    const project = await admittedProject(portal);
    const open = await assignedEvaluation(portal, project, evaluator);
    const sent = await sentEvaluation(portal, await admittedProject(portal), undefined, evaluator);
    const before = await bodyOf(portal.coordinador.get(sent.url));
    await leave(evaluator);
    expect(await bodyOf(portal.coordinador.get(sent.url))).toMatchObject({
      status: before.status,
      scores: before.scores,
    });
    expect((await bodyOf(portal.coordinador.get(open.url))).status).toMatch(/^absten/);
    await assignedEvaluation(portal, project);
    await assignedEvaluation(portal, project);
  });
});

const minutesLater = (minutes: number) =>
  portal.clock.set(new Date(Date.parse(NOW) + minutes * 60_000));
const confirm = (person: Person, currentPassword = PASSWORD) =>
  person.post('/api/user/confirmation').send({ currentPassword });
const isIn = async (person: Person) => (await person.get('/api/user')).status === 200;

describe('a recent sign-in', () => {
  it('is needed to change the address, end sessions and delete the account', async () => {
    const person = await portal.signedIn('visitante');
    const elsewhere = await portal.signIn(person.username);
    const acts = [
      () => saveProfile(person, { email: 'reciente@example.org' }),
      () => person.delete('/api/user/sessions'),
      () => person.delete('/api/users/profile'),
    ];
    minutesLater(15);
    await bodyOf(saveProfile(person));
    expect(await fieldsOf(confirm(person, 'no es esta'))).toHaveProperty('currentPassword');
    await bodyOf(confirm(elsewhere));
    for (const act of acts) await expectRefusal(act(), 403, 'recent_sign_in_required');
    await bodyOf(confirm(person));
    for (const act of acts) await bodyOf(act());
  });

  it('does not stand in for the password of an account with no single sign-on', async () => {
    const refused = portal.coordinador.post('/api/user/totp').send({});
    expect(await fieldsOf(refused)).toHaveProperty('currentPassword');
  });
});

describe("one's own sessions", () => {
  it('are listed, and ended one by one or all but this one', async () => {
    const first = await portal.signedIn('visitante');
    const [second, third] = [
      await portal.signIn(first.username),
      await portal.signIn(first.username),
    ];
    const sessions = await bodyOf(third.get('/api/user/sessions'));
    expect(sessions).toMatchObject([
      { current: true, address: '127.0.0.1', startedAt: '2026-03-02T10:00:00.000Z' },
      { current: false },
      { current: false },
    ]);
    const end = (by: Person, index: number) =>
      by.delete(`/api/user/sessions/${sessions[index].id}`);
    await expectRefusal(end(portal.administrador, 1), 404, 'not_found');
    await expectRefusal(end(third, 0), 404, 'not_found');
    await bodyOf(end(third, 1));
    await expectRefusal(end(third, 1), 404, 'not_found');
    expect([await isIn(first), await isIn(second)]).toEqual([true, false]);

    await bodyOf(third.delete('/api/user/sessions'));
    expect(await Promise.all([first, third, portal.coordinador].map(isIn))).toEqual([
      false,
      true,
      true,
    ]);
  });

  it('are limited, and the one idle longest gives way', async () => {
    const working = await portal.signedIn('visitante');
    const idle = await portal.signIn(working.username);
    minutesLater(2);
    await bodyOf(working.get('/api/proyectos'));
    for (let open = 2; open <= LIMITS.sessions; open += 1) await portal.signIn(working.username);
    expect(await bodyOf(working.get('/api/user/sessions'))).toHaveLength(LIMITS.sessions);
    expect(await isIn(idle)).toBe(false);
  });
});

it('offers no single sign-on until it is set up', async () => {
  const { coordinador } = portal;
  expect((await bodyOf(coordinador.get('/api/portal'))).sso).toBe(false);
  for (const step of ['start', 'callback'])
    await expectRefusal(coordinador.get(`/api/sso/${step}`), 404, 'not_found');
  for (const step of ['login', 'link', 'confirmation'])
    await expectRefusal(coordinador.post(`/api/sso/${step}`).send({}), 404, 'not_found');
});
