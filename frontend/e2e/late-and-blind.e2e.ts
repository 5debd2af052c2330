import { expect, type Page } from '@playwright/test';
import { expectSaved } from './steps/apply';
import { canarianDay } from './support/days';
import {
  button,
  choose,
  confirm,
  field,
  group,
  inspect,
  link,
  portalForFile,
  test,
} from './support/journey';

const portal = portalForFile(['--demo']);

const PDF = Buffer.from('%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\n%%EOF\n');

async function api(page: Page, method: string, path: string, data?: object) {
  const reply = await page.request.fetch(`/api/${path}`, { method, data });
  await expect(reply).toBeOK();
  return reply.status() === 204 ? undefined : reply.json();
}

test('a blind call: text typed at its close, an added document and a late applicant', async ({
  openBrowser,
}) => {
  const staff = await openBrowser(portal.url, 'administrador');
  const teacher = await openBrowser(portal.url, 'presentador');
  const convocatoria = await api(staff, 'POST', 'convocatorias', {
    ...{
      title: 'Ciega',
      bases: 'Bases',
      opensOn: canarianDay(-2),
      closesOn: canarianDay(9),
      calendarId: 1,
      credit: 100_000,
    },
    ...{
      allocationRule: 'detener',
      evaluatorsPerProject: 1,
      subsanacionDays: 10,
      blindReview: true,
    },
  });
  const type = await api(staff, 'POST', `convocatorias/${convocatoria.id}/project-types`, {
    ...{ name: 'Única', description: '', rubricId: 1, maxAmount: 50_000, sections: [] },
    budgetSections: [{ id: 'material', title: 'Material' }],
    attachments: [{ id: 'foto', title: 'Foto del aula', required: false }],
  });
  await api(staff, 'POST', `convocatorias/${convocatoria.id}/publish`);
  const { id, owner } = await api(teacher, 'POST', 'proyectos', {
    projectTypeId: type.id,
    title: 'Huerto',
  });
  const path = `proyectos/${id}`;
  const save = async (changes: object) =>
    api(teacher, 'PATCH', path, { version: (await api(teacher, 'GET', path)).version, ...changes });
  const line = {
    id: 'l',
    sectionId: 'material',
    concept: 'Semillas',
    units: 1,
    unitPrice: 1000,
    taxRate: 0,
  };
  await save({ familyIds: [1], budget: [line] });
  await api(teacher, 'POST', `${path}/submit`);

  await test.step('a photo is taken as what it is, with a warning if readers cannot get it', async () => {
    await teacher.goto(`/${path}/edit`);
    await teacher
      .getByRole('button', { name: /Documentos/ })
      .first()
      .click();
    const buffer = Buffer.concat([Buffer.from('\0\0\0\x18ftypheic')], 600);
    await teacher
      .locator('input[type=file]')
      .setInputFiles({ name: 'aula.jpg', mimeType: 'image/jpeg', buffer });
    await expect(teacher.getByRole('link', { name: /aula\.heic/ })).toBeVisible();
    await expect(teacher.getByText('quien evalúa no podrá abrirlo')).toBeVisible();
    await inspect(teacher, 'blind-format');
    await button(teacher, 'Quitar').click();
    await expectSaved(teacher);
  });

  await test.step('what is typed after the close is not saved, says so, and is kept', async () => {
    await teacher.goto(`/${path}/edit`);
    await expect(field(teacher, 'Título')).toBeVisible();
    await staff.goto(`/convocatorias/${convocatoria.id}`);
    await button(staff, 'Cerrar el plazo').click();
    await expect(staff.getByRole('dialog')).toContainText(
      'lo recibirán quienes tienen un proyecto',
    );
    await field(staff, 'Motivo').fill('Se acaba antes.');
    await confirm(staff, 'Cerrar el plazo');

    await field(teacher, 'Título').fill('Huerto, escrito tarde');
    await expect(
      teacher.getByText('Lo que has escrito queda en «Textos anteriores».'),
    ).toBeVisible();
    await expect(teacher.getByText('Sin guardar', { exact: true })).toBeInViewport();
    await expect(teacher.getByText(/^Quedan/)).toHaveCount(0);
    await inspect(teacher, 'after-the-close');
    teacher.once('dialog', (warning) => warning.accept());
    await teacher.reload();
    await link(teacher, 'Ver los textos anteriores').click();
    await expect(group(teacher, 'Título')).toContainText('Huerto, escrito tarde');
    await inspect(teacher, 'stranded-edits');
  });

  await test.step('staff show an added document, and read what was rejected before admitting', async () => {
    const request = await api(staff, 'POST', 'subsanation-requests', {
      projectId: id,
      items: [
        { target: 'document', title: 'Acuerdo', message: 'Falta.' },
        { target: 'budget:material', message: 'Detállalo.' },
      ],
    });
    const file = { name: 'acuerdo.pdf', mimeType: 'application/pdf', buffer: PDF };
    const upload = await teacher.request.post(`/api/${path}/files`, { multipart: { file } });
    const isDocument = ({ target }: { target: string }) => target.startsWith('attachment:');
    const slot = request.items.find(isDocument).target.split(':')[1];
    await save({
      documents: { [slot]: { main: (await upload.json()).id } },
      budget: [{ ...line, units: 2 }],
    });
    await api(teacher, 'POST', `subsanation-requests/${request.id}/respond`);
    await staff.goto(`/subsanaciones/verificar/${request.id}`);
    await expect(staff.locator('ins').last()).toContainText('20,00');
    await inspect(staff, 'marked-cells');
    const items = request.items.map((item: { id: number; target: string }) => ({
      itemId: item.id,
      accepted: isDocument(item),
      comment: 'Visto.',
    }));
    await api(staff, 'POST', `subsanation-requests/${request.id}/verify`, { items });

    await staff.goto(`/${path}`);
    await field(staff, 'Mostrar a quienes evalúan').click();
    await expect(field(staff, 'Mostrar a quienes evalúan')).toBeChecked();
    await inspect(staff, 'added-documents');
    await button(staff, 'Admitir').click();
    await expect(staff.getByRole('dialog')).toContainText(
      'Queda sin subsanar: «Presupuesto: Material»',
    );
    await confirm(staff, 'Admitir');
  });

  await test.step('staff reach the closed call for its late applicant', async () => {
    await api(staff, 'POST', `convocatorias/${convocatoria.id}/late-applicants`, {
      userId: owner.id,
      day: canarianDay(3),
      time: '12:00',
      reason: 'Avería',
    });
    await staff.goto('/proyectos/new');
    await choose(field(staff, 'En nombre de'), owner.name, owner.name);
    await button(group(staff, 'Única'), 'Empezar').click();
    await expect(staff).toHaveURL(/\/edit$/);
  });
});
