import { expect, type Page } from '@playwright/test';
import { PDF } from '../steps/apply';
import { addField, openPart, startBlankType } from '../support/builder';
import {
  button,
  choose,
  expectPage,
  field,
  fill,
  group,
  inspect,
  link,
  openMenuItem,
} from '../support/journey';

export const PRACTICE_CONVOCATORIA = 'Convocatoria de prácticas';
export const TYPE = 'Estancias en empresa';

export const pdfNamed = (name: string) => ({ name, mimeType: 'application/pdf', buffer: PDF });

export async function openConvocatoriaSetUp(page: Page, title: string) {
  await openMenuItem(page, 'Convocatorias');
  await link(page, `Configurar: ${title}`).click();
  await expectPage(page, title);
}

export async function buildForm(page: Page) {
  const preview = page.getByRole('region', { name: 'Vista previa' });
  await openConvocatoriaSetUp(page, PRACTICE_CONVOCATORIA);
  await startBlankType(page, TYPE, '6.000');
  await inspect(page, 'builder-general');

  await openPart(page, 'Formulario');
  await field(page, 'Título de la sección').fill('La estancia');
  await fill(group(page, 'Campo 1'), { Pregunta: 'Motivación', 'Máximo de caracteres': '300' });
  await addField(page, '¿Hay viajes?', 'Sí o no');
  const table = await addField(page, 'Viajes previstos', 'Tabla');
  await field(table, 'Nombre de la columna').fill('Destino');
  await button(table, 'Añadir columna').click();
  await choose(field(group(table, 'Columna 2'), 'Tipo de columna'), 'Importe');
  await choose(field(table, 'El campo se muestra'), '¿Hay viajes?');

  await expect(button(preview, 'Añadir fila')).toBeHidden();
  await field(preview, 'Sí').check();
  await button(preview, 'Añadir fila').click();
  await expect(field(preview, 'Destino')).toBeFocused();
  await field(preview, 'Motivación').fill('a'.repeat(301));
  await expect(preview.getByText('Tiene 301 caracteres y el máximo es 300.')).toBeVisible();
  await inspect(page, 'builder-form');
  await addField(page, 'Observaciones', 'Texto corto');

  await openPart(page, 'Equipo y socios');
  await field(page, 'Mínimo de empresas').fill('1');
  await button(page, 'Añadir función').click();
  await fill(page, { 'Nombre de la función': 'Tutoría', 'Horas lectivas': '2' });
  await openPart(page, 'Presupuesto');
  await fill(page, { 'Nombre de la partida': 'Equipamiento', 'Tope en euros': '5000' });
  await openPart(page, 'Documentos');
  await button(page, 'Añadir documento').click();
  await field(page, 'Nombre del documento').fill('Convenio');
  await field(page, 'Uno por cada socio').check();
  await group(page, 'Documento 1')
    .locator('input[type=file]')
    .setInputFiles(pdfNamed('modelo.pdf'));
  await expect(link(preview, /Plantilla de «Convenio»/)).toBeVisible();
  await inspect(page, 'builder-documents');

  // The second column has no name yet: the summary leads to it, in another part of the builder.
  await button(page, 'Guardar modalidad').click();
  await button(page, 'Formulario, sección 1, campo 3, columna 2').click();
  await expect(field(group(page, 'Columna 2'), 'Nombre de la columna')).toBeFocused();
  await page.keyboard.type('Coste');
  await button(page, 'Guardar modalidad').click();
  await expect(page.getByText('4 campos · 1 partida · 1 documento')).toBeVisible();
}

export async function removeLastField(page: Page) {
  await link(page, `Editar ${TYPE}`).click();
  await openPart(page, 'Formulario');
  await button(page, 'Quitar campo 4').click();
  await button(page, 'Guardar modalidad').click();
  await expect(page.getByText('3 campos · 1 partida')).toBeVisible();
}
