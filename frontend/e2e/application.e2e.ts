import { createHash } from 'node:crypto';
import { expect, type Page, type Route } from '@playwright/test';
import { extractText } from 'unpdf';
import {
  buildForm,
  pdfNamed,
  PRACTICE_CONVOCATORIA,
  removeLastField,
  TYPE,
} from './application/build-form';
import {
  disownTeam,
  fileOnBehalf,
  runConvocatoriaLife,
  tryForm,
  workTheList,
} from './application/run-convocatoria';
import { addExpense, expectSaved, PDF, submit, next } from './steps/apply';
import {
  button,
  choose,
  confirm,
  expectPage,
  field,
  fill,
  group,
  inspect,
  link,
  openMenuItem,
  openTab,
  portalForFile,
  test,
} from './support/journey';

const TITLE = 'Estancias en Łódź y Brașov';
const portal = portalForFile(['--demo']);

async function textOfPdf(page: Page, name: string) {
  const reply = await page.request.get((await link(page, name).getAttribute('href'))!);
  return (await extractText(new Uint8Array(await reply.body()), { mergePages: true })).text;
}

test('a form is built, filled in against the odds, submitted and verified', async ({ visit }) => {
  const admin = await visit(portal.url, 'administrador');
  await test.step('the administrador builds a form with a condition and a table', () =>
    buildForm(admin));

  const page = await visit(portal.url, 'presentador2');
  await link(page, `Participar: ${PRACTICE_CONVOCATORIA}`).click();
  await button(group(page, TYPE), 'Empezar').click();
  await field(page, 'Título').fill(TITLE);
  await choose(field(page, 'Familias profesionales'), 'Energía y Agua', 'energia');
  await page.keyboard.press('Escape');
  await next(page);
  await expectSaved(page);

  await test.step('the condition and the table work with no connection', async () => {
    await page.context().setOffline(true);
    await fill(page, { Motivación: 'Aprender en la empresa.', Observaciones: 'Preferimos mayo.' });
    await expect(button(page, 'Añadir fila')).toBeHidden();
    await field(page, 'Sí').check();
    await button(page, 'Añadir fila').click();
    await fill(group(page, 'Fila 1'), { Destino: 'Łódź', Coste: '1.234,50 €' });
    await expect(page.getByText('Tus últimos cambios siguen en este navegador.')).toBeVisible();
    await page.context().setOffline(false);
    await expectSaved(page);
  });

  await test.step('the session ends in the middle of a row', async () => {
    await button(page, 'Añadir fila').click();
    await expectSaved(page);
    await page.request.post('/api/logout');
    await fill(group(page, 'Fila 2'), { Destino: 'Brașov', Coste: '1234.5' });
    await field(page.getByRole('dialog'), 'Contraseña').fill('demo-red-fp');
    await confirm(page, 'Continuar');
    await expectSaved(page);

    await button(page, 'Quitar fila 1').click();
    await expectSaved(page);
    await button(page, 'Recuperar lo que acabas de quitar').click();
    await expectSaved(page);
    await page.reload();
    await expect(field(group(page, 'Fila 1'), 'Destino')).toHaveValue('Łódź');
    for (const row of ['Fila 1', 'Fila 2'])
      await expect(field(group(page, row), 'Coste')).toHaveValue('1.234,50');
    await inspect(page, 'form-table');
  });

  await test.step('the form changes under the draft, which says so and keeps the text', async () => {
    await removeLastField(admin);
    await field(page, 'Motivación').fill('Aprender en la empresa, y traerlo al aula.');
    const changes = page.getByRole('region', { name: 'Cambios en el formulario' });
    await expect(changes).toContainText('Ya no se pide: «Observaciones»Preferimos mayo.');
    await inspect(page, 'form-changed');
    await button(changes, /^Entendido/).click();
    await expect(changes).toBeHidden();
  });

  await test.step('«Mi solicitud» leads to what is missing', async () => {
    await button(page, 'Mi solicitud').click();
    await inspect(page, 'widget');
    await link(
      page.getByRole('region', { name: 'Mi solicitud' }),
      'Centros y empresas socios',
    ).click();
    await expect(page.getByText('La modalidad pide al menos 1 empresa.')).toBeVisible();
    await button(page, 'Añadir empresa').click();
    await fill(group(page, 'Empresa 1'), {
      Nombre: 'Frío Atlántico',
      'CIF (opcional)': 'B12345670',
    });
    await expect(group(page, 'Empresa 1')).toHaveAccessibleDescription(
      '«B12345670» no es un NIF, NIE o CIF válido.',
    );
    await field(page, 'CIF (opcional)').fill('B12345674');
    await button(page, 'Añadirme').click();
    await choose(field(page, 'Función'), 'Tutoría');

    await button(page, 'Invitar a redactar').click();
    await fill(page.getByRole('dialog'), {
      'Correo electrónico': 'colega@example.org',
      Nombre: 'Colega',
      Apellidos: 'de Prueba',
    });
    await button(page.getByRole('dialog'), 'Invitar').click();
    await expect(field(page, 'Enlace de invitación')).toHaveValue(/\/register\?token=/);
    await confirm(page, 'Hecho');
    await inspect(page, 'form-people');
  });

  await test.step('an upload that fails is tried again, and shows its progress', async () => {
    await next(page);
    await addExpense(page, '1000');
    await next(page);
    await page.route('**/files', (route) => route.abort(), { times: 1 });
    await page.locator('input[type=file]').setInputFiles(pdfNamed('Convenio año Ñ (1).pdf'));
    await expect(button(page, 'Reintentar la subida')).toBeVisible();

    const held = new Promise<Route>(
      (resolve) => void page.route('**/files', resolve, { times: 1 }),
    );
    await button(page, 'Reintentar la subida').click();
    await expect(page.getByRole('progressbar')).toBeVisible();
    await inspect(page, 'form-upload');
    await next(page);
    await expect(button(page, /Subiendo archivos…/)).toBeVisible();
    await (await held).continue();
    await expect(link(page, /Convenio año Ñ \(1\)\.pdf/)).toBeVisible();
  });

  await test.step('the receipt’s code checks out for anyone', async () => {
    await inspect(page, 'form-review');
    await submit(page, 1);
    const digest = await page.locator('.digest').innerText();
    const receipt = await textOfPdf(page, 'Descargar el justificante');
    for (const text of [
      TITLE,
      digest,
      'hora canaria',
      createHash('sha256').update(PDF).digest('hex'),
    ])
      expect(receipt).toContain(text);
    expect(await textOfPdf(page, 'Solicitud en PDF')).toMatch(
      /Destino Coste\n.*\nBrașov 1\.234,50/,
    );

    const stranger = await visit(`${portal.url}/verificar/0000`);
    await expect(
      stranger.getByText('No se ha encontrado ningún documento con ese código.'),
    ).toBeVisible();
    await field(stranger, 'Código de verificación').fill(
      /verificación: ([\w-]{39})/.exec(receipt)![1],
    );
    await button(stranger, 'Comprobar').click();
    await expectPage(stranger, 'Documento auténtico');
    await expect(stranger.getByRole('main')).toContainText('Justificante de presentación');
    await expect(stranger.getByRole('main')).toContainText(digest);
    await expect(stranger.getByRole('main')).not.toContainText(/Jonay|Estancias/);
    await inspect(stranger, 'verify-receipt');
  });

  await test.step('a newer version keeps the number, and the project can be withdrawn and reused', async () => {
    await link(page, 'Ver el proyecto').click();
    await link(page, 'Modificar la solicitud').click();
    await field(page, 'Título').fill('Estancias en Europa');
    await button(page, /Revisar y presentar/).click();
    await submit(page, 1);
    await link(page, 'Ver el proyecto').click();
    await inspect(page, 'project');
    await openTab(page, 'Versiones');
    await expect(group(page, 'Versión 2')).toContainText(/En vigor.*Cambia: Título/);
    await inspect(page, 'project-versions');
    await button(group(page, 'Versión 1'), 'Ver').click();
    await expect(page.getByRole('dialog')).toContainText(TITLE);
    await page.keyboard.press('Escape');

    await button(page, 'Retirar la solicitud').click();
    await confirm(page, 'Retirar la solicitud');
    await expect(page.getByText('Retirado', { exact: true })).toBeVisible();
    await openMenuItem(page, 'Inicio');
    await link(page, `Participar: ${PRACTICE_CONVOCATORIA}`).click();
    await button(group(page, TYPE), 'Partir de otro proyecto').click();
    await choose(field(page, 'Proyecto de partida'), 'Estancias en Europa');
    await confirm(page, 'Crear el borrador');
    await next(page);
    await expect(field(group(page, 'Fila 2'), 'Destino')).toHaveValue('Brașov');
  });
});

test('staff run a call and its list of projects', async ({ visit }) => {
  const page = await visit(portal.url, 'administrador');
  await test.step('bulk actions, export and transfer', () => workTheList(page));
  await test.step('filing on a centre’s behalf', () => fileOnBehalf(page));
  const teacher = await visit(portal.url, 'presentador');
  await button(teacher, 'Descartar todo').click();
  await test.step('a member disowns a team', () => disownTeam(teacher));
  await test.step('the call’s life', () => runConvocatoriaLife(page, teacher));
  await test.step('a form is tried, storing nothing', () => tryForm(page));
});
