import { expect, it } from '@jest/globals';
import { postPublic, tokenOf, updateUser } from './support/accounts.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { PASSWORD, usePortal } from './support/portal.js';
import { importFile } from './support/tables.js';

const portal = usePortal();

const HEADER = 'Correo;Nombre;Apellidos;Rol;Centro;Familias';
const importing = (by: Person, rows: string[], options = {}) =>
  importFile(by, 'users', [HEADER, ...rows].join('\n'), options);
const account = async (email: string) =>
  (await bodyOf(portal.administrador.get(`/api/users?q=${email}`))).items[0];
const mailsTo = (email: string) =>
  portal.database.query('SELECT subject FROM mail WHERE recipient = $1', [email]);

it('invites each new person once, by mail and with a link to hand over', async () => {
  const csv =
    'E-mail,Nombre,Primer apellido,Segundo apellido,Código del centro\nIRIA@example.org,Iria,Sosa,Peña,99000001';
  const send = (options = {}) =>
    bodyOf(
      importFile(portal.coordinador, 'users', csv, { defaultRole: 'presentador', ...options }),
    );
  expect(await send({ dryRun: true })).toMatchObject({ created: 1, invitations: [] });
  expect(await account('iria@')).toBeUndefined();

  const { invitations } = await send();
  expect(await account('iria@')).toMatchObject({
    lastName: 'Sosa Peña',
    status: 'invited',
    roles: ['presentador'],
    educationalCenterId: portal.centerId,
  });
  expect(await send()).toMatchObject({ unchanged: 1, invitations: [] });
  expect(await mailsTo('iria@example.org')).toEqual([{ subject: 'Te han invitado al portal' }]);

  await bodyOf(
    postPublic(portal, 'invitation', {
      token: tokenOf(invitations[0].url),
      username: 'iria',
      password: PASSWORD,
    }),
  );
  expect((await portal.signIn('iria')).email).toBe('iria@example.org');
});

it('adds to an account without renaming it or taking a role away', async () => {
  const { email, id, username } = await portal.signedIn('presentador');
  const rows = [`${email};Otro;Nombre;evaluadora;CIFP Los Alisios;FME, ELE`];
  expect(
    await bodyOf(importing(portal.coordinador, rows, { defaultRole: 'visitante' })),
  ).toMatchObject({ updated: 1, invitations: [] });
  expect(await account(email)).toMatchObject({
    lastName: username,
    roles: ['evaluador', 'presentador'],
    educationalCenterId: portal.centerId,
    expertiseFamilyIds: [expect.any(Number), expect.any(Number)],
  });
  expect(await bodyOf(importing(portal.coordinador, rows))).toMatchObject({ unchanged: 1 });
  expect(
    await portal.database.query('SELECT action FROM audit_entry WHERE about_id = $1 ORDER BY id', [
      id,
    ]),
  ).toEqual([{ action: 'user.roles' }, { action: 'user.update' }]);
});

it('lets a coordinador neither make nor change a role at or above their own', async () => {
  const [peer, teacher] = [
    await portal.signedIn('coordinador'),
    await portal.signedIn('presentador'),
  ];
  const rows = [
    'jefa@example.org;Eva;Gil;administradora',
    `${teacher.email};A;B;coordinador`,
    `${peer.email};A;B;evaluador`,
    `${portal.administrador.email};A;B;;99000001`,
  ];
  expect(await bodyOf(importing(portal.coordinador, rows, { skipErrors: true }))).toMatchObject({
    created: 0,
    updated: 0,
    errors: [2, 3, 4, 5].map((row) => ({
      row,
      message: expect.stringContaining('Solo un administrador'),
    })),
  });
  await expectRefusal(
    importing(portal.coordinador, ['a@example.org;A;B'], { defaultRole: 'coordinador' }),
    403,
    'role_too_high',
  );
  expect(await bodyOf(importing(portal.administrador, rows))).toMatchObject({
    applied: true,
    created: 1,
    updated: 3,
  });
});

it('invites nobody while a row is at fault, unless told to skip it', async () => {
  const gone = await portal.signedIn('presentador');
  await bodyOf(updateUser(portal.coordinador, gone, { isActive: false }));
  await bodyOf(
    portal.administrador
      .post('/api/educational-centers')
      .send({ code: '7', name: 'IES Cerrado', isActive: false }),
  );
  const rows = [
    'luz@example.org;Luz;Gil;visitante',
    `${gone.email};A;B;evaluador`,
    'sol@example.org;Sol;Gil',
    'LUZ@example.org;Lucía;Gil;visitante',
    'mar@example.org;Mar;Gil;visitante;7',
  ];
  const { applied, errors } = await bodyOf(importing(portal.coordinador, rows));
  expect(applied).toBe(false);
  expect(errors.map(({ message }) => message)).toEqual(
    ['está desactivada', 'Falta el rol', 'ya está en la fila 2', 'se desactivó'].map((words) =>
      expect.stringContaining(words),
    ),
  );
  expect(await mailsTo('luz@example.org')).toEqual([]);
  expect(
    (await bodyOf(importing(portal.coordinador, rows, { skipErrors: true }))).invitations,
  ).toMatchObject([{ email: 'luz@example.org' }]);
});

it('neither shows nor keeps the passwords of an export, and says whom it leaves out', async () => {
  const csv = `First Name [Required],Last Name [Required],Email Address [Required],Password [Required],Status [READ ONLY]
Gara,Luis,gara.luis@example.org,secreta-1,Active
Jonay,Gil,jonay.gil@example.org,secreta-2,Suspended
Tanausú,Paz,Sosa,tanausu@example.org,secreta-3,Active`;
  const send = (options: object) =>
    importFile(portal.coordinador, 'users', csv, { defaultRole: 'presentador', ...options });
  const result = await bodyOf(send({ skipErrors: true }));
  expect(result).toMatchObject({
    created: 1,
    errors: [{ row: 4 }],
    leftOut: [
      { row: 3, message: expect.stringContaining('jonay.gil@example.org está suspendida') },
    ],
  });
  expect(JSON.stringify(result)).not.toMatch(/secreta|Password/);
  const mapping = '{"lastName": "Password [Required]"}';
  await expectRefusal(send({ mapping, dryRun: true }), 400, 'invalid_input');
});

it('refuses more than 5,000 accounts at once, even when skipping errors', async () => {
  const rows = Array.from(
    { length: 5001 },
    (_, index) => `lote${index}@example.org;A;B;visitante;;`,
  );
  expect(await bodyOf(importing(portal.coordinador, rows, { skipErrors: true }))).toMatchObject({
    applied: false,
    errors: [{ row: 0, message: expect.stringContaining('5.000 cuentas') }],
  });
  expect(await account('lote1@')).toBeUndefined();
});
