import { expect } from '@playwright/test';
import {
  button,
  choose,
  confirm,
  expectPage,
  field,
  inspect,
  link,
  openMenuItem,
  openTab,
  portalForFile,
  signInAsSample,
  test,
} from './support/journey';

const portal = portalForFile(['--demo']);

test('staff find work in every list', async ({ visit }) => {
  const page = await visit(portal.url);
  await expect(button(page, 'multirol')).toBeVisible();
  await inspect(page, 'login');
  await signInAsSample(page, 'administrador');
  await inspect(page, 'dashboard-admin');
  for (const item of [
    'Proyectos',
    'Evaluaciones',
    'Subsanaciones',
    'Usuarios',
    'Registros Maestros',
  ]) {
    await openMenuItem(page, item);
    await expectPage(page, item);
    await expect(page.getByRole('row').nth(3)).toBeVisible();
    await inspect(page, `list-${item}`);
  }
  await test.step('a phone has no headings, and sorts with a select', async () => {
    await openMenuItem(page, 'Proyectos');
    await page.setViewportSize({ width: 360, height: 740 });
    await choose(field(page, 'Ordenar por'), 'Proyecto, descendente');
    await expect(page.locator('.card-rows > li').first()).toContainText('Viviendas que cuidan');
    await page.setViewportSize({ width: 1366, height: 768 });
  });
  await openMenuItem(page, 'Convocatorias');
  await inspect(page, 'calls');
  await link(page, 'Gestionar: Proyectos de innovación con empresas').click();
  await openTab(page, 'Evaluación');
  await inspect(page, 'seats');
  await openTab(page, 'Clasificación');
  for (const outcome of ['Financiado', 'En reserva', 'No supera la rúbrica']) {
    await expect(page.getByText(outcome, { exact: true }).first()).toBeVisible();
  }
  await inspect(page, 'ranking-sample');
  const last = await page.getByRole('row').last().getByRole('link').innerText();
  await field(page, 'Buscar proyecto o centro').fill(last.toUpperCase());
  await expect(page.getByRole('table').getByRole('link')).toHaveText([last]);
  await page.getByRole('row').nth(1).getByRole('link').click();
  await openTab(page, 'Historial');
  await expect(page.getByText('Proyecto admitido')).toBeVisible();
  await inspect(page, 'history');
});

test('staff see ten rows of each long list on a laptop, and can have its texts whole', async ({
  visit,
}) => {
  const page = await visit(`${portal.url}/proyectos`, 'administrador');
  const calls = await (await page.request.get('/api/convocatorias')).json();
  const idOf = (name) => calls.find(({ title }) => title === name).id;
  const [closed, endorsed] = ['Proyectos de innovación con empresas', 'Aula y empresa'].map(idOf);
  const rows = page.locator('tbody > .ant-table-row');
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const path of [
    '/evaluations',
    '/users',
    '/master-records',
    `/comision/${closed}`,
    `/convocatorias/${endorsed}/gestion?vista=vistos-buenos`,
    ...['admision', 'evaluacion', 'clasificacion'].map(
      (view) => `/convocatorias/${closed}/gestion?vista=${view}`,
    ),
  ]) {
    await page.goto(path);
    await expect(rows.nth(9), path).toBeInViewport({ ratio: 0.99 });
  }
  await openMenuItem(page, 'Proyectos');
  await expectPage(page, 'Proyectos');
  await expect(rows.nth(9)).toBeInViewport({ ratio: 0.99 });

  const title = 'Boyas que vigilan la calidad del agua, con empresa';
  const line = link(page, title).locator('..');
  const isCut = () => line.evaluate((text) => text.scrollHeight > text.clientHeight + 2);
  expect(await isCut()).toBe(true);
  await line.hover();
  await expect(line).toHaveAttribute('title', title);
  await button(page, 'Ver los textos enteros').click();
  await expect.poll(isCut).toBe(false);
});

