import { expect, type Page } from '@playwright/test';
import { openProject } from './steps/review';
import { expectSaved, submit } from './steps/apply';
import { openPart } from './support/builder';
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
  NARROW,
  openMenuItem,
  openTab,
  portalForFile,
  test,
} from './support/journey';
import { mailboxForFile } from './support/mailbox';

const mailbox = mailboxForFile();
const portal = portalForFile(['--demo'], () => ({ SMTP_URL: mailbox.url() }));

const CONVOCATORIA = 'Aula y empresa';
const TITLE = 'Riego con agua de niebla';
const PARTNER = 'CIFP Los Alisios';

const json = async (page: Page, url: string) => (await page.request.get(url)).json();

async function sampleConvocatoria(page: Page) {
  const { id } = (await json(page, '/api/convocatorias')).find(
    ({ title }) => title === CONVOCATORIA,
  );
  return json(page, `/api/convocatorias/${id}`);
}

/** Like the teacher's project in the sample, but with no partner centre, and asking for 3.500 €. */
async function loneDraft(page: Page) {
  const { id: convocatoriaId, projectTypes } = await sampleConvocatoria(page);
  const [own] = (await json(page, `/api/proyectos?convocatoriaId=${convocatoriaId}`)).items;
  const { answers, familyIds, team, partners, budget } = (
    await json(page, `/api/proyectos/${own.id}`)
  ).submitted.content;
  const created = await page.request.post('/api/proyectos', {
    data: { projectTypeId: projectTypes[0].id, title: TITLE },
  });
  const { id, version } = await created.json();
  const data = {
    ...{ version, answers, familyIds, team },
    partners: partners.filter(({ kind }) => kind === 'company'),
    budget: [{ ...budget[0], unitPrice: 350_000, taxRate: 0 }],
  };
  await expect(await page.request.patch(`/api/proyectos/${id}`, { data })).toBeOK();
  return { id, memberEmail: team[1].email, company: data.partners[0].name };
}

async function answer(page: Page, choice: 'Sí' | 'No', values = {}) {
  await page.getByRole('radio', { name: `${choice}.` }).check();
  await fill(page, values);
  await button(page, 'Enviar la respuesta').click();
}

async function answerAsHead(page: Page, choice: 'Sí' | 'No', values = {}) {
  await link(page, `Responder: ${TITLE}`).click();
  await expectPage(page, `Visto bueno de ${PARTNER}`);
  await inspect(page, 'endorsement');
  await answer(page, choice, values);
  await expect(
    page.getByText(choice === 'Sí' ? 'Concedido' : 'Denegado', { exact: true }),
  ).toBeVisible();
}

