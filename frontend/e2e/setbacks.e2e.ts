import { expect, type Page } from '@playwright/test';
import { chooseCredentials, createAdministrador } from './steps/set-up';
import { expectToast } from './support/account';
import {
  button,
  confirm,
  expectPage,
  field,
  inspect,
  link,
  openMenuItem,
  openTab,
  portalForFile,
  test,
} from './support/journey';
import { mailboxForFile } from './support/mailbox';

const PHONE = { width: 360, height: 640 };
const LONG = {
  firstName: 'María de los Ángeles',
  lastName: 'Hernández-Bethencourt de la Concepción',
  email: 'mariadelosangeles.hernandezbethencourt@centro.example.org',
};

const LONG_TITLE = 'Red Canaria de Innovación e Investigación Aplicada en Formación Profesional';

const mailbox = mailboxForFile();
const portal = portalForFile([], () => ({ SMTP_URL: mailbox.url() }));

async function invite(admin: Page, data: object): Promise<{ url: string; userId: number }> {
  return (await admin.request.post('/api/users/invitations', { data })).json();
}

test('accounts, off the easy path', async ({ visit }) => {
  const admin = await visit(/\S+\/instalar\S+/.exec(portal.output)![0]);
  await createAdministrador(admin);
  const invitation = await invite(admin, { ...LONG, roles: ['presentador'] });
  const page = await visit(invitation.url);
  const maintenance = (enabled: boolean) =>
    admin.request.put('/api/maintenance', { data: { enabled } });

  await test.step('a long address fits a phone, where a mistake is brought into view', async () => {
    await expectPage(page, /^Te damos la bienvenida/);
    await inspect(page, 'invitation');
    await page.setViewportSize(PHONE);
    await chooseCredentials(page, 'admin');
    await field(page, 'Repite la contraseña').fill('otra');
    await button(page, 'Activar mi cuenta').click();
    await expect(field(page, 'Repite la contraseña')).toBeFocused();
    await expect(field(page, 'Repite la contraseña')).toHaveAccessibleDescription(
      'Las contraseñas no coinciden',
    );
    await chooseCredentials(page, 'admin');
    await button(page, 'Activar mi cuenta').click();
    await expect(field(page, 'Usuario')).toBeFocused();
    await expect(field(page, 'Usuario')).toHaveAccessibleDescription(/no está disponible/);
  });

  await test.step('a form filled in with no session survives maintenance', async () => {
    await chooseCredentials(page, 'maria');
    await maintenance(true);
    await field(page, 'Usuario').press('Enter');
    await expectPage(page, 'Portal en mantenimiento');

    const reader = await visit(`${portal.url}/accesibilidad`);
    await expectPage(reader, 'Declaración de accesibilidad');

    await maintenance(false);
    await expectPage(page, /^Te damos la bienvenida/);
    await expect(reader).toHaveURL(/\/accesibilidad$/);
    await expect(field(page, 'Usuario')).toHaveValue('maria');
    await expect(page.getByRole('main').getByRole('alert')).toHaveCount(0);
    await field(page, 'Usuario').press('Enter');
    await expectPage(page, /^Hola, María/);
  });

  await test.step('a long name leaves the top bar and the list of users whole', async () => {
    await button(page, /^Cuenta de /).click();
    await expect(page.getByRole('banner').getByRole('list')).toContainText(
      `${LONG.lastName}Presentador`,
    );
    await expect(page.getByRole('banner').getByRole('list')).toBeInViewport({ ratio: 1 });
    await page.keyboard.press('Escape');
    await page.setViewportSize({ width: 800, height: 600 });
    await expect(page.getByRole('banner')).toHaveCSS('height', '56px');

    await openMenuItem(admin, 'Usuarios');
    await admin.setViewportSize({ ...PHONE, height: 1200 });
    await expect(admin.getByText(LONG.email)).toBeInViewport({ ratio: 1 });
    await admin.setViewportSize({ width: 1366, height: 768 });
  });

  await test.step('the notice of a new role offers the role, without switching to it', async () => {
    await admin.request.patch(`/api/users/${invitation.userId}`, {
      data: { roles: ['presentador', 'evaluador'] },
    });
    await button(page, /^Avisos/).click();
    await expect(field(page, 'Actuar como')).toBeVisible();
    await expect(link(page, /Tus roles son ahora/)).toBeVisible();
    await expect(button(page, 'Avisos: 1 sin leer')).toBeVisible();
    await expect(button(page, /^Cuenta de /)).toContainText('Presentador');
  });

  await test.step('a mended setting loses its error', async () => {
    await openMenuItem(admin, 'Configuración');
    const contact = field(admin, 'Correo de contacto (opcional)');
    await contact.fill('nadie');
    await button(admin, 'Guardar').click();
    await expect(contact).toHaveAttribute('aria-invalid', 'true');
    await contact.fill('red@example.org');
    await field(admin, 'Título del portal').fill(LONG_TITLE);
    await button(admin, 'Guardar').click();
    await expectToast(admin, 'Configuración guardada');
    await expect(contact).not.toHaveAttribute('aria-invalid', 'true');
  });

  await test.step('a long title gives way to the account menu', async () => {
    await page.reload();
    await expect(page.getByRole('banner')).toContainText(LONG_TITLE);
    const overflow = await button(page, /^Cuenta de /).evaluate(
      (menu) => menu.scrollWidth - menu.parentElement!.clientWidth,
    );
    expect(overflow).toBeLessThanOrEqual(0);
  });

  await test.step('mail that is retried shows as sent, with no reload', async () => {
    const email = 'tarde@example.org';
    mailbox.refuseWith('451 Try later');
    await invite(admin, { ...LONG, email, roles: ['visitante'] });
    await openTab(admin, 'Correo');
    await expect(admin.getByText('Con fallos')).toBeVisible();
    mailbox.refuseWith();
    await button(admin, 'Reintentar ahora').click();
    await expect(admin.getByText('No hay mensajes en cola.')).toBeVisible();
    await expect(admin.getByRole('row', { name: email })).toContainText('Enviado');
  });

  await test.step('a spent quota pauses the mail, and what has failed is sent again', async () => {
    const [unknown, waiting] = ['nadie@example.org', 'cupo@example.org'];
    mailbox.refuseWith('550 5.1.1 No such user');
    await invite(admin, { ...LONG, email: unknown, roles: ['visitante'] });
    await admin.reload();
    await expect(admin.getByRole('row', { name: unknown })).toContainText('Reenviar');
    mailbox.refuseWith('550 5.4.5 Daily sending quota exceeded');
    await invite(admin, { ...LONG, email: waiting, roles: ['visitante'] });
    await admin.reload();
    await expect(admin.getByText('En pausa', { exact: true })).toBeVisible();
    await inspect(admin, 'mail-paused');

    mailbox.refuseWith();
    await button(admin, 'Reintentar ahora').click();
    await button(admin, 'Reenviar 1 mensaje fallido').click();
    await confirm(admin, 'Reenviar 1 mensaje fallido');
    for (const email of [unknown, waiting])
      await expect(admin.getByRole('row', { name: email })).toContainText('Enviado');
  });
});