test('Gestión and a project say where they stand, and lead to what comes next', async ({
  visit,
}) => {
  const page = await visit(`${portal.url}/convocatorias`, 'coordinador');
  const phases = page.getByRole('navigation', { name: 'Fases' });
  const phasesThatAre = (state) =>
    phases.getByRole('listitem').filter({ has: page.getByRole('img', { name: state }) });
  await link(page, 'Gestionar: Sostenibilidad en los talleres').click();
  await expect(phasesThatAre('Terminada')).toHaveText(['Admisión', 'Evaluación', 'Clasificación']);
  await expect(phasesThatAre('En curso')).toHaveText([/^Resolución\d+ proyectos$/]);
  await expect(link(phases, 'Resolución')).toHaveAttribute('aria-current', 'true');
  await expect(link(phases, 'Ayudas')).toHaveCount(0);
  await link(page, /^Alegación por responder · /).click();
  await expect(button(page, /^Responder/)).toBeVisible();
  await expect(phasesThatAre('Interrumpida')).toHaveText(['Admisión']);
  await expect(link(phases, 'Resultado')).toHaveAttribute('aria-current', 'true');
  await expect(page.getByText('Lo siguiente: la resolución definitiva')).toBeVisible();

  await openMenuItem(page, 'Convocatorias');
  await link(page, 'Gestionar: Redes de centros').click();
  await expect(link(phases, 'Ejecución')).toHaveAttribute('aria-current', 'true');
  await button(page, /^Otras \d+ tareas$/).click();
  await inspect(page, 'other-tasks');
  await link(page, /^Pagos pendientes · /).click();
  await expect(link(page, 'Pagos')).toHaveAttribute('aria-current', 'true');
});

test('a user with several roles switches between them', async ({ visit }) => {
  const page = await visit(`${portal.url}/users`);
  await signInAsSample(page, 'multirol');
  await expectPage(page, 'Usuarios');
  await choose(field(page, 'Actuar como'), 'Presentador');
  await expectPage(page, 'Acceso denegado');
  await inspect(page, 'denied');
  await openMenuItem(page, 'Proyectos');
  await expect(page.getByText('1 resultado', { exact: true })).toBeVisible();
  await page.reload();
  await expect(page.getByText('1 resultado', { exact: true })).toBeVisible();
});

test('a presentador reads the bases, is offered their draft, and sees a term run out', async ({
  visit,
}) => {
  const page = await visit(portal.url);
  await signInAsSample(page, 'presentador');
  await expect(link(page, /^Subsanar:/)).toBeVisible();
  await inspect(page, 'dashboard-teacher');
  await link(page, 'Ver las bases: Innovación aplicada en el aula y el taller').click();
  await expect(page.getByRole('dialog')).toContainText('Gastos subvencionables');
  await inspect(page, 'call-drawer');
  await link(page.getByRole('dialog'), 'Participar').click();
  await expect(link(page, 'Continuar el borrador')).toBeVisible();
  await expect(page.getByText('Admite hasta 8 proyectos por centro.')).toBeVisible();
  await inspect(page, 'new-project');

  await openMenuItem(page, 'Inicio');
  await button(page, 'Avanzar N días').click();
  await field(page, 'Días').fill('25');
  await confirm(page, 'Avanzar');
  await expect(
    page.getByRole('listitem').filter({ hasText: 'Subsanación pendiente' }),
  ).toContainText('Plazo terminado');
});

test('Swagger UI loads under the content security policy', async ({ visit }) => {
  const page = await visit(`${portal.url}/api/docs`);
  await page.getByText('Health, title and maintenance').click();
  await page.getByText('Answers 200 when the portal and its database are ready.').click();
  await button(page, 'Try it out').click();
  await button(page, 'Execute').click();
  await expect(page.locator('.live-responses-table .response .response-col_status')).toHaveText(
    '200',
  );
});
