import { expect, type Page } from '@playwright/test';
import { button, expectPage, field, link, portalForFile, test } from './support/journey';
import { activate, typeInto } from './support/keyboard';

const portal = portalForFile(['--demo']);

async function signIn(page: Page, username: string) {
  await typeInto(field(page, 'Usuario'), username);
  await typeInto(field(page, 'Contraseña'), 'demo-red-fp');
  await page.keyboard.press('Enter');
  await expectPage(page, /^Hola/);
}

test('a presentador submits and corrects with the keyboard alone', async ({ visit }) => {
  const page = await visit(portal.url);
  await signIn(page, 'presentador');
  await activate(link(page, 'Continuar: Gemelo digital del taller de mecanizado'));
  await activate(button(page, 'Siguiente'));
  await typeInto(field(page, 'Resumen'), 'Sin tocar el ratón.');
  await activate(button(page, /Revisar y presentar/));
  await expect(page.getByText('Sin tocar el ratón.')).toBeVisible();
  await activate(button(page, 'Presentar solicitud'));
  await expectPage(page, 'Solicitud presentada');

  await page.goto('/');
  await activate(link(page, /^Subsanar:/));
  await typeInto(field(page, 'Objetivos e indicadores'), 'Tres módulos en marzo.');
  await activate(button(page, 'Enviar la subsanación'));
  await activate(button(page.getByRole('dialog'), 'Enviar'));
  await expect(link(page, 'Justificante')).toBeVisible();
});

test('an evaluador scores with the keyboard alone', async ({ visit }) => {
  const page = await visit(portal.url);
  await signIn(page, 'evaluador');
  await activate(link(page, /^Evaluar:/).first());
  await activate(button(page, 'No tengo conflicto: abrir el proyecto'));
  const scores = { Relevancia: '26', Diseño: '24,5', Asociación: '16', Impacto: '17' };
  for (const [criterion, points] of Object.entries(scores))
    await typeInto(field(page, criterion), points);
  await expect(page.getByText('Total: 83,50 de 100')).toBeVisible();
  await activate(button(page, 'Enviar evaluación'));
  await activate(button(page.getByRole('dialog'), 'Enviar'));
  await expect(page.getByText('Enviada', { exact: true })).toBeVisible();
});
