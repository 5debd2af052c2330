import { expect, type Page } from '@playwright/test';
import { expectSaved, submit } from './steps/apply';
import {
  addMerit,
  CONVOCATORIA,
  join,
  LEAD,
  nameHead,
  PARTNER,
  plainConvocatoria,
  post,
  setRules,
} from './steps/ruled-call';
import { createAdministrador } from './steps/set-up';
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
const portal = portalForFile([], () => ({ SMTP_URL: mailbox.url() }));

const TITLE = 'Riego con agua de niebla';
const COMPANY = { id: 'e', kind: 'company', name: 'Solar SL', email: 'solar@example.org' };
const MEMBER = { id: 'm', name: 'Colega de Prueba', email: 'colega@example.org', role: 'Docente' };

/** It has no partner centre, and asks for 3.500 €. */
async function loneDraft(page: Page, { typeId, leadId }) {
  const { id, version } = await post(page, 'proyectos', { projectTypeId: typeId, title: TITLE });
  const line = { id: 'g', sectionId: 'material', concept: 'Mallas', units: 1, taxRate: 0 };
  const data = {
    ...{ version, centerId: leadId, familyIds: [1], answers: { resumen: 'Captaremos la niebla.' } },
    team: [{ ...MEMBER, centerId: leadId, taxId: '' }],
    partners: [{ ...COMPANY, centerId: null, taxId: '' }],
    budget: [{ ...line, unitPrice: 350_000 }],
  };
  await expect(await page.request.patch(`/api/proyectos/${id}`, { data })).toBeOK();
  return id;
}

async function answer(page: Page, choice: 'Sí' | 'No', values = {}) {
  await page.getByRole('radio', { name: `${choice}.` }).check();
  await fill(page, values);
  await button(page, 'Enviar la respuesta').click();
}

async function answerAsHead(page: Page, choice: 'Sí' | 'No', values = {}) {
  await link(page, `Responder: ${TITLE}`).click();
  await expectPage(page, `Visto bueno de ${PARTNER.name}`);
  await inspect(page, 'endorsement');
  await answer(page, choice, values);
  await expect(
    page.getByText(choice === 'Sí' ? 'Concedido' : 'Denegado', { exact: true }),
  ).toBeVisible();
}