test("from submission, through a head's link, a refusal and a subsanación, to validated merits", async ({
  visit,
}) => {
  const teacher = await visit(portal.url, 'presentador2');
  const { id, memberEmail, company } = await loneDraft(teacher);

  await test.step('a partner centre raises the maximum and the merits', async () => {
    await teacher.goto(`/proyectos/${id}/edit?apartado=budget`);
    await expect(
      teacher.getByText(/el máximo es 3\.000,00\s€\. Otro centro socio lo subiría/).first(),
    ).toBeVisible();
    await expect(teacher.getByText('Méritos: 1 de 14')).toBeVisible();
    await inspect(teacher, 'editor-over-the-limit');
    await button(teacher, /Equipo y socios/).click();
    await button(teacher, 'Añadir centro socio').click();
    await choose(field(group(teacher, 'Centro socio 1'), 'Centro'), PARTNER, 'alisios');
    await expectSaved(teacher);
    await expect(teacher.getByText('Méritos: 3 de 14')).toBeVisible();
    await inspect(teacher, 'editor-limits');
    await button(teacher, /Revisar y presentar/).click();
    await inspect(teacher, 'editor-self-score');
    await submit(teacher, 6);
    await link(teacher, 'Mira quién ha respondido').click();
    await expect(teacher.getByText('Vistos buenos: 1 de 5')).toBeVisible();
  });

  await test.step('the lead centre and a member answer with their links, on a phone', async () => {
    const url = await mailbox.linkIn('99000002@example.org', `Visto bueno pendiente: ${TITLE}`);
    const phone = await visit(url);
    await expectPage(phone, 'Visto bueno de IES Mar de Nubes');
    await inspect(phone, 'endorsement-link');
    await phone.setViewportSize(NARROW);
    await answer(phone, 'Sí', { 'Tu nombre y tu cargo': 'La directora' });
    await expectPage(phone, 'Has dado tu conformidad');
    await phone.goto(url);
    await expect(phone.getByText(/Este enlace ya no sirve/)).toBeVisible();

    await phone.goto(await mailbox.linkIn(memberEmail, `Aceptación pendiente: ${TITLE}`));
    await answer(phone, 'Sí');
    await expectPage(phone, 'Has dado tu conformidad');
  });

  const head = await visit(`${portal.url}/mi-centro`, 'direccion');
  await inspect(head, 'my-center');
  await answerAsHead(head, 'No', { Motivo: 'Falta el acuerdo del claustro.' });
  await teacher.reload();
  await expect(teacher.getByText('Motivo: Falta el acuerdo del claustro.')).toBeVisible();
  await button(teacher, `Recordar a ${company}`).click();
  await expect(button(teacher, `Recordar a ${company}`)).toBeDisabled();
  await inspect(teacher, 'project-endorsements');

  const staff = await visit(`${portal.url}/proyectos/${id}?vista=vistos-buenos`, 'coordinador');
  await test.step('staff record the company, and ask for the refused one in a subsanación', async () => {
    await expect(button(staff, 'Admitir')).toHaveAccessibleDescription(
      new RegExp(`${PARTNER} ha denegado`),
    );
    await button(staff, `Registrar la respuesta de ${company}`).click();
    await field(staff, 'Favorable').check();
    await fill(staff, { 'Quién lo firma': 'Su gerente' });
    await inspect(staff, 'record-endorsement');
    await confirm(staff, 'Registrar');
    await link(staff, 'Pedir subsanación').click();
    await button(staff, `Marcar para subsanar: Visto bueno de ${PARTNER}`).click();
    await staff.keyboard.type('Consíguelo, o sigue sin ese socio.');
    await inspect(staff, 'request-endorsement');
    await button(staff, 'Enviar la petición').click();
    await expect(button(staff, 'Admitir')).toHaveAccessibleDescription(/subsanación abierta/);
  });

  await head.goto('/mi-centro');
  await answerAsHead(head, 'Sí');
  await openMenuItem(teacher, 'Inicio');
  await teacher.reload();
  await link(teacher, `Subsanar: ${TITLE}`).click();
  await expect(teacher.getByText('Concedido', { exact: true })).toBeVisible();
  await inspect(teacher, 'answer-endorsement');
  await button(teacher, 'Enviar la subsanación').click();
  await confirm(teacher, 'Enviar');

  await test.step('staff verify, admit and validate the merits', async () => {
    await openMenuItem(staff, 'Inicio');
    await link(staff, `Verificar: ${TITLE}`).click();
    await field(staff, 'Aceptar').check();
    await inspect(staff, 'verify-endorsement');
    await button(staff, 'Confirmar la verificación').click();
    await openProject(staff, TITLE);
    await button(staff, 'Admitir').click();
    await confirm(staff, 'Admitir');

    await openMenuItem(staff, 'Inicio');
    await link(staff, `Validar: ${CONVOCATORIA}`).click();
    await button(staff, /^Revisar: Diagnóstico/).click();
    await button(staff, 'Validar y abrir el siguiente').click();
    await expect(staff.getByRole('dialog', { name: `Méritos de «${TITLE}»` })).toBeVisible();
    await fill(staff, {
      'Puntos de Empresas': '0',
      'Motivo de la corrección': 'No es del sector.',
    });
    await inspect(staff, 'validate-merits');
    await confirm(staff, 'Validar');
    await expect(staff.getByRole('row', { name: TITLE })).toContainText(/2 de 14.*Validado/);
    await inspect(staff, 'merits');
    await openTab(staff, 'Vistos buenos');
    await inspect(staff, 'endorsements');
  });
});

test('an administrador sets a limit and a merit, tries them, and names a head', async ({
  visit,
}) => {
  const page = await visit(portal.url, 'administrador');
  const { id, projectTypes } = await sampleConvocatoria(page);
  const [{ id: typeId, rubricId }] = projectTypes;
  await page.goto(`/convocatorias/${id}/project-types/${typeId}/edit`);
  await openPart(page, 'Presupuesto');
  await fill(page, { 'Máximo que gasta un centro': '4.000' });
  await inspect(page, 'project-type-funding');
  await openPart(page, 'Requisitos');
  await fill(page, { 'Máximo de empresas': '2' });
  await inspect(page, 'project-type-requirements');
  await button(page, 'Guardar modalidad').click();
  await expectPage(page, CONVOCATORIA);
  expect((await sampleConvocatoria(page)).projectTypes[0].form.limits).toMatchObject({
    teamsPerPerson: 2,
    amountPerCenter: 400_000,
    maxPartnerCompanies: 2,
  });

  await page.goto(`/convocatorias/${id}/rubrics/${rubricId}/edit`);
  await button(page, 'Añadir mérito').click();
  const merit = group(page, 'Mérito 4');
  await choose(field(merit, 'Qué mira'), 'Número de personas del equipo');
  await fill(merit, { 'Nombre del mérito': 'Equipo', 'Puntos por unidad': '0,5', Tope: '2' });
  await expect(page.getByText('Puntuación máxima: 102')).toBeVisible();
  await inspect(page, 'rubric-merits');
  await button(page, 'Guardar rúbrica').click();
  await link(page, `Probar: ${CONVOCATORIA}`).click();
  await fill(page, { Equipo: '3' });
  await expect(page.getByText('1,5 de 2')).toBeVisible();
  await inspect(page, 'trial-merits');

  await openMenuItem(page, 'Usuarios');
  await openTab(page, 'Direcciones');
  await button(page, 'Nombrar').click();
  await choose(field(page, 'Centro'), 'CIFP Cumbre Clara', 'cumbre');
  await choose(field(page, 'Persona'), 'Celia Viera', 'celia');
  await confirm(page, 'Nombrar');
  await expect(page.getByRole('row', { name: 'Cumbre Clara' })).toContainText('En el cargo');
  await inspect(page, 'heads');
});
