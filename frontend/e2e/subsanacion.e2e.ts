import { expect, type Page } from '@playwright/test';
import { pdfNamed } from './application/build-form';
import { canarianDay, typeDay } from './support/days';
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
  signInAsSample,
  test,
} from './support/journey';

const CONVOCATORIA = 'Innovación aplicada en el aula y el taller';
const DOCUMENT = 'Acuerdo del claustro';
const portal = portalForFile(['--demo']);

const panelOf = (page: Page) => page.getByRole('region', { name: 'Subsanaciones pendientes' });

async function openConvocatoriaView(page: Page, view: string) {
  await openMenuItem(page, 'Convocatorias');
  await link(page, `Gestionar: ${CONVOCATORIA}`).click();
  await openTab(page, view);
}

/** The sample is a competitive grant, whose term to subsanar cannot be extended. */
async function allowExtensions(page: Page) {
  const read = async (url: string) => (await page.request.get(url)).json();
  for (const { id, status } of await read('/api/convocatorias')) {
    if (status !== 'en_curso') continue;
    const convocatoria = await read(`/api/convocatorias/${id}`);
    const data = {
      ...convocatoria,
      calendarId: convocatoria.calendar.id,
      subsanacionExtendable: true,
    };
    await expect(await page.request.put(`/api/convocatorias/${id}`, { data })).toBeOK();
  }
}

async function advance(page: Page, days: number) {
  await button(page, 'Avanzar N días').click();
  await field(page, 'Días').fill(String(days));
  await confirm(page, 'Avanzar');
}

async function expectNotice(page: Page, title: string | RegExp) {
  await page.reload();
  await button(page, /^Avisos/).click();
  await expect(page.getByText(title)).toHaveCount(1);
  await page.keyboard.press('Escape');
}

async function sendAnswer(page: Page) {
  await button(page, 'Enviar la subsanación').click();
  await expect(page.getByRole('dialog')).toContainText('ya no podrás modificarla');
  await expect(page.getByText('sigue igual')).toBeHidden();
  await confirm(page, 'Enviar');
  await expect(link(page, 'Justificante')).toBeVisible();
}

