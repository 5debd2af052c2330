import { fileURLToPath } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { addField, openPart, startBlankType } from '../support/builder';
import { typeDay } from '../support/days';
import {
  button,
  confirm,
  expectPage,
  field,
  fill,
  group,
  inspect,
  link,
  openMenuItem,
} from '../support/journey';

export const CONVOCATORIA = 'Innovación en FP 2027';

const PASSWORD = 'tres lagartos al sol';
const DIRECTORY = fileURLToPath(new URL('../support/centros.csv', import.meta.url));

export async function chooseCredentials(page: Page, username: string) {
  await fill(page, { Usuario: username, Contraseña: PASSWORD, 'Repite la contraseña': PASSWORD });
}

export async function createAdministrador(page: Page) {
  await expectPage(page, 'Crea el primer administrador');
  await fill(page, { Nombre: 'Admin', Apellidos: 'de Prueba', 'Correo electrónico': 'admin' });
  await chooseCredentials(page, 'admin');
  await button(page, 'Crear la cuenta').click();
  await expect(page.getByText('Email inválido', { exact: true })).toBeVisible();
  await inspect(page, 'install');
  await field(page, 'Correo electrónico').fill('admin@example.org');
  await expect(page.getByText('Email inválido', { exact: true })).toBeHidden();
  await button(page, 'Crear la cuenta').click();
  await expectPage(page, 'Hola, Admin');
  await inspect(page, 'dashboard-empty');
}

export async function importCenters(page: Page) {
  await link(page, 'Importar: Importa el directorio de centros').click();
  await button(page, 'Importar centros').click();
  await page.locator('input[type=file]').setInputFiles(DIRECTORY);
  await expect(button(page, 'Importar 3 centros')).toBeEnabled();
  await inspect(page, 'import');
  await confirm(page, 'Importar 3 centros');
  await expect(page.getByText('3 resultados')).toBeVisible();
  await field(page, 'Buscar centros').fill('ies joaquin');
  await expect(page.getByText('1 resultado', { exact: true })).toBeVisible();
}

/** Returns the one-use link. */
export async function invite(page: Page, name: string, role: string) {
  await openMenuItem(page, 'Usuarios');
  await button(page, 'Invitar').click();
  const dialog = page.getByRole('dialog');
  await fill(dialog, {
    Nombre: name,
    Apellidos: 'de Prueba',
    'Correo electrónico': `${name}@example.org`,
  });
  await field(dialog, role).check();
  if (role === 'Coordinador') await inspect(page, 'invite');
  await button(dialog, 'Crear la invitación').click();
  const url = await field(page, 'Enlace de invitación').inputValue();
  await confirm(page, 'Hecho');
  return url;
}

export async function createConvocatoria(page: Page) {
  await openMenuItem(page, 'Convocatorias');
  await link(page, 'Nueva convocatoria').click();
  await field(page, 'Título').fill(CONVOCATORIA);
  await typeDay(page, 'Primer día', -1);
  await typeDay(page, 'Último día', 30);
  await fill(page, { Crédito: '10.000', Bases: 'Financiar proyectos de centro.' });
  await inspect(page, 'new-call');
  await button(page, 'Guardar y continuar').click();
  await expectPage(page, CONVOCATORIA);
  await expect(button(page, 'Publicar')).toBeDisabled();
  await expect(button(page, 'Publicar')).toHaveAccessibleDescription(/Añade una modalidad/);
  await inspect(page, 'call-draft');
}

export async function addProjectType(page: Page) {
  await startBlankType(page, 'Proyectos de centro', '9000');
  await openPart(page, 'Formulario');
  await field(page, 'Título de la sección').fill('Descripción');
  await fill(group(page, 'Campo 1'), { Pregunta: 'Resumen', 'Máximo de caracteres': '500' });
  await addField(page, 'Alumnado', 'Número');
  await fill(await addField(page, 'Línea', 'Una opción entre varias'), {
    'Texto de la opción 1': 'Digitalización',
    'Texto de la opción 2': 'Sostenibilidad',
  });
  await addField(page, 'Memoria', 'Archivo');
  await openPart(page, 'Presupuesto');
  await fill(group(page, 'Partida 1'), {
    'Nombre de la partida': 'Equipamiento',
    'Tope en euros': '7.000,00',
  });
  await button(page, 'Añadir partida').click();
  await fill(group(page, 'Partida 2'), {
    'Nombre de la partida': 'Viajes',
    'Tope en porcentaje': '20',
  });
  await inspect(page, 'project-type');
  await button(page, 'Guardar modalidad').click();
  await expect(page.getByText('4 campos · 2 partidas')).toBeVisible();
}
