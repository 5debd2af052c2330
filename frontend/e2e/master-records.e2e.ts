import fs from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { openAccountDialog } from './support/account';
import { canarianDay, typeDay } from './support/days';
import {
  button,
  choose,
  confirm,
  expectPage,
  field,
  fill,
  type Fixtures,
  inspect,
  link,
  openTab,
  portalForFile,
  test,
} from './support/journey';

const portal = portalForFile(['--demo']);

async function openRecords(visit: Fixtures['visit'], tab: string) {
  const page = await visit(`${portal.url}/master-records`, 'administrador');
  await openTab(page, tab);
  return { page, dialog: page.getByRole('dialog') };
}

function upload(page: Page, content: string | Buffer, name = 'datos.csv') {
  return page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

test('a directory is imported through the mapping, and its export comes back unchanged', async ({
  visit,
}) => {
  const { page, dialog } = await openRecords(visit, 'Centros');
  await button(page, 'Importar centros').click();
  await upload(page, 'PK\x03\x04', 'roto.xlsx');
  await expect(dialog.getByRole('alert')).toContainText('dañado o incompleto');

  const csv =
    'Directorio\n\nRef;Tipo;Rótulo;Localidad\n04000001;IES;Peñón;Adra\n04000002;IES;Peñón;Níjar\n;CIFP;Sin código;Vera';
  await upload(page, Buffer.from(csv, 'latin1'));
  await expect(dialog).toContainText('No se sabe qué columna tiene «Código»');
  for (const [label, header, sample] of [
    ['Código', 'Ref', '04000001'],
    ['Nombre', 'Tipo', 'IES · IES'],
    ['Nombre', 'Rótulo', 'IES Peñón'],
  ]) {
    await choose(field(dialog, label), header);
    await expect(dialog).toContainText(sample);
    await dialog.getByText('Comprueba de qué columna').click();
    await expect(page.locator('.ant-select-dropdown:visible')).toHaveCount(0);
  }
  await expect(dialog).toContainText('Fila 6: Falta el código.');
  await expect(button(dialog, 'Importar 2 centros')).toBeDisabled();
  await field(dialog, 'Omitir esas filas e importar las demás').check();
  await dialog.getByText('Ver lo que se va a guardar').click();
  await inspect(page, 'records-import');
  await confirm(page, 'Importar 2 centros');
  await inspect(page, 'records-centers');
  await field(page, 'Buscar centros').fill('penon');
  await expect(page.getByText('2 resultados')).toBeVisible();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    link(page, 'Exportar a Excel').click(),
  ]);
  expect(download.suggestedFilename()).toBe('Centros.xlsx');
  await button(page, 'Importar centros').click();
  await upload(page, fs.readFileSync(await download.path()), 'Centros.xlsx');
  await expect(button(dialog, 'No hay nada que importar')).toBeDisabled();
  await expect(dialog.getByRole('alert')).toHaveCount(0);
});

test('a centre in use is deactivated, and keeps its name where it was chosen', async ({
  visit,
}) => {
  const { page, dialog } = await openRecords(visit, 'Centros');
  await button(page, 'Nuevo centro').click();
  await fill(dialog, { Código: 'sin cifras', Nombre: 'CIFP La Atalaya' });
  await button(dialog, 'Guardar').click();
  await expect(dialog).toContainText('con una cifra al menos');
  await inspect(page, 'records-center');
  await fill(dialog, { Código: '05000001' });
  await confirm(page, 'Guardar');

  const center = field(dialog, /^Centro/);
  await openAccountDialog(page, 'Editar Perfil');
  await choose(center, 'CIFP La Atalaya', 'atalaya');
  await confirm(page, 'Guardar');
  await field(page, 'Buscar centros').fill('atalaya');
  await expect(page.getByText('1 resultado', { exact: true })).toBeVisible();
  await test.step('a row’s dialog keeps what was typed when the screen turns', async () => {
    await button(page, /^Editar: CIFP La Atalaya/).click();
    await field(dialog, 'Municipio (opcional)').fill('Santa Brígida');
    await inspect(page, 'records-row-dialog');
    await expect(field(dialog, 'Municipio (opcional)')).toHaveValue('Santa Brígida');
    await confirm(page, 'Guardar');
  });
  await button(page, /^Desactivar: CIFP La Atalaya/).click();
  await confirm(page, 'Desactivar');
  await expect(page.getByRole('row', { name: /Atalaya/ })).toContainText('De baja');

  await openAccountDialog(page, 'Editar Perfil');
  await expect(dialog).toContainText('CIFP La Atalaya (de baja)');
  await center.fill('atalaya');
  await expect(page.locator('.ant-select-dropdown:visible')).toHaveText('Ningún centro coincide.');
  await page.reload();
  await button(page, /^Reactivar: CIFP La Atalaya/).click();
  await expect(button(page, /^Desactivar: CIFP La Atalaya/)).toBeVisible();
});

