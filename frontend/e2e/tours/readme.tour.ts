// Takes the README's pictures, from the sample data.
import { fileURLToPath } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { expectSaved } from '../steps/apply';
import { openAssigned } from '../steps/review';
import { button, fill, link, portalForFile, signInAsSample, test } from '../support/journey';

const portal = portalForFile(['--demo']);

async function picture(page: Page, name: string) {
  await expect(page.locator('.toast, [aria-label=Cargando]')).toHaveCount(0);
  await page.mouse.move(600, 0);
  await page.screenshot({
    path: fileURLToPath(new URL(`../../../docs/screenshots/${name}.png`, import.meta.url)),
    style: '[aria-label="Modo de demostración"] { display: none }',
  });
}

test('the pictures of the README', async ({ visit }) => {
  const as = async (username: string) => {
    const page = await visit(portal.url);
    await page.setViewportSize({ width: 1366, height: 940 });
    await signInAsSample(page, username);
    return page;
  };

  const teacher = await as('presentador');
  await button(teacher, 'Cerrar Subsanaciones pendientes').click();
  await expect(link(teacher, /^Subsanar:/)).toBeVisible();
  await picture(teacher, 'dashboard');
  await link(teacher, 'Continuar: Gemelo digital del taller de mecanizado').click();
  await button(teacher, /Presupuesto/).click();
  await expect(teacher.getByText('Total solicitado')).toBeVisible();
  await picture(teacher, 'application');

  const evaluator = await as('evaluador');
  await link(evaluator, /^Evaluar:/)
    .first()
    .click();
  await openAssigned(evaluator);
  await fill(evaluator, {
    Relevancia: '26,5',
    'Comentario sobre Relevancia': 'Responde a una necesidad real del entorno.',
  });
  await expectSaved(evaluator);
  await picture(evaluator, 'scoring');

  const coordinator = await as('coordinador');
  await coordinator.goto('/convocatorias/1/gestion?vista=clasificacion');
  await expect(coordinator.getByText('En reserva', { exact: true }).first()).toBeVisible();
  await picture(coordinator, 'ranking');
});
