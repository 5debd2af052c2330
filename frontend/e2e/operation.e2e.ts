import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { CLAMD, clamdIn, MARK } from '../../scripts/lib/clamd.mjs';
import { scratchFolder } from '../../scripts/lib/portal-process.mjs';
import { PDF } from './steps/apply';
import {
  button,
  confirm,
  field,
  fill,
  inspect,
  link,
  portalForFile,
  test,
} from './support/journey';

const ARCHIVED = 9;
const clamd = await clamdIn(scratchFolder());
const portal = portalForFile(['--demo'], () => ({
  CLAMD_URL: clamd.url,
  BACKUP_DIR: scratchFolder(),
  WEBHOOK_ALLOWED_HOSTS: '127.0.0.1',
}));
test.afterAll(() => clamd.kill());

test('a teacher reads the privacy notice and attaches while the antivirus is down, and staff see what it then finds', async ({
  visit,
}) => {
  test.skip(!CLAMD, 'It needs clamd.');
  const teacher = await visit(portal.url, 'presentador');
  const created = await teacher.request.post('/api/proyectos', { data: { projectTypeId: 5 } });
  await teacher.goto(`/proyectos/${(await created.json()).id}/edit`);
  await button(teacher, /Revisar y presentar/).click();
  await expect(teacher.getByText('Las listas publican el nombre')).toBeVisible();
  await inspect(teacher, 'proteccion-de-datos');
  await button(teacher, /^Documentos \d/).click();
  const buffer = Buffer.concat([PDF, Buffer.from(MARK)]);
  await teacher
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'Memoria.pdf', mimeType: 'application/pdf', buffer });
  await expect(link(teacher, /Memoria\.pdf/)).toBeVisible();

  const staff = await visit(`${portal.url}/storage/test`, 'administrador');
  await expect(staff.getByText('1 archivo espera su análisis.')).toBeVisible();
  await expect(staff.getByText('No responde')).toBeVisible();
  await clamd.start();
  await expect(staff.getByRole('row', { name: /Un archivo sin presentar/ })).toContainText(
    'Infectado',
  );
  await inspect(staff, 'antivirus');
  await teacher.reload();
  await button(teacher, /^Avisos/).click();
  await expect(
    teacher.getByText('El antivirus ha retenido tu archivo «Memoria.pdf»'),
  ).toBeVisible();
});

test('an administrador adds a webhook, tries it and makes a backup', async ({ visit }) => {
  let status = 401;
  const receiver = http.createServer((_request, response) => response.writeHead(status).end());
  await once(receiver.listen(0, '127.0.0.1').unref(), 'listening');
  const page = await visit(`${portal.url}/settings?vista=webhooks`, 'administrador');
  await button(page, 'Añadir un webhook').click();
  await fill(page, { Nombre: 'Tesorería', Dirección: 'tesorería' });
  await button(page, 'Añadir').click();
  await expect(field(page, 'Dirección')).toHaveAccessibleDescription(
    /debe ser una dirección que empiece por https/,
  );
  await inspect(page, 'webhook-nuevo');
  await field(page, 'Dirección').fill(
    `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`,
  );
  await button(page, 'Añadir').click();
  await expect(field(page, 'Secreto')).toHaveValue(/^whsec_/);
  await inspect(page, 'webhook-secreto');
  await page.keyboard.press('Escape');

  const card = page.locator('.panel', { hasText: 'http://127.0.0.1' });
  await button(card, 'Enviar una prueba').click();
  await expect(card).toContainText('Ha respondido 401.');
  await inspect(page, 'webhooks');
  status = 200;
  await button(card, 'Enviar una prueba').click();
  await expect(card).toContainText('La prueba ha llegado.');
  await button(card, 'Editar').click();
  await field(page, 'Nombre').fill('Intervención');
  await confirm(page, 'Guardar');
  await expect(card).toContainText('Intervención');

  await page.goto('/settings?vista=mantenimiento');
  await button(page, /Hacer una copia ahora/).click();
  await expect(page.getByText('Al día')).toBeVisible({ timeout: 120_000 });
  await inspect(page, 'copias');
  await page.goto('/dashboard');
  await expect(page.getByText(/Última copia de seguridad buena/)).toBeVisible();
});

test('an administrador anonymises an archived call, after seeing what goes', async ({ visit }) => {
  const page = await visit(`${portal.url}/convocatorias/${ARCHIVED}`, 'administrador');
  await button(page, 'Anonimizar').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('8 fichas publicadas');
  await button(dialog, 'Anonimizar').click();
  await expect(dialog).toContainText('Marca la casilla para seguir.');
  await inspect(page, 'anonimizar');
  await dialog.getByRole('checkbox').check();
  await confirm(page, 'Anonimizar');
  await expect(button(page, 'Anonimizar')).toBeHidden();

  const listed = await page.request.get(`/api/proyectos?convocatoriaId=${ARCHIVED}`);
  await page.goto(`/proyectos/${(await listed.json()).items[0].id}`);
  await expect(page.getByText('Persona anonimizada').first()).toBeVisible();
  await inspect(page, 'proyecto-anonimizado');
});