test('a town gets its calendar, with the holidays of its island and its own', async ({ visit }) => {
  const { page, dialog } = await openRecords(visit, 'Calendarios');
  await button(page, 'Nuevo calendario').click();
  await fill(dialog, { Nombre: 'Arona' });
  await choose(field(dialog, 'Depende de'), 'Tenerife', 'tener');
  await confirm(page, 'Guardar');
  await expect(page.getByText('Suma sus festivos a los de Canarias y Tenerife.')).toBeVisible();
  await expect(page.getByText('Años cargados: 2025, 2026 y 2027')).toBeVisible();

  await button(page, 'Añadir festivo').click();
  await fill(dialog, { Fecha: '05/10/2026', Nombre: 'Cristo de la Salud' });
  await confirm(page, 'Guardar');
  await expect(page.getByRole('row', { name: /Cristo/ })).toContainText('5 de octubre de 2026');
  await expect(page.getByRole('row', { name: /Candelaria/ })).toContainText('De Tenerife');

  await button(page, 'Importar festivos').click();
  await upload(page, 'Fecha,Festividad\n17/02/2026,Martes de Carnaval');
  await expect(dialog).toContainText('No se sabe qué columna tiene «Calendario»');
  await choose(field(dialog, 'Calendario de las filas que no traigan uno'), 'Arona', 'arona');
  await confirm(page, 'Importar 1 festivo');
  await expect(button(page, 'Editar: Martes de Carnaval')).toBeVisible();
  await inspect(page, 'records-calendars');

  await button(page, 'Eliminar: Arona').click();
  await expect(dialog).toContainText('con 2 festivos');
  await confirm(page, 'Eliminar');
  await expect(link(page, 'Arona')).toBeHidden();
});

test('a change of calendar shows the terms that it moves, and a mistaken one is undone', async ({
  visit,
}) => {
  const { page, dialog } = await openRecords(visit, 'Calendarios');
  const moves = dialog.getByRole('list', { name: 'Plazos que se mueven' });
  await button(page, 'Añadir festivo').click();
  // Tomorrow may be a day off already.
  for (let ahead = 1; ahead < 7; ahead++) {
    // Until this day's reply arrives, the dialog may still show the previous day's.
    const reply = page.waitForResponse(new RegExp(`/term-moves.*${canarianDay(ahead)}`));
    await typeDay(page, 'Fecha', ahead);
    if ((await (await reply).json()).total > 0) break;
  }
  await expect(moves).toContainText(/Para subsanar: pasa del \d+ de .* al \d+ de/);
  await inspect(page, 'records-holiday-moves');
  await button(dialog, 'Cancelar').click();

  await button(page, 'Importar festivos').click();
  const event = (lines: string) =>
    `BEGIN:VEVENT\nDTSTART;VALUE=DATE:${canarianDay(1).replaceAll('-', '')}\n${lines}\nEND:VEVENT\n`;
  const events =
    event('DURATION:P14D\nSUMMARY:Vacaciones escolares') +
    event('SUMMARY:Puente\nSTATUS:CANCELLED');
  await upload(page, `BEGIN:VCALENDAR\n${events}END:VCALENDAR`, 'curso.ics');
  await expect(dialog).toContainText('Elige a qué calendario van los días');
  await choose(field(dialog, 'Calendario de las filas que no traigan uno'), 'Canarias', 'canarias');
  await dialog.getByText('1 fila no se importa').click();
  await expect(dialog).toContainText('«Puente» está cancelado.');
  await expect(moves).toContainText('Para subsanar');
  await inspect(page, 'records-import-moves');
  await confirm(page, 'Importar 14 festivos');

  await button(page, 'Deshacer: Importación de 14 festivos en Canarias').click();
  await expect(moves).toContainText('Para subsanar');
  await inspect(page, 'records-undo');
  await confirm(page, 'Deshacer');
  await expect(page.getByRole('listitem').filter({ hasText: '14 festivos' })).toContainText(
    'Deshecho',
  );
  await expect(page.getByText('Vacaciones escolares')).toHaveCount(0);
  await inspect(page, 'records-calendar-changes');
});

