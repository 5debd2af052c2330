import { expect, type Page } from '@playwright/test';
import { canarianDay } from '../support/days';
import {
  button,
  confirm,
  expectPage,
  field,
  fill,
  inspect,
  link,
  openMenuItem,
} from '../support/journey';
import { SUMMARY } from './apply';

const ADDED = 'La meta es ahorrar un 15 %.';

export async function openProject(page: Page, title: string) {
  await openMenuItem(page, 'Proyectos');
  await link(page, title).click();
  await expectPage(page, title);
}

/** Counted here from the published holidays, apart from the portal's own arithmetic. */
async function tenthWorkingDay(page: Page) {
  const calendars = await (await page.request.get('/api/calendars')).json();
  const holidays: string[] = calendars
    .find(({ name }) => name === 'Canarias')
    .holidays.map(({ day }) => day);
  const fixed = /-(01-01|01-06|05-01|08-15|10-12|11-01|12-06|12-08|12-25)$/;
  const isLoaded = (day: string) => holidays.some((known) => known.startsWith(day.slice(0, 4)));
  const workingDays = Array.from({ length: 30 }, (_, index) => canarianDay(index + 1)).filter(
    (day) =>
      new Date(day).getUTCDay() % 6 !== 0 &&
      !(isLoaded(day) ? holidays.includes(day) : fixed.test(day)),
  );
  return new Date(workingDays[9]).toLocaleDateString('es', { dateStyle: 'long', timeZone: 'UTC' });
}

export async function requestCorrection(page: Page) {
  await link(page, 'Pedir subsanación').click();
  await button(page, 'Marcar para subsanar: Resumen').click();
  await field(page, 'Qué hay que corregir en «Resumen»').fill('Falta la meta de ahorro.');
  const decision = page.getByRole('region', { name: 'Decisión' });
  await expect(decision).toContainText('Como muy tarde');
  await inspect(page, 'request');
  await button(page, 'Enviar la petición').click();
  await expect(button(page, 'Admitir')).toBeDisabled();
  await expect(button(page, 'Admitir')).toHaveAccessibleDescription(/subsanación abierta/);
  await inspect(page, 'project-in-correction');
}

export async function answerCorrection(page: Page, title: string) {
  await openMenuItem(page, 'Inicio');
  await link(page, `Subsanar: ${title}`).click();
  await expect(page.getByText('Falta la meta de ahorro.')).toBeVisible();
  // Opening the request today is what starts its term.
  await expect(page.getByRole('main')).toContainText('Quedan 10 días hábiles');
  await expect(page.getByRole('main')).toContainText(
    `${await tenthWorkingDay(page)}, 23:59 (hora canaria)`,
  );
  await expect(page.getByRole('main').getByRole('textbox')).toHaveCount(1);
  await field(page, 'Resumen').fill(`${SUMMARY} ${ADDED}`);
  await inspect(page, 'answer');
  await button(page, 'Enviar la subsanación').click();
  await confirm(page, 'Enviar');
  await expect(
    page.getByText('La respuesta está registrada y pendiente de verificar.'),
  ).toBeVisible();
}

export async function verifyCorrection(page: Page) {
  await openMenuItem(page, 'Subsanaciones');
  await link(page, 'Verificar').click();
  await expect(page.locator('ins')).toContainText('La meta es ahorrar un 15 %');
  await field(page, 'Aceptar').check();
  await inspect(page, 'verify');
  await button(page, 'Confirmar la verificación').click();
  await expect(page.getByText('Versión 2 en vigor')).toBeVisible();
  await expect(page.getByText(`${SUMMARY} ${ADDED}`)).toBeVisible();
}

export async function admitAndAssign(page: Page, evaluators: string[]) {
  await button(page, 'Admitir').click();
  await confirm(page, 'Admitir');
  await button(page, 'Asignar evaluadores').click();
  for (const name of evaluators) await page.getByRole('checkbox', { name }).check();
  await inspect(page, 'assign');
  await confirm(page, 'Asignar');
}

export function openAssigned(page: Page) {
  return button(page, 'No tengo conflicto: abrir el proyecto').click();
}

export async function score(
  page: Page,
  [Relevancia, Diseño, Asociación, Impacto]: string[],
  total: string,
) {
  await fill(page, { Relevancia, Diseño, Asociación, Impacto });
  await expect(page.getByText(`Total: ${total} de 100`)).toBeVisible();
  await button(page, 'Enviar evaluación').click();
  await confirm(page, 'Enviar');
  await expect(page.getByText('Enviada', { exact: true })).toBeVisible();
}
