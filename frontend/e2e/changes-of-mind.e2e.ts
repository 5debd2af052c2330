import { expect, type Page } from '@playwright/test';
import { extractText } from 'unpdf';
import { expectToast } from './support/account';
import {
  button,
  confirm,
  expectPage,
  field,
  inspect,
  link,
  portalForFile,
  test,
} from './support/journey';

const portal = portalForFile(['--demo']);

const json = async (page: Page, url: string) => (await page.request.get(url)).json();
const rowOf = (page: Page, title: string) => page.getByRole('row').filter({ hasText: title });

async function post(page: Page, url: string, data: object) {
  const reply = await page.request.post(url, { data });
  expect(reply.ok(), await reply.text()).toBe(true);
}

async function sampleConvocatoria(staff: Page, name: string) {
  const { id } = (await json(staff, '/api/convocatorias')).find(({ title }) => title === name);
  const { items } = await json(staff, `/api/proyectos?convocatoriaId=${id}&sort=registryNumber`);
  return { id, projects: items, manage: `/convocatorias/${id}/gestion` };
}

test('a decision after the provisional list is heard, and the old list says that it was replaced', async ({
  openBrowser,
  visit,
}) => {
  const staff = await openBrowser(portal.url, 'coordinador');
  const CONVOCATORIA = 'Sostenibilidad en los talleres';
  const {
    id,
    projects: [first, second],
    manage,
  } = await sampleConvocatoria(staff, CONVOCATORIA);

  await test.step("a strike keeps a colleague's, made while its dialog was open", async () => {
    await staff.goto(`${manage}?vista=clasificacion`);
    await button(staff, `Gastos de ${first.title}`).click();
    const lines = staff.getByRole('dialog').getByRole('checkbox');
    await lines.last().check();
    await field(staff, 'Por qué no es subvencionable').fill('Las bases no cubren la comida.');
    const url = `/api/proyectos/${first.id}/struck-lines`;
    const [, { id: lineId }] = await json(staff, url);
    await staff.request.put(url, {
      data: { lines: [{ lineId, reason: 'Ya lo paga el centro.' }] },
    });
    await button(staff, 'Guardar').click();
    await expect(staff.getByRole('dialog').getByRole('alert')).toContainText('ha cambiado');
    await expect(lines.nth(1)).toBeChecked();
    await confirm(staff, 'Guardar');
    expect((await json(staff, url)).flatMap(({ reason }) => reason ?? [])).toEqual([
      'Ya lo paga el centro.',
      'Las bases no cubren la comida.',
    ]);
  });

  await test.step('the list is corrected, with a term only for the rows that changed', async () => {
    await staff.goto('/dashboard');
    await link(staff, `Preparar: ${CONVOCATORIA}`).click();
    await expect(staff.getByText(/han empeorado desde la lista n.º 2/)).toBeVisible();
    await inspect(staff, 'list-to-correct');
    await link(staff, 'Corregir: Lista provisional').click();
    await button(staff, 'Publicar').click();
    await expect(staff.getByRole('dialog')).toContainText(/Solo tienen un plazo nuevo.*n.º 1/);
    await field(staff, 'Motivo').fill('Faltaba descontar dos gastos.');
    await inspect(staff, 'corrected-list-term');
    await confirm(staff, 'Publicar la lista');
  });

  await test.step('a reopened project is pending in the draft, in its place', async () => {
    for (const reading of (await json(staff, `/api/evaluations?projectId=${second.id}`)).items)
      await post(staff, `/api/evaluations/${reading.id}/reopen`, { reason: 'Lee el anexo.' });
    await staff.goto(`${manage}?vista=listas&lista=definitiva`);
    await expect(staff.getByRole('heading', { name: 'Solicitudes pendientes (1)' })).toBeVisible();
    await expect(rowOf(staff, 'Tiene 0 de 2 evaluaciones')).toContainText(second.title);
    await inspect(staff, 'pending-draft');
  });

  await test.step('the code of the old list says what replaced it', async () => {
    const pdf = await (await staff.request.get(`/api/convocatorias/${id}/lists/2/pdf`)).body();
    const { text } = await extractText(new Uint8Array(pdf), { mergePages: true });
    const stranger = await visit(
      `${portal.url}/verificar/${/verificación: ([\dA-F-]+)/.exec(text)![1]}`,
    );
    await expectPage(stranger, 'Documento auténtico, con cambios posteriores');
    await expect(stranger.getByText('sustituida por la lista n.º 3.')).toBeVisible();
    await inspect(stranger, 'replaced-document');
  });
});

