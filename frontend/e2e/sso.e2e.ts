import fs from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { IdentityProvider } from '../../backend/test/support/identity-provider';
import { expectSaved } from './steps/apply';
import { expectToast, openAccountDialog } from './support/account';
import {
  button,
  confirm,
  expectPage,
  field,
  fill,
  inspect,
  link,
  openTab,
  portalForFile,
  test,
} from './support/journey';

const ENTER = 'Entrar con mi cuenta corporativa';
const PHRASE = 'una frase distinta y larga';

const provider = new IdentityProvider();
provider.accounts
  .set('yaiza', { email: 'ycabrera@educa.example.org' })
  .set('iria', { email: 'iria@educa.example.org', email_verified: true, given_name: 'Iria' })
  .set('saray', { email: 'saray@educa.example.org' });
test.beforeAll(() => provider.start());
const portal = portalForFile(['--demo'], () => provider.environment);
test.beforeAll(() => provider.admit(portal.url));
test.afterAll(() => provider.stop());

async function signInThere(page: Page, account: string) {
  await field(page, 'Cuenta').fill(account);
  await button(page, 'Acceder').click();
}

/** Presses a button that opens the provider in a window, which then closes by itself. */
async function inWindow(opener: Locator, account: string) {
  const [popup] = await Promise.all([opener.page().context().waitForEvent('page'), opener.click()]);
  await field(popup, 'Cuenta').fill(account);
  await Promise.all([popup.waitForEvent('close'), button(popup, 'Acceder').dispatchEvent('click')]);
}

async function closeDialog(page: Page) {
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a teacher links her identity, and loses no text when her session ends', async ({ visit }) => {
  const home = await visit(portal.url, 'presentador');
  await test.step('links it from inside her account', async () => {
    const dialog = await openAccountDialog(home, 'Cuenta corporativa');
    await inspect(home, 'sso-unlinked');
    await inWindow(button(dialog, 'Vincular mi cuenta corporativa'), 'yaiza');
    await expect(dialog).toContainText('Puedes entrar con ycabrera@educa.example.org');
    await inspect(home, 'sso-linked');
    await closeDialog(home);
  });

  const school = await visit(`${portal.url}/proyectos`);
  await test.step('is told that the provider is down, and later reaches the page she asked for', async () => {
    await expect(link(school, ENTER)).toBeVisible();
    await inspect(school, 'login-with-sso');
    provider.isDown = true;
    await link(school, ENTER).click();
    await expect(school.getByRole('alert')).toContainText('no responde');
    await inspect(school, 'sso-down');
    provider.isDown = false;
    await link(school, 'Ir al inicio de sesión').click();
    await link(school, ENTER).click();
    await signInThere(school, 'yaiza');
    await expect(school).toHaveURL(/\/proyectos$/);
  });

  await test.step('confirms who she is before her address changes', async () => {
    await openAccountDialog(school, 'Editar Perfil');
    await field(school, 'Correo electrónico').fill('yaiza@example.org');
    await button(school, 'Guardar').click();
    const question = school.getByRole('dialog', { name: 'Confirma que eres tú' });
    await expect(question).toBeVisible();
    await school.keyboard.press('Escape');
    await expect(school.getByRole('dialog')).toContainText('tienes que confirmar que eres tú');
    await button(school, 'Guardar').click();
    await field(question, 'Tu contraseña').fill('no es esta');
    await button(question, 'Confirmar').click();
    await expect(question).toContainText('no es correcta');
    await inspect(school, 'confirm-identity');
    await field(question, 'Tu contraseña').fill('demo-red-fp');
    await button(question, 'Confirmar').click();
    await expect(school.getByRole('dialog')).toHaveCount(0);
    expect((await (await school.request.get('/api/user')).json()).email).toBe('yaiza@example.org');
  });

  await test.step('ends that session from home, in the middle of a sentence', async () => {
    await school.goto('/dashboard');
    await link(school, 'Continuar: Gemelo digital del taller de mecanizado').click();
    await button(school, 'Siguiente').click();
    const summary = field(school, 'Resumen');
    await summary.fill('Empezado con sesión');
    await expectSaved(school);

    await openAccountDialog(home, 'Sesiones abiertas');
    await inspect(home, 'own-sessions');
    await button(home, /^Cerrar: /).click();
    await expectToast(home, 'Sesión cerrada');
    await expect(button(home, /^Cerrar: /)).toBeHidden();
    await closeDialog(home);

    await summary.fill('Empezado con sesión, y acabado sin ella.');
    const again = school.getByRole('dialog', { name: 'Tu sesión ha terminado' });
    await expect(again).toBeVisible();
    await inspect(school, 'sign-in-again-with-sso');
    const resume = button(again, 'Usar mi cuenta corporativa');
    await inWindow(resume, 'iria');
    await expect(again).toContainText('no es la que tienes vinculada');
    await inWindow(resume, 'yaiza');
    await expect(again).toBeHidden();
    await expectSaved(school);
    const project = await home.request.get(`/api/proyectos/${/\d+(?=\/edit)/.exec(school.url())}`);
    const { resumen } = (await project.json()).workingCopy.content.answers;
    expect(resumen).toBe('Empezado con sesión, y acabado sin ella.');
  });

  await test.step('downloads her data', async () => {
    await openAccountDialog(home, 'Descargar mis datos');
    await inspect(home, 'own-data');
    const [download] = await Promise.all([
      home.waitForEvent('download'),
      link(home, 'Descargar el ZIP').click(),
    ]);
    expect(download.suggestedFilename()).toMatch(/^mis-datos-.*\.zip$/);
    expect(fs.readFileSync(await download.path(), 'latin1')).toContain('LEEME.txt');
  });
});

