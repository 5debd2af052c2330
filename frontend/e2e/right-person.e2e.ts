import fs from 'node:fs';
import path from 'node:path';
import { expect, type Page } from '@playwright/test';
import { expectToast, openAccountDialog } from './support/account';
import { findViolations } from './support/axe';
import {
  button,
  choose,
  confirm,
  expectPage,
  field,
  fill,
  inspect,
  link,
  openMenuItem,
  portalForFile,
  test,
} from './support/journey';

const PASSWORD = 'demo-red-fp';
const portal = portalForFile(['--demo']);

async function api(page: Page, method: string, url: string, data?: object) {
  const reply = await page.request.fetch(`/api/${url}`, { method, data });
  expect(reply.ok(), `${method} ${url}`).toBe(true);
  return reply.json();
}

async function findUser(page: Page, username: string) {
  await page.goto(`/users?q=${username}`);
  return (await api(page, 'GET', `users?q=${username}`)).items[0];
}

test('only the right person gains, and only what was seen is changed', async ({
  openBrowser,
  visit,
}) => {
  const admin = await visit(portal.url, 'administrador');
  const owner = await openBrowser(portal.url, 'presentador');
  const guest = await openBrowser(portal.url, 'docente10');
  const { items } = await api(owner, 'GET', 'proyectos?status=borrador');

  await test.step('a co-author waits until staff confirm their address', async () => {
    const person = { firstName: 'Bentor', lastName: 'Armas Negrín', email: 'bentor@example.org' };
    await api(guest, 'PUT', 'users/profile', { ...person, phone: '600 000 000' });
    await guest.goto('/dashboard');
    await expect(field(guest, 'Correo sin confirmar')).toContainText('la coordinación');
    await inspect(guest, 'unproved-banner');

    await api(owner, 'POST', `proyectos/${items[0].id}/coauthors`, person);
    await owner.goto(`/proyectos/${items[0].id}?vista=personas`);
    await expect(button(owner, 'Retirar la invitación de Bentor Armas Negrín')).toBeVisible();
    await inspect(owner, 'awaited-coauthor');

    await openMenuItem(admin, 'Usuarios');
    await expect(button(admin, 'Revisar el correo de Bentor Armas Negrín')).toBeVisible();
    await inspect(admin, 'users-addresses');
    await button(admin, 'Invitar').click();
    const inviting = admin.getByRole('dialog');
    await fill(inviting, {
      Nombre: 'Bentor',
      Apellidos: 'Armas',
      'Correo electrónico': person.email,
    });
    await field(inviting, 'Evaluador').check();
    await button(inviting, 'Crear la invitación').click();
    await expect(inviting).toContainText('Bentor Armas Negrín ya usa ese correo');
    await inspect(admin, 'invite-held-address');
    await confirm(admin, 'Cancelar');
    await button(admin, 'Revisar el correo de Bentor Armas Negrín').click();
    await inspect(admin, 'confirm-address');
    await confirm(admin, 'Confirmar el correo');
    await api(guest, 'GET', `proyectos/${items[0].id}`);
  });

  await test.step("an old list does not undo a colleague's change, nor lose what was typed", async () => {
    const { id } = await findUser(admin, 'evaluador2');
    await button(admin, 'Editar a Tomás Afonso Vera').click();
    await choose(field(admin, 'Centro'), 'CIFP Los Alisios', 'Alisios');
    await api(admin, 'PATCH', `users/${id}`, { roles: ['corrector'], isActive: false });
    await button(admin, 'Guardar').click();
    await expect(field(admin, 'Corrector')).toBeChecked();
    await expect(field(admin, 'Cuenta activa')).not.toBeChecked();
    await inspect(admin, 'stale-user');
    await confirm(admin, 'Guardar');
    expect(await findUser(admin, 'evaluador2')).toMatchObject({
      ...{ status: 'deactivated', roles: ['corrector'] },
      center: { name: 'CIFP Los Alisios' },
    });
  });

  await test.step('a double click on an import keeps its links', async () => {
    await button(admin, 'Importar usuarios').click();
    await admin.locator('input[type=file]').setInputFiles({
      ...{ name: 'personas.csv', mimeType: 'text/csv' },
      buffer: Buffer.from('Nombre;Apellidos;Correo;Rol\nIria;Sosa;iria@example.org;Evaluador'),
    });
    await button(admin, 'Importar 1 usuario').dblclick();
    await expect(field(admin, 'Enlaces de invitación')).toHaveValue(/iria@example.org\s+http/);
    await expectToast(admin, '1 alta');
    await confirm(admin, 'Hecho');
  });

  await test.step('a tab does nothing for an account that entered from another', async () => {
    await owner.goto('/dashboard');
    const dialog = await openAccountDialog(owner, 'Eliminar Cuenta');
    await expect(dialog).toContainText(`«${items[0].title}» pasará a`);
    await inspect(owner, 'delete-with-drafts');
    await field(dialog, /Escribe tu usuario/).fill('presentador');
    await api(owner, 'POST', 'login', { username: 'presentador2', password: PASSWORD });
    await button(owner, 'Eliminar mi cuenta').click();
    const again = owner.getByRole('dialog', { name: 'Ha entrado otra cuenta en este navegador' });
    await expect(again).toContainText('Yaiza Cabrera Mesa');
    expect(await findViolations(owner, { contrast: false })).toEqual([]);
    expect((await api(owner, 'GET', 'user')).username).toBe('presentador2');
    await fill(again, { Contraseña: PASSWORD });
    await button(again, 'Continuar').click();
    await expect(again).toBeHidden();
    await expect(field(owner, /Escribe tu usuario/)).toHaveValue('presentador');
  });

  await test.step('a damaged file is explained, and the administrador is told', async () => {
    const folder = path.join(portal.dataDir, 'demo/files');
    for (const key of fs.readdirSync(folder).filter((name) => !name.startsWith('.')))
      fs.appendFileSync(path.join(folder, key), ' ');
    await owner.goto('/convocatorias');
    const [{ id }] = await api(owner, 'GET', 'convocatorias');
    const [file] = (await api(owner, 'GET', `convocatorias/${id}`)).files;
    await owner.goto(`/api/convocatorias/${id}/files/${file.id}`);
    await expectPage(owner, 'No se puede abrir');
    await inspect(owner, 'damaged-file');
    await admin.reload();
    await button(admin, /^Avisos/).click();
    await expect(link(admin, /Un archivo está dañado/)).toBeVisible();
  });
});
