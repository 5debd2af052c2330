import { expect } from '@playwright/test';
import { expectSaved } from './steps/apply';
import {
  button,
  field,
  inspect,
  link,
  portalForFile,
  signInAsSample,
  test,
} from './support/journey';

const portal = portalForFile(['--demo']);

test('nothing typed is lost to a cut line, an ended session, a reload or a second window', async ({
  visit,
}) => {
  const page = await visit(portal.url);
  await signInAsSample(page, 'presentador');
  await link(page, 'Continuar: Gemelo digital del taller de mecanizado').click();
  await button(page, 'Siguiente').click();
  const summary = field(page, 'Resumen');
  const stored = async () => {
    const project = await page.request.get(`/api/proyectos/${/\d+(?=\/edit)/.exec(page.url())}`);
    return (await project.json()).workingCopy.content.answers.resumen;
  };

  await test.step('the line drops and comes back', async () => {
    await page.context().setOffline(true);
    await summary.fill('Escrito sin conexión.');
    await expect(page.getByText('Tus últimos cambios siguen en este navegador.')).toBeVisible();
    await page.context().setOffline(false);
    await expectSaved(page);
    expect(await stored()).toBe('Escrito sin conexión.');
  });

  await test.step('the session ends', async () => {
    await page.request.post('/api/logout');
    await summary.fill('Escrito sin sesión.');
    await field(page.getByRole('dialog'), 'Contraseña').fill('demo-red-fp');
    await inspect(page, 'sign-in-again');
    await button(page, 'Continuar').click();
    await expectSaved(page);
    expect(await stored()).toBe('Escrito sin sesión.');
  });

  await test.step('the page is reloaded before a save gets through', async () => {
    await page.route('**/api/proyectos/*', (route) =>
      route.request().method() === 'PATCH' ? route.abort() : route.continue(),
    );
    await summary.fill('Escrito justo antes de cerrar.');
    page.once('dialog', (warning) => warning.accept());
    await page.reload();
    await expect(summary).toHaveValue('Escrito justo antes de cerrar.');
    await page.unrouteAll();
    await expectSaved(page);
    expect(await stored()).toBe('Escrito justo antes de cerrar.');
  });

  await test.step('another window changes the same field', async () => {
    const other = await visit(page.url());
    await signInAsSample(other, 'presentador');
    await field(other, 'Resumen').fill('Texto de la otra ventana.');
    await expectSaved(other);
    await summary.fill('Texto de esta ventana.');
    await expect(page.getByRole('dialog')).toContainText('Texto de la otra ventana.');
    await inspect(page, 'conflict');
    await button(page, 'Quedarme con lo mío').click();
    await expectSaved(page);
    expect(await stored()).toBe('Texto de esta ventana.');
  });
});