test('an award that is rectified while its page is open is not accepted unseen', async ({
  openBrowser,
}) => {
  const [staff, owner] = [
    await openBrowser(portal.url, 'coordinador'),
    await openBrowser(portal.url, 'presentador'),
  ];
  const [{ id }] = (await json(owner, '/api/proyectos?status=aceptado')).items;
  const rectify = (amount: number) =>
    post(staff, `/api/proyectos/${id}/rectify`, {
      outcome: 'concedido',
      amount,
      reason: 'Ajuste.',
    });
  await rectify(600_000);
  await owner.goto(`/proyectos/${id}?vista=resultado`);
  await button(owner, 'Aceptar la ayuda').click();
  const dialog = owner.getByRole('dialog');
  await expect(dialog).toContainText('6.000,00');
  await rectify(200_000);

  await button(dialog, 'Aceptar la ayuda').click();
  await expect(dialog.getByRole('alert')).toContainText('La ayuda ha cambiado');
  await expect(dialog).toContainText('¿Aceptar la ayuda de 2.000,00');
  await inspect(owner, 'stale-award');
  await confirm(owner, 'Aceptar la ayuda');
  await expectToast(owner, 'Ayuda aceptada');
});

test('a namesake of a team member is seated only once staff tell them apart', async ({
  openBrowser,
}) => {
  const [staff, corrector] = [
    await openBrowser(portal.url, 'coordinador'),
    await openBrowser(portal.url, 'corrector'),
  ];
  const { id, manage } = await sampleConvocatoria(staff, 'Proyectos de innovación con empresas');
  const { project } = (await json(staff, `/api/convocatorias/${id}/assignment`)).gaps.find(
    ({ thirdDue }) => thirdDue,
  );
  const { name } = (await json(staff, `/api/proyectos/${project.id}`)).submitted.content.team.at(
    -1,
  );
  const [firstName, ...surnames] = name.split(' ');
  const { email } = await json(corrector, '/api/user');
  await corrector.request.put('/api/users/profile', {
    data: { firstName, lastName: surnames.join(' '), email, phone: '922 000 000' },
  });

  await staff.goto(`${manage}?vista=evaluacion&q=${encodeURIComponent(project.title)}`);
  await button(rowOf(staff, project.title), 'Asignar').click();
  const choice = staff.getByRole('checkbox', { name: new RegExp(`^${name}`) });
  await expect(choice).toBeDisabled();
  await button(staff, `${name} es otra persona`).click();
  await field(staff, /^Cómo sabes/).fill('Tienen distinto NIF, y trabajan en otra isla.');
  await inspect(staff, 'namesake');
  await button(staff, 'Descartar la coincidencia').click();
  await choice.check();
  await confirm(staff, 'Asignar');
  await expect(rowOf(staff, project.title)).toContainText('Tercera');
});

test('an answer typed offline is kept when its subsanación is cancelled meanwhile', async ({
  openBrowser,
}) => {
  const [staff, owner] = [
    await openBrowser(portal.url, 'coordinador'),
    await openBrowser(portal.url, 'presentador2'),
  ];
  const { items } = await json(owner, '/api/proyectos?status=admitido&inSubsanacion=false');
  const projectId = items[0].id;
  await post(staff, '/api/subsanation-requests', {
    projectId,
    items: [{ target: 'title', message: 'Concrétalo.' }],
  });
  const { id } = (await json(owner, `/api/proyectos/${projectId}`)).openSubsanacion;
  await owner.goto(`/subsanaciones/${id}`);
  await expect(owner.getByText(/se le tendrá por desistido/)).toBeVisible();
  await inspect(owner, 'request-consequence');

  await owner.route(`**/api/proyectos/${projectId}`, (route) =>
    route.request().method() === 'PATCH' ? route.abort() : route.fallback(),
  );
  await owner.getByRole('textbox', { name: /^Título/ }).fill('Un título escrito sin conexión');
  await expect(owner.getByText(/^Sin guardar/).first()).toBeVisible();
  await post(staff, `/api/subsanation-requests/${id}/cancel`, { reason: 'Ya no hace falta.' });
  owner.on('dialog', (dialog) => void dialog.accept());
  await owner.goto(`/proyectos/${projectId}`);
  await link(owner, 'Ver los textos anteriores').click();
  await expect(owner.getByText('Un título escrito sin conexión')).toBeVisible();
});
