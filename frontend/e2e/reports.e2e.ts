import fs from 'node:fs';
import path from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import { fromBufferPromise } from 'yauzl';
import {
  button,
  choose,
  expectPage,
  field,
  group,
  inspect,
  link,
  openMenuItem,
  openTab,
  portalForFile,
  test,
} from './support/journey';

const portal = portalForFile(['--demo']);

const DASHBOARDS = {
  administrador: ['Pendiente de ti', 'Por admitir'],
  coordinador: ['Pendiente de ti', 'En subsanación'],
  evaluador: ['Pendiente de ti', 'Por evaluar'],
  corrector: ['Pendiente de ti', 'Justificaciones por revisar'],
  presentador: ['Pendiente de ti', 'Te han concedido'],
  visitante: ['Últimas listas publicadas', 'Con ayuda concedida'],
};

const figure = (scope: Page | Locator, label: string) =>
  scope.locator('dt', { hasText: new RegExp(`^${label}$`) }).locator('+ dd');

async function downloaded(trigger: Locator) {
  const [download] = await Promise.all([trigger.page().waitForEvent('download'), trigger.click()]);
  return fs.readFileSync(await download.path());
}

const csvLines = async (trigger: Locator) =>
  (await downloaded(trigger)).toString().slice(1).trim().split('\r\n');

for (const [role, [first, label]] of Object.entries(DASHBOARDS)) {
  test(`the dashboard of ${role} has what comes next, and then the figures`, async ({ visit }) => {
    const page = await visit(portal.url, role);
    await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText(first);
    await expect(figure(page, label)).toHaveText(/^[1-9]/);
    await inspect(page, `dashboard-${role}`);
  });
}

test('a coordinador filters a report, reads its table and exports it', async ({ visit }) => {
  const page = await visit(portal.url, 'coordinador');
  await link(page, 'Ver los informes').click();
  await expectPage(page, 'Informes');
  await expect(page.getByRole('img', { name: /Por admitir: Proyectos \d+/ })).toBeVisible();
  await inspect(page, 'reports');
  const waiting = page.getByRole('region', { name: '¿Dónde están esperando?' });
  await button(waiting, /^Ver la tabla/).click();
  await link(waiting, 'En reserva').click();
  await expect(page.getByText('1 resultado', { exact: true })).toBeVisible();
  await page.goBack();

  await choose(page.getByRole('combobox', { name: 'Convocatoria' }), 'Sostenibilidad');
  await expect(page.getByText('respecto a «Primeros retos de la red»')).toBeVisible();
  await expect(figure(page, 'Presentados')).toHaveText('7');
  await choose(page.getByRole('combobox', { name: 'Isla' }), 'Tenerife');
  await expect(figure(page, 'Presentados')).toHaveText(/^[1-5]$/);
  await page.reload();
  const islands = page.getByRole('region', { name: /Por isla/ });
  await button(islands, /^Ver la tabla/).click();
  await expect(islands.getByRole('row')).toHaveText([/^Isla/, /^Tenerife/]);
  await inspect(page, 'reports-filtered');
  expect(await csvLines(link(islands, /^Exportar a CSV/))).toEqual([
    'Isla;Presentados;Con ayuda;Solicitado;Concedido o propuesto;Puntuación media (%)',
    expect.stringContaining(
      `Tenerife;${await figure(page.getByRole('region', { name: 'Totales' }), 'Presentados').innerText()};`,
    ),
  ]);

  await page.goto('/proyectos?convocatoria=6');
  await button(page, 'Columnas que exportar').click();
  const dialog = page.getByRole('dialog');
  await field(group(dialog, 'Datos generales'), 'Datos generales').uncheck();
  await expect(button(dialog, 'Descargar CSV')).toBeDisabled();
  for (const column of ['Registro', 'Concepto', 'Importe del gasto'])
    await field(dialog, column).check();
  await expect(group(dialog, 'Respuestas del formulario')).toBeVisible();
  await inspect(page, 'export-columns');
  const [header, ...lines] = await csvLines(link(dialog, 'Descargar CSV'));
  expect(header).toBe('Registro;Concepto;Importe del gasto');
  expect(lines.length).toBeGreaterThan(6);
});

test('a visitante gets the published figures, and help on them', async ({ visit }) => {
  const page = await visit(portal.url, 'visitante');
  await openMenuItem(page, 'Informes');
  await expect(figure(page, 'Presentados')).toHaveText('24');
  await expect(page.getByRole('region', { name: /esperando|subsanaciones/ })).toHaveCount(0);

  await link(page, 'Ayuda sobre esta página').click();
  await expect(page.getByRole('heading', { name: 'Leer los informes' })).toBeFocused();
  await openMenuItem(page, 'Documentación');
  await expect(page.getByRole('heading', { name: 'Para tu rol: visitante' })).toBeVisible();
  await inspect(page, 'manual');
  await field(page, 'Buscar en el manual').fill('verificacion dos pasos');
  const results = page.getByRole('region', { name: 'Resultados' });
  await expect(results.getByRole('link').first()).toHaveText('El menú de tu cuenta');
  await inspect(page, 'manual-search');
  await results.getByRole('link').first().click();
  await expect(page.getByRole('cell', { name: 'Verificación en dos pasos' })).toBeInViewport();
  await inspect(page, 'manual-guide');
});

test("an administrador exports a call's record, and finds files that were tampered with", async ({
  visit,
}) => {
  const page = await visit(portal.url, 'administrador');
  await openMenuItem(page, 'Exportar Documentos');
  await button(page, 'Preparar el ZIP').click();
  await expect(page.getByRole('heading', { name: 'Primeros retos de la red' })).toBeVisible();
  await link(page, 'Descargar el ZIP').waitFor({ timeout: 120_000 });
  await inspect(page, 'files-export');
  const names: string[] = [];
  for await (const entry of (
    await fromBufferPromise(await downloaded(link(page, 'Descargar el ZIP')))
  ).eachEntry())
    names.push(entry.fileName);
  expect(names).toEqual(
    expect.arrayContaining([
      'indice.csv',
      expect.stringMatching(/^proyectos\/0001 .+\/solicitud-v\d\.pdf$/),
    ]),
  );
  await button(page, 'Eliminar').click();
  await expect(link(page, 'Descargar el ZIP')).toBeHidden();

  await openTab(page, 'Verificar');
  await button(page, 'Verificar ahora').click();
  await expect(page.getByText('Todos los archivos están intactos')).toBeVisible();
  const folder = path.join(portal.dataDir, 'demo/files');
  const [altered, removed] = fs
    .readdirSync(folder)
    .filter((name) => name !== '.red-fp-owner')
    .map((key) => path.join(folder, key));
  fs.appendFileSync(altered, 'x');
  fs.rmSync(removed);
  fs.writeFileSync(path.join(folder, 'colado.pdf'), 'x');
  await button(page, 'Verificar ahora').click();
  for (const [file, fault] of [
    [altered, 'Alterado'],
    [removed, 'Falta'],
    ['colado.pdf', 'Huérfano'],
  ])
    await expect(page.getByRole('row', { name: path.basename(file) })).toContainText(fault);
  await inspect(page, 'files-verification');

  await openTab(page, 'Probar el almacén');
  await button(page, 'Hacer la prueba').click();
  await expect(page.getByText('El almacén funciona')).toBeVisible();
  await inspect(page, 'storage-test');
});