test('families and reasons are edited, added and deleted', async ({ visit }) => {
  const { page, dialog } = await openRecords(visit, 'Familias');
  await button(page, 'Editar: Agraria').click();
  await fill(dialog, { Código: 'agr' });
  await confirm(page, 'Guardar');
  await expect(page.getByRole('row', { name: /Agraria/ })).toContainText('AGR');
  await inspect(page, 'records-families');

  await openTab(page, 'Motivos');
  await button(page, 'Nuevo motivo').click();
  await field(dialog, 'Exclusión').check();
  await fill(dialog, {
    Código: 'E07',
    Título: 'Sin visto bueno',
    Texto: 'Falta el de la dirección.',
  });
  await inspect(page, 'records-reason');
  await confirm(page, 'Guardar');
  await expect(button(page, 'Editar: Sin visto bueno')).toBeVisible();
  await inspect(page, 'records-reasons');
  await button(page, 'Eliminar: Sin visto bueno').click();
  await confirm(page, 'Eliminar');
  await expect(button(page, 'Editar: Sin visto bueno')).toBeHidden();
});

test('a coordinador imports people below their role, and gets links that work', async ({
  visit,
}) => {
  const page = await visit(`${portal.url}/users`, 'coordinador');
  const dialog = page.getByRole('dialog');
  await expectPage(page, 'Usuarios');
  await button(page, 'Importar usuarios').click();
  await choose(field(dialog, 'Rol de las personas nuevas que no traigan uno'), 'Presentador');
  await inspect(page, 'users-import-start');
  await upload(
    page,
    'Nombre;Apellidos;Correo;Rol\nIria;Sosa;iria@example.org;\nYeray;Gil;yeray@example.org;Evaluador\nEva;Paz;eva@example.org;Administradora',
  );
  await expect(dialog).toContainText('Fila 4: Solo un administrador');
  await field(dialog, 'Omitir esas filas e importar las demás').check();
  await button(dialog, 'Importar 2 usuarios').click();
  const links = await field(page, 'Enlaces de invitación').inputValue();
  await inspect(page, 'users-import-links');
  const invited = await visit(/^iria@example.org\t(.*)$/m.exec(links)![1]);
  await expect(invited.getByRole('main')).toContainText('Iria');

  await test.step('and gives several a role at once, on a phone too', async () => {
    await page.goto('/users?q=iria@example');
    await page.setViewportSize({ width: 360, height: 740 });
    await field(page.locator('.card-tick-all'), 'Seleccionar toda la página').check();
    await inspect(page, 'users-selected');
    await button(page, 'Dar un rol').click();
    await choose(field(dialog, 'Rol'), 'Corrector');
    await button(dialog, 'Dar el rol').click();
    await expect(page.getByRole('row', { name: /Iria Sosa/ })).toContainText(
      /Presentador.*Corrector|Corrector.*Presentador/,
    );
  });
});