test('from a request, through a rejected item and a second round, to admission', async ({
  openBrowser,
  visit,
}) => {
  await allowExtensions(await openBrowser(portal.url, 'administrador'));
  const staff = await visit(portal.url, 'coordinador');
  await openConvocatoriaView(staff, 'Revisar uno a uno');
  const current = staff.getByRole('main').getByRole('heading', { level: 2 }).first();
  const title = await test.step('the coordinador marks what is wrong while reading', async () => {
    await expect(staff.getByText(/^1 de \d+ por revisar$/)).toBeVisible();
    await inspect(staff, 'queue');
    const title = await current.innerText();
    await button(
      staff,
      'Marcar para subsanar: ¿Tiene otras ayudas para los mismos gastos?',
    ).click();
    await staff.keyboard.type('Nos consta una ayuda del cabildo.');
    await button(staff, 'Marcar para subsanar: Resumen').click();
    await button(staff, 'Enviar la petición').click();
    await expect(field(staff, 'Qué hay que corregir en «Resumen»')).toBeFocused();
    await choose(field(group(staff, 'Subsanar: Resumen'), 'Usar un motivo'), '');
    await expect(field(staff, 'Qué hay que corregir en «Resumen»')).not.toBeEmpty();
    await button(staff, 'Pedir un documento nuevo').click();
    await fill(staff, {
      'Nombre del documento': DOCUMENT,
      'Qué debe contener': 'La firma de la secretaría.',
    });

    await staff.reload();
    await expect(field(staff, 'Nombre del documento')).toHaveValue(DOCUMENT);
    await inspect(staff, 'queue-marked');
    await button(staff, 'Enviar la petición').click();
    await expect(current).not.toHaveText(title);
    return title;
  });

  const { items } = await (
    await staff.request.get(`/api/subsanation-requests?q=${title}&open=true`)
  ).json();
  const { owner } = await (await staff.request.get(`/api/proyectos/${items[0].projectId}`)).json();
  const users = await (await staff.request.get(`/api/users?q=${owner.name}`)).json();
  const teacher = await visit(portal.url);
  await fill(teacher, { Usuario: users.items[0].username, Contraseña: 'demo-red-fp' });
  await teacher.keyboard.press('Enter');
  const pending = panelOf(teacher).getByRole('listitem').filter({ hasText: title });

  await test.step('the panel opens by itself, and only what was asked for unlocks', async () => {
    await expect(pending).toContainText(/Solicitada el \d+ de .*Hasta el .*hora canaria/);
    await inspect(teacher, 'pending-panel');
    await link(pending, 'Completar subsanación').click();
    await expectPage(teacher, 'Completar subsanación');
    await expect(teacher.getByRole('main').getByRole('textbox')).toHaveCount(1);
    await field(teacher, 'Sí').check();
    await field(teacher, 'Importe de esas ayudas').fill('1.500');
    await button(teacher, 'Enviar la subsanación').click();
    await expect(button(teacher, DOCUMENT)).toBeVisible();
    await teacher.locator('input[type=file]').setInputFiles(pdfNamed('acuerdo.pdf'));
    await expect(link(teacher, /acuerdo\.pdf/)).toBeVisible();
    await button(teacher, 'Enviar la subsanación').click();
    await expect(teacher.getByRole('dialog').getByRole('alert')).toHaveText(/sigue igualResumen$/);
    await inspect(teacher, 'answer-unchanged');
    await confirm(teacher, 'Cancelar');
    await field(teacher, 'Resumen').fill('Un resumen que no convence.');
    await inspect(teacher, 'answer-items');
    await sendAnswer(teacher);
  });

  const verify = async () => {
    await openMenuItem(staff, 'Inicio');
    await link(staff, `Verificar: ${title}`).click();
  };
  await test.step('one item is rejected, which opens a second round with it alone', async () => {
    await verify();
    await expect(staff.getByText('Como consecuencia: Importe de esas ayudas')).toBeVisible();
    for (const accept of await field(staff, 'Aceptar').all()) await accept.check();
    await field(
      staff.getByRole('radiogroup', { name: 'Decisión sobre «Resumen»' }),
      'Rechazar',
    ).check();
    await field(staff, 'Motivo del rechazo').fill('Sigue sin decir qué se hará.');
    await expect(field(staff, /^Abrir ya otra ronda/)).toBeChecked();
    await inspect(staff, 'verify-items');
    await button(staff, 'Confirmar la verificación').click();
    await expect(button(staff, 'Admitir')).toBeDisabled();
    await expect(link(staff, /acuerdo\.pdf/)).toBeVisible();
    await expect(staff.getByText('Un resumen que no convence.')).toBeHidden();

    await teacher.reload();
    await link(pending, 'Completar subsanación').click();
    await expect(teacher.getByText('Ronda 2')).toBeVisible();
    await expect(teacher.getByText(/Sigue sin decir qué se hará/)).toBeVisible();
    await expect(teacher.locator('input[type=file]')).toHaveCount(0);
  });

  await test.step('more time is asked for and granted', async () => {
    await button(teacher, 'Pedir más plazo').click();
    await field(teacher, 'Motivo').fill('Semana de exámenes.');
    await confirm(teacher, 'Pedir la ampliación');
    await openMenuItem(staff, 'Inicio');
    await link(staff, `Decidir: ${title}`).click();
    await inspect(staff, 'extension');
    await button(staff, 'Conceder').click();
    await confirm(staff, 'Conceder');
    await expect(staff.getByText('Quedan 15 días hábiles')).toBeVisible();
  });

  await test.step('the answer is accepted, and the project admitted', async () => {
    await field(teacher, 'Resumen').fill('Montaremos un banco de pruebas con el alumnado.');
    await sendAnswer(teacher);
    await verify();
    await field(staff, 'Aceptar').check();
    await button(staff, 'Confirmar la verificación').click();
    await button(staff, 'Admitir').click();
    await confirm(staff, 'Admitir');
    await expect(staff.getByText('Admitido', { exact: true })).toBeVisible();
    await expect(staff.getByText('Montaremos un banco de pruebas con el alumnado.')).toBeVisible();
    await expectNotice(teacher, `Proyecto admitido: ${title}`);
  });
});

