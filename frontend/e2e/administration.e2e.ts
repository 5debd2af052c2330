import { expect } from '@playwright/test';
import { TOTP } from 'otpauth';
import { expectSaved } from './steps/apply';
import { expectToast, openAccountDialog, signIn } from './support/account';
import {
  button,
  choose,
  confirm,
  expectPage,
  field,
  inspect,
  link,
  openTab,
  portalForFile,
  test,
} from './support/journey';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==';

const portal = portalForFile(['--demo']);

test('the side menu is 256 px pinned and 64 px loose, and opens on hover and on focus', async ({
  visit,
}) => {
  const page = await visit(`${portal.url}/home`, 'coordinador');
  await inspect(page, 'home');
  const menu = page.getByRole('navigation', { name: 'Principal' });
  await expect(menu).toHaveCSS('width', '256px');
  await button(page, 'Fijar el menú').click();
  await page.mouse.move(700, 400);
  await page.reload();
  // The menu arrives before the page, which then takes the focus.
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  await expect(menu).toHaveCSS('width', '64px');
  await link(menu, 'Inicio').focus();
  await expect(menu).toHaveCSS('width', '256px');
  await page.getByRole('heading', { level: 1 }).click();
  await expect(menu).toHaveCSS('width', '64px');
  await menu.hover();
  await expect(menu).toHaveCSS('width', '256px');
  await page.mouse.move(700, 400);
  await link(page, 'Accesibilidad').click();
  await inspect(page, 'accessibility');
});

test('an administrador ends a session, and finds that in the audit log', async ({ visit }) => {
  const other = await visit(portal.url, 'visitante');
  const page = await visit(`${portal.url}/rbac-dashboard`, 'administrador');
  await expect(
    page.getByRole('row', { name: /Consultar la clasificación/ }).getByLabel('Sí'),
  ).toHaveCount(2);
  await inspect(page, 'rbac-matrix');
  await openTab(page, 'Sesiones');
  await inspect(page, 'rbac-sessions');
  await button(page, 'Terminar la sesión de Celia Viera Ramos').click();
  await confirm(page, 'Terminar');
  // The item never stays current: the menu goes with the session.
  await link(other.getByRole('navigation', { name: 'Principal' }), 'Proyectos').click();
  await expectPage(other, 'Iniciar sesión');
  await openTab(page, 'Auditoría');
  await inspect(page, 'rbac-audit');
  await field(page, 'Persona o proyecto').fill('celia');
  await choose(field(page, 'Rol'), 'Administrador');
  await expect(page.getByRole('row')).toHaveText([
    /Qué/,
    /Sesión cerrada por un administradorCelia/,
  ]);
});

test('an administrador says which of two twin accounts keeps their address', async ({ visit }) => {
  const page = await visit(portal.url, 'administrador');
  await link(page, /^Decidir: 1 correo está en más de una cuenta/).click();
  const keep = button(page, 'Conservar el correo en «docente8»');
  await expect(keep).toBeVisible();
  await field(page, 'Buscar personas').fill('Galván Cruz, Néstor');
  await expect(page.getByRole('row')).toHaveCount(3);
  await inspect(page, 'twin-accounts');
  await keep.click();
  await inspect(page, 'twin-accounts-dialog');
  await button(page.getByRole('dialog'), 'Conservar el correo').click();
  await expectToast(page, 'Correo asignado');
  await expect(page.getByText('Cuentas duplicadas')).toBeHidden();
});

test('a notice opens its page under the role that it needs', async ({ visit }) => {
  const page = await visit(portal.url, 'multirol');
  await button(page, /^Avisos/).click();
  await link(page, /Tienes un proyecto que evaluar/).click();
  await expect(button(page, 'No tengo conflicto: abrir el proyecto')).toBeVisible();
  await expect(button(page, /^Cuenta de /)).toContainText('Evaluador');
  await expect(page).toHaveURL(/\/evaluations\/\d+$/);
});

test('an answer typed during maintenance is saved when it ends', async ({ openBrowser, visit }) => {
  const admin = await openBrowser(portal.url, 'administrador');
  const page = await visit(portal.url, 'presentador');
  await link(page, 'Continuar: Gemelo digital del taller de mecanizado').click();
  await expect(field(page, 'Título')).toBeVisible();
  await admin.request.put('/api/maintenance', { data: { enabled: true } });
  await field(page, 'Título').fill('Escrito con el portal cerrado');
  await expect(page.getByRole('main').getByRole('status')).toHaveText(
    'El sistema está en mantenimiento',
  );
  await admin.request.put('/api/maintenance', { data: { enabled: false } });
  await expectSaved(page);
  await page.reload();
  await expectPage(page, 'Escrito con el portal cerrado');
});

test('the settings rename the portal, and require a second factor of a role', async ({ visit }) => {
  const admin = await visit(`${portal.url}/settings`, 'administrador');
  await field(admin, 'Título del portal').fill('Red de Pruebas');
  await field(admin, 'Corrector').check();
  await button(admin, 'Guardar').click();
  await expect(admin).toHaveTitle('Configuración · Red de Pruebas');
  await admin.locator('input[type=file]').setInputFiles({
    name: 'logo.png',
    mimeType: 'image/png',
    buffer: Buffer.from(PIXEL, 'base64'),
  });
  await expect(admin.getByRole('banner').locator('img')).toHaveJSProperty('naturalWidth', 1);
  await inspect(admin, 'settings');
  await openTab(admin, 'Correo');
  await inspect(admin, 'settings-mail');
  await field(admin, 'Destinatario o asunto').fill('invitada');
  await expect(admin.getByText('1 resultado', { exact: true })).toBeVisible();
  await button(admin, 'Leer').click();
  await expect(field(admin, 'Texto')).toHaveValue(/register\?token=/);

  const page = await visit(portal.url, 'corrector');
  await button(page, 'Activarla ahora').click();
  await field(page, 'Contraseña actual').fill('demo-red-fp');
  await button(page, 'Continuar').click();
  const totp = new TOTP({ secret: await field(page, 'Clave').inputValue() });
  await inspect(page, 'totp');
  await field(page, 'Código de seis cifras').fill(totp.generate());
  await button(page, 'Activar').click();
  const [recoveryCode] = (await field(page, 'Códigos de recuperación').inputValue()).split('\n');
  await inspect(page, 'recovery-codes');
  await confirm(page, 'Hecho');
  await expectPage(page, 'Hola, Elvira');

  await button(page, 'Cerrar sesión').click();
  await signIn(page, 'corrector', 'demo-red-fp');
  await field(page, 'Código de verificación').fill(recoveryCode);
  await button(page, 'Entrar').click();
  await expectPage(page, 'Hola, Elvira');
});

test('a user changes their password', async ({ visit }) => {
  const page = await visit(portal.url, 'presentador2');
  const dialog = await openAccountDialog(page, 'Cambiar Contraseña');
  await field(dialog, 'Contraseña actual').fill('demo-red-fp');
  const enter = async (password: string) => {
    await field(dialog, 'Nueva contraseña').fill(password);
    await field(dialog, 'Confirmar la contraseña').fill(password);
    await button(dialog, 'Cambiar').click();
  };
  await enter('password123');
  await expect(dialog).toContainText('demasiado fácil de adivinar');
  await inspect(page, 'change-password');
  await enter('mi otra frase secreta');
  await expectToast(page, 'Contraseña actualizada exitosamente');
});
