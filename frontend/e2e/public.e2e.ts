import { expect, type Page, type Route } from '@playwright/test';
import sharp from 'sharp';
import { expectToast, followNotice } from './support/account';
import {
  button,
  choose,
  confirm,
  expectPage,
  field,
  fill,
  inspect,
  link,
  NARROW,
  portalForFile,
  signInAsSample,
  test,
} from './support/journey';

const portal = portalForFile(['--demo']);

const MOST_BYTES = 140_000;
const CARD = 'Mantenimiento predictivo en hoteles: primera edición';
const OPEN_CALL = 'Innovación aplicada en el aula y el taller';

/** What a browser with an empty cache downloads to show the whole page, every picture included. */
async function weightOf(page: Page, path: string) {
  const sizes: Promise<number>[] = [];
  page.on('requestfinished', (request) =>
    sizes.push(request.sizes().then((size) => size.responseBodySize + size.responseHeadersSize)),
  );
  await page.setViewportSize(NARROW);
  await page.goto(path);
  await page.evaluate(() =>
    Promise.all(
      [...document.images].map((image) => Object.assign(image, { loading: 'eager' }).decode()),
    ),
  );
  await page.evaluate(() => document.fonts.ready);
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
}

test('a visitor goes from the login page to a call, its lists and the bank', async ({
  visit,
  openBrowser,
}) => {
  const page = await visit(portal.url);
  await link(page, 'Ver las convocatorias y los proyectos, sin cuenta').click();
  await expectPage(page, 'Red de Innovación FP');
  await expect(page.getByText('Convocatoria de prácticas')).toHaveCount(0);
  await inspect(page, 'public-home');

  await link(page, 'Primeros retos de la red').click();
  await link(page, 'Resolución definitiva').click();
  await field(page, 'Buscar en la lista').fill('cosmetica');
  await button(page, 'Buscar').click();
  await expect(page.locator('.rows li')).toHaveText([
    /Cosmética con aloe.*IES Mar de Nubes.*€Concedido/,
  ]);
  await inspect(page, 'public-list');

  await link(page, 'Banco de proyectos').click();
  await expect(page.locator('.tile')).toHaveCount(9);
  await link(page, 'Siguiente').click();
  await expect(page.locator('.tile')).toHaveCount(2);
  await page.getByText('Filtrar por familia').click();
  await field(page, 'Familia profesional').selectOption('Sanidad');
  await button(page, 'Filtrar').click();
  await expect(page.locator('.tile h2')).toHaveText([/^Simulación clínica/, /^Teleasistencia/]);
  await inspect(page, 'public-bank');
  await field(page, 'Buscar en el banco de proyectos').fill('urgencia simulada');
  await button(page, 'Buscar').click();
  await page.locator('.tile').click();
  await expectPage(page, /^Simulación clínica/);
  await inspect(page, 'public-card');

  await link(page, 'Convocatorias').click();
  await link(page, OPEN_CALL).click();
  await page.getByText('Cómo se valora').first().click();
  await expect(page.getByText('¿Se puede comprar maquinaria de segunda mano?')).toBeVisible();
  await inspect(page, 'public-call');
  await link(page, 'Presentar un proyecto').click();
  await signInAsSample(page, 'presentador2');
  await expect(page).toHaveURL(/\/proyectos\/new\?convocatoria=2$/);

  for (const path of [
    '/publico',
    '/publico/convocatorias/2',
    '/publico/proyectos',
    '/publico/proyectos/81',
  ]) {
    const weight = await weightOf(await openBrowser(portal.url), path);
    expect(weight, path).toBeGreaterThan(25_000);
    expect(weight, path).toBeLessThan(MOST_BYTES);
  }
});