test('newcomers enter with no password, and an administrador oversees them', async ({ visit }) => {
  const admin = await visit(`${portal.url}/rbac-dashboard`, 'administrador');
  const page = await visit(portal.url);
  await test.step('only once their domain is allowed', async () => {
    await link(page, ENTER).click();
    await button(page, 'Cancelar').click();
    await expect(page.getByRole('alert')).toContainText('Has cancelado');
    await link(page, 'Volver a intentarlo').click();
    await signInThere(page, 'iria');
    await expect(page.getByRole('alert')).toContainText('No hay ninguna cuenta para iria@');
    const data = { registrationDomains: ['educa.example.org'], totpRoles: ['presentador'] };
    await expect(await admin.request.patch('/api/settings', { data })).toBeOK();
    await link(page, 'Ir al inicio de sesión').click();
    await link(page, ENTER).click();
  });

  await test.step('with the second factor that their role requires', async () => {
    await button(page, 'Activarla ahora').click();
    await button(page, 'Continuar').click();
    await inWindow(button(page, 'Usar mi cuenta corporativa'), 'iria');
    const totp = new TOTP({ secret: await field(page, 'Clave').inputValue() });
    await field(page, 'Código de seis cifras').fill(totp.generate());
    await button(page, 'Activar').click();
    const [recoveryCode] = (await field(page, 'Códigos de recuperación').inputValue()).split('\n');
    await confirm(page, 'Hecho');

    // The provider still has her session, and must not let the next person at this computer in.
    await button(page, 'Cerrar sesión').click();
    await link(page, ENTER).click();
    await signInThere(page, 'iria');
    await field(page, 'Código de verificación').fill(recoveryCode);
    await inspect(page, 'sso-second-factor');
    await button(page, 'Verificar').click();
    await expectPage(page, 'Hola, Iria');
  });

  await test.step('or with an invitation, whatever their address', async () => {
    const data = {
      firstName: 'Saray',
      lastName: 'Gil',
      email: 'sg@example.org',
      roles: ['evaluador'],
    };
    const { url } = await (await admin.request.post('/api/users/invitations', { data })).json();
    const invited = await visit(url);
    const activate = link(invited, 'O activarla con mi cuenta corporativa');
    await expect(activate).toBeVisible();
    await inspect(invited, 'invitation-with-sso');
    await activate.click();
    await signInThere(invited, 'saray');
    await expectPage(invited, 'Hola, Saray');

    await openAccountDialog(invited, 'Crear una contraseña');
    await fill(invited, { 'Nueva contraseña': PHRASE, 'Confirmar la contraseña': PHRASE });
    await inspect(invited, 'create-password');
    await confirm(invited, 'Crear');
    await openAccountDialog(invited, 'Cuenta corporativa');
    await button(invited, 'Desvincular').click();
    await expect(button(invited, 'Vincular mi cuenta corporativa')).toBeVisible();
  });

  await test.step('and a token of theirs can be revoked', async () => {
    await openAccountDialog(page, 'Tokens de API');
    await button(page, 'Nuevo token').click();
    await field(page, 'Para qué es').fill('Hoja del departamento');
    await button(page, 'Crear el token').click();
    const headers = { Authorization: `Bearer ${await field(page, 'Token').inputValue()}` };
    await openTab(admin, 'Tokens');
    const revoke = button(admin, 'Revocar el token «Hoja del departamento»');
    await expect(revoke).toBeVisible();
    await inspect(admin, 'rbac-tokens');
    await revoke.click();
    await confirm(admin, 'Revocar');
    expect((await page.request.get('/api/user', { headers })).status()).toBe(401);
  });
});