test('projects are excluded, readmitted and asked for the same thing', async ({ visit }) => {
  const page = await visit(portal.url, 'coordinador');
  await openConvocatoriaView(page, 'Revisar uno a uno');
  const current = page.getByRole('main').getByRole('heading', { level: 2 }).first();
  await button(page, 'Saltar').click();
  await expect(page.getByText(/^2 de \d+ por revisar$/)).toBeVisible();
  const title = await current.innerText();
  const path = (await current.getByRole('link').getAttribute('href'))!;
  await button(page, 'Excluir').click();
  await page.getByRole('dialog').getByRole('checkbox').first().check();
  await inspect(page, 'exclude');
  await confirm(page, 'Excluir');
  await expect(current).not.toHaveText(title);

  await page.goto(path);
  await expect(page.getByText('El proyecto está excluido')).toBeVisible();
  await inspect(page, 'excluded');
  await button(page, 'Readmitir').click();
  await field(page, 'Motivo').fill('Error al revisarlo.');
  await confirm(page, 'Readmitir');
  await expect(page.getByText('Admitido', { exact: true })).toBeVisible();

  await openConvocatoriaView(page, 'Admisión');
  for (const row of [0, 1])
    await page
      .getByRole('row', { name: /Admitido/ })
      .nth(row)
      .getByRole('checkbox')
      .check();
  await button(page, 'Pedir subsanación').click();
  await choose(field(page, 'Añadir un apartado'), 'Título');
  await field(page, 'Qué hay que corregir en «Título»').fill('Quita «segunda fase».');
  await inspect(page, 'bulk-request');
  await confirm(page, 'Enviar las peticiones');
  await expect(page.getByText('Peticiones enviadas: 2 de 2', { exact: true })).toBeVisible();
  await openTab(page, 'Subsanaciones');
  await expect(page.getByRole('row', { name: /Título/ })).toHaveCount(2);
  await inspect(page, 'call-requests');
});

test('a term is extended after an outage, runs out, and ends in desistimiento', async ({
  visit,
}) => {
  const admin = await visit(`${portal.url}/settings?vista=plazos`, 'administrador');
  await button(admin, 'Ampliar todos los plazos').click();
  await typeDay(admin, 'Primer día de la incidencia', -1);
  await field(admin, 'Aviso').fill('El portal estuvo caído toda la tarde.');
  await button(admin, 'Ver a qué afecta').click();
  await expect(admin.getByText('3 plazos de presentación')).toBeVisible();
  await button(admin, 'Ampliar y publicar el aviso').click();
  await expect(admin.getByRole('dialog')).toHaveCount(0);
  await button(admin, 'Ejecutar ahora').click();
  await expect(admin.getByText('0 avisos nuevos', { exact: true })).toBeVisible();
  await inspect(admin, 'reminders');

  const teacher = await visit(portal.url);
  await expect(teacher.getByText(/se amplían 1 día hábil. El portal estuvo caído/)).toBeVisible();
  await signInAsSample(teacher, 'presentador');
  await expectNotice(teacher, /Tu plazo para subsanar se amplía/);
  const [{ id, term }] = await (
    await teacher.request.get('/api/subsanation-requests/my-pending')
  ).json();
  const daysLeft = Math.round(
    (Date.parse(term.at.slice(0, 10)) - Date.parse(canarianDay(0))) / 86_400_000,
  );

  await advance(admin, daysLeft);
  await expectNotice(teacher, /Último aviso, tienes una subsanación sin enviar/);
  await advance(admin, 1);
  await expectNotice(teacher, /Ha terminado el plazo para subsanar/);
  await expect(panelOf(teacher).locator('.tag[data-tone=error]')).toContainText('Venció el');
  await button(teacher, 'Descartar todo').click();
  await teacher.reload();
  await expect(button(teacher, 'Mi solicitud')).toBeVisible();
  await expect(panelOf(teacher)).toBeHidden();

  await admin.goto(`/correcciones/${id}`);
  await button(admin, 'Declarar el desistimiento').click();
  await confirm(admin, 'Declarar el desistimiento');
  await expect(admin.getByText('Vencida', { exact: true })).toBeVisible();
  await expectNotice(teacher, /Solicitud desistida/);

  const visitor = await visit(`${portal.url}/subsanaciones`, 'visitante');
  await expect(visitor.getByRole('term')).toHaveCount(4);
  await expect(visitor.getByRole('table')).toHaveCount(0);
});