test('an owner publishes a card, another teacher writes to them, and they withdraw it', async ({
  visit,
}) => {
  const owner = await visit(`${portal.url}/proyectos/69?vista=ficha`, 'presentador');
  const dialog = owner.getByRole('dialog');
  await expect(button(owner, 'Enviar para publicar')).toBeDisabled();
  await button(owner, 'Escribir la ficha').click();
  await fill(dialog, {
    Resumen: 'Con termografías, nos adelantamos a las averías de tres hoteles.',
    'Enlace (opcional)': 'https://example.org/hoteles',
  });
  await choose(field(dialog, 'Licencia'), 'CC BY-NC 4.0');
  await inspect(owner, 'card-texts');
  await confirm(owner, 'Guardar');

  const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const;
  const buffer = await sharp({
    create: { width: 1600, height: 1200, channels: 3, background: '#fff', noise },
  })
    .blur(2)
    .jpeg()
    .toBuffer();
  await button(owner, 'Añadir una imagen').click();
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'IMG_0042.jpg', mimeType: 'image/jpeg', buffer });
  await fill(dialog, { 'Qué se ve en ella': 'Termografía de una enfriadora' });
  await inspect(owner, 'card-picture');
  await confirm(owner, 'Añadir');
  await expect(owner.getByText('Termografía de una enfriadora')).toBeVisible();
  await inspect(owner, 'card-draft');

  await button(owner, 'Enviar para publicar').click();
  await button(dialog, 'Enviar').click();
  await expect(dialog).toContainText('Sin tu consentimiento');
  await dialog.getByRole('checkbox').check();
  await inspect(owner, 'card-consent');
  await confirm(owner, 'Enviar');

  const staff = await visit(`${portal.url}/convocatorias/6/gestion?vista=banco`, 'coordinador');
  await expect(staff.getByRole('row').nth(1)).toContainText('Por revisar');
  await inspect(staff, 'cards');
  await link(staff, CARD).click();
  await button(staff, 'Aprobar y publicar').click();
  await confirm(staff, 'Aprobar y publicar');

  const teacher = await visit(`${portal.url}/publico/proyectos?q=termografia`);
  await link(teacher, CARD).click();
  await expect(teacher.getByAltText('Termografía de una enfriadora')).toBeVisible();
  await link(teacher, 'Escribir a su responsable').click();
  await signInAsSample(teacher, 'presentador2');
  await field(teacher, 'Tu mensaje').fill('¿Qué cámara usasteis?');
  await inspect(teacher, 'write-to-card');
  await button(teacher, 'Enviar el mensaje').click();
  await expect(teacher.getByText('Mensaje enviado')).toBeVisible();

  await owner.reload();
  await expect(link(owner, 'presentador2@example.org')).toBeVisible();
  await inspect(owner, 'card-published');
  await button(owner, 'Retirar la ficha').click();
  await confirm(owner, 'Retirar la ficha');
  await link(teacher, 'Volver a la ficha').click();
  await expect(teacher.getByText('No se ha encontrado la ficha.')).toBeVisible();
  await inspect(teacher, 'public-missing');
});

test('an administrador makes a call public, and teachers follow calls and look for partners', async ({
  visit,
}) => {
  const admin = await visit(`${portal.url}/convocatorias/3`, 'administrador');
  await button(admin, 'Cambiar la parte pública').click();
  await field(admin, 'Mostrar la convocatoria a cualquiera, sin cuenta').check();
  await inspect(admin, 'publicity');
  await confirm(admin, 'Guardar');
  await expect(field(admin, 'Enlace para difundirla')).toHaveValue(
    `${portal.url}/publico/convocatorias/3`,
  );
  await inspect(admin, 'public-call-set-up');

  const page = await visit(`${portal.url}/avisos`, 'presentador2');
  const follows = field(page, 'Avisarme de cada convocatoria nueva');
  await expect(follows).toBeVisible();
  await page.context().setOffline(true);
  await follows.click();
  await expectToast(page, 'Error');
  await expect(follows).not.toBeChecked();
  await page.context().setOffline(false);
  // On a slow line, the tick must stay while the saved preferences are being read again.
  const reloads: Route[] = [];
  await page.route('**/preferences', (route) =>
    route.request().method() === 'GET' ? reloads.push(route) : route.fallback(),
  );
  await follows.check();
  await expectToast(page, 'Preferencia guardada');
  await expect.poll(() => reloads.length).toBe(1);
  await expect(follows).toBeChecked();
  await reloads[0].continue();
  await page.unrouteAll();
  await button(page, 'Crear la dirección').click();
  const address = await field(page, 'Dirección de tu calendario').inputValue();
  await inspect(page, 'notice-preferences');
  expect(await (await admin.request.get(address)).text()).toContain('BEGIN:VCALENDAR');
  await button(page, 'Anular la dirección').click();
  await confirm(page, 'Anular la dirección');
  expect((await admin.request.get(address)).status()).toBe(404);
  await expect(await admin.request.post('/api/convocatorias/4/publish')).toBeOK();
  await followNotice(page, 'Nueva convocatoria: Aulas de emprendimiento');
  await expect(page.getByRole('dialog', { name: 'Aulas de emprendimiento' })).toBeVisible();

  await page.goto('/convocatorias');
  await link(page, 'Buscar socios').click();
  await button(page, 'Publicar una búsqueda').click();
  await fill(page, {
    Título: 'Buscamos un taller de costura',
    'Qué queréis hacer y a quién buscáis': 'Velas recicladas.',
  });
  await inspect(page, 'post-partner-search');
  await confirm(page, 'Publicar');
  const other = await visit(`${portal.url}/socios`, 'presentador');
  await button(other, 'Me interesa: Buscamos un taller de costura').click();
  await field(other, 'Tu mensaje').fill('Tenemos seis máquinas.');
  await confirm(other, 'Enviar el mensaje');
  await expect(other.getByText('Ya has respondido')).toBeVisible();
  await inspect(other, 'partner-searches');
  await followNotice(page, 'Responden a tu búsqueda de socios: Buscamos un taller de costura');
  await expect(link(page, 'presentador@example.org')).toBeVisible();
});