test("from submission, through a head's link, a refusal and a subsanación, to validated merits", async ({
  openBrowser,
  visit,
}) => {
  const staff = await visit(/\S+\/instalar\S+/.exec(portal.output)![0]);
  await createAdministrador(staff);
  const teacher = await join(staff, await openBrowser(portal.url), 'docente', 'presentador');
  const head = await join(staff, await openBrowser(portal.url), 'directora', 'visitante');
  const convocatoria = await plainConvocatoria(staff);
  await setRules(staff, convocatoria);
  await addMerit(staff, convocatoria);
  await nameHead(staff, 'directora');
  const id = await loneDraft(teacher, convocatoria);

  await test.step('a partner centre raises the maximum and the merits', async () => {
    await teacher.goto(`/proyectos/${id}/edit?apartado=budget`);
    await expect(
      teacher.getByText(/el máximo es 3\.000,00\s€\. Otro centro socio lo subiría/).first(),
    ).toBeVisible();
    await expect(teacher.getByText('Méritos: 1 de 9')).toBeVisible();
    await inspect(teacher, 'editor-over-the-limit');
    await button(teacher, /Equipo y socios/).click();
    await button(teacher, 'Añadir centro socio').click();
    await choose(field(group(teacher, 'Centro socio 1'), 'Centro'), PARTNER.name, 'socio');
    await expectSaved(teacher);
    await expect(teacher.getByText('Méritos: 3 de 9')).toBeVisible();
    await inspect(teacher, 'editor-limits');
    await button(teacher, /Revisar y presentar/).click();
    await inspect(teacher, 'editor-self-score');
    await submit(teacher, 1);
    await link(teacher, 'Mira quién ha respondido').click();
    await expect(teacher.getByText('Vistos buenos: 0 de 4')).toBeVisible();
  });

  await test.step('the lead centre and a member answer with their links, on a phone', async () => {
    const url = await mailbox.linkIn(LEAD.email, `Visto bueno pendiente: ${TITLE}`);
    const phone = await visit(url);
    await expectPage(phone, `Visto bueno de ${LEAD.name}`);
    await inspect(phone, 'endorsement-link');
    await phone.setViewportSize(NARROW);
    await answer(phone, 'Sí', { 'Tu nombre y tu cargo': 'La directora' });
    await expectPage(phone, 'Has dado tu conformidad');
    await phone.goto(url);
    await expect(phone.getByText(/Este enlace ya no sirve/)).toBeVisible();

    await phone.goto(await mailbox.linkIn(MEMBER.email, `Aceptación pendiente: ${TITLE}`));
    await answer(phone, 'Sí');
    await expectPage(phone, 'Has dado tu conformidad');
  });

  await head.goto('/');
  await openMenuItem(head, 'Mi centro');
  await inspect(head, 'my-center');
  await answerAsHead(head, 'No', { Motivo: 'Falta el acuerdo del claustro.' });
  await teacher.reload();
  await expect(teacher.getByText('Motivo: Falta el acuerdo del claustro.')).toBeVisible();
  await expect(teacher.getByText(/cambia de parecer, pide a la coordinación/)).toBeVisible();
  await button(teacher, `Recordar a ${COMPANY.name}`).click();
  await expect(button(teacher, `Recordar a ${COMPANY.name}`)).toBeDisabled();
  await inspect(teacher, 'project-endorsements');

  await staff.goto(`/proyectos/${id}?vista=vistos-buenos`);
  await test.step('staff record the company, and ask for the refused one in a subsanación', async () => {
    await expect(button(staff, 'Admitir')).toHaveAccessibleDescription(
      new RegExp(`${PARTNER.name} ha denegado`),
    );
    await button(staff, `Registrar la respuesta de ${COMPANY.name}`).click();
    await field(staff, 'Favorable').check();
    await fill(staff, { 'Quién lo firma': 'Su gerente' });
    await inspect(staff, 'record-endorsement');
    await confirm(staff, 'Registrar');
    await link(staff, 'Pedir subsanación').click();
    await button(staff, `Marcar para subsanar: Visto bueno de ${PARTNER.name}`).click();
    await staff.keyboard.type('Consíguelo, o sigue sin ese socio.');
    await inspect(staff, 'request-endorsement');
    await button(staff, 'Enviar la petición').click();
    await expect(button(staff, 'Admitir')).toHaveAccessibleDescription(/subsanación abierta/);
  });

  await head.goto('/');
  await answerAsHead(head, 'Sí');
  await openMenuItem(teacher, 'Inicio');
  await teacher.reload();
  await link(teacher, `Subsanar: ${TITLE}`).click();
  await expect(teacher.getByText('Concedido', { exact: true })).toBeVisible();
  await expect(group(teacher, 'Centro socio 1')).toBeHidden();
  await teacher.getByText('Cambiar los socios, el equipo o sus gastos').click();
  await expect(group(teacher, 'Centro socio 1')).toBeVisible();
  await inspect(teacher, 'answer-endorsement');
  await button(teacher, 'Enviar la subsanación').click();
  await confirm(teacher, 'Enviar');

  await test.step('staff verify, admit and validate the merits', async () => {
    await openMenuItem(staff, 'Inicio');
    await link(staff, `Verificar: ${TITLE}`).click();
    await field(staff, 'Aceptar').check();
    await inspect(staff, 'verify-endorsement');
    await button(staff, 'Confirmar la verificación').click();
    await expectPage(staff, TITLE);
    await button(staff, 'Admitir').click();
    await confirm(staff, 'Admitir');

    await openMenuItem(staff, 'Inicio');
    await link(staff, `Validar: ${CONVOCATORIA}`).click();
    await button(staff, `Revisar: ${TITLE}`).click();
    await fill(staff, {
      'Puntos de Empresas': '0',
      'Motivo de la corrección': 'No es del sector.',
    });
    await inspect(staff, 'validate-merits');
    await confirm(staff, 'Validar');
    await expect(staff.getByRole('row', { name: TITLE })).toContainText(/2 de 9.*Validado/);
    await inspect(staff, 'merits');
    await openTab(staff, 'Vistos buenos');
    await inspect(staff, 'endorsements');
  });
});
