import { expect, type Page } from '@playwright/test';
import { button, choose, expectPage, field, fill, inspect, link } from '../support/journey';
import { CONVOCATORIA } from './set-up';

export const SUMMARY = 'Mediremos el consumo del taller con sensores.';
export const PDF = Buffer.from(
  '%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\ntrailer\n<< /Root 1 0 R >>\n%%EOF\n',
);

/** It waits for the step, which scrolls the page as it takes the focus. */
export async function next(page: Page) {
  const heading = page.locator('.editor h2[tabindex]');
  const left = await heading.innerText();
  await button(page, 'Siguiente').click();
  await expect(heading).not.toHaveText(left);
  await expect(heading).toBeFocused();
  await expect(page.getByRole('status', { name: 'Cargando' })).toHaveCount(0);
}

export function expectSaved(page: Page) {
  return expect(page.getByText(/^Guardado (ahora|hace)/)).toBeVisible();
}

async function startProject(page: Page, title: string) {
  await link(page, `Participar: ${CONVOCATORIA}`).click();
  await button(page, 'Empezar').dblclick();
  await field(page, 'Título').fill(title);
  expect((await (await page.request.get('/api/proyectos')).json()).total).toBe(1);
  await choose(field(page, 'Centro coordinador'), 'IES JOAQUÍN', 'ies joaquin');
  await choose(field(page, 'Familias profesionales'), 'Energía y Agua', 'energia');
  await page.keyboard.press('Escape');
  await expectSaved(page);
}

async function describeProject(page: Page) {
  await fill(page, { Resumen: SUMMARY, Alumnado: '24' });
  await field(page, 'Sostenibilidad').check();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'Memoria año Ñ (1).pdf', mimeType: 'application/pdf', buffer: PDF });
  await expect(link(page, /Memoria año Ñ \(1\)\.pdf/)).toBeVisible();
  await expectSaved(page);
}

export async function addExpense(page: Page, price: string) {
  const section = page.getByRole('group', { name: 'Equipamiento' });
  await button(section, 'Añadir gasto').click();
  await fill(section, { Concepto: 'Sensores', Unidades: '2' });
  await section.getByLabel('Precio unitario').fill(price);
  await section.getByLabel('Impuesto').fill('7');
}

export async function submit(page: Page, registryNumber: number) {
  await button(page, 'Presentar solicitud').click();
  await expectPage(page, 'Solicitud presentada');
  await expect(page.getByText(`Tu número de registro es el ${registryNumber}`)).toBeVisible();
}

/** With a reload half way, an early attempt to submit and a budget over its cap. */
export async function applyWithMistakes(page: Page, title: string) {
  await startProject(page, title);
  await page.reload();
  await expect(field(page, 'Título')).toHaveValue(title);
  await inspect(page, 'editor-general');

  await button(page, /Revisar y presentar/).click();
  await button(page, 'Presentar solicitud').click();
  await expect(page.getByRole('main').getByText(/Antes de enviar, revisa «Resumen»/)).toBeVisible();
  await inspect(page, 'editor-review-incomplete');
  await button(page, 'Resumen').click();
  await expect(field(page, 'Resumen')).toBeFocused();
  await describeProject(page);
  await inspect(page, 'editor-section');

  await next(page);
  await next(page);
  await addExpense(page, '4.000');
  await expect(page.getByText('Suma 8.560,00 € y el máximo es 7.000,00 €.')).toBeVisible();
  await inspect(page, 'editor-budget');
  await page.getByLabel('Precio unitario').fill('3000,5');
  await expect(page.getByText('Total solicitado 6.421,07 €')).toBeVisible();
  await next(page);
  await submit(page, 1);
  await inspect(page, 'confirmation');
}

export async function applyPlainly(page: Page, title: string) {
  await startProject(page, title);
  await next(page);
  await describeProject(page);
  await next(page);
  await next(page);
  await addExpense(page, '2500');
  await next(page);
  await submit(page, 2);
}
