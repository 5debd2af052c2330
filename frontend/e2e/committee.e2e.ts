import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import { extractText } from 'unpdf';
import { join } from './steps/ruled-call';
import { CONVOCATORIA, PROJECTS, read, scoredConvocatoria } from './steps/scored-call';
import { createAdministrador } from './steps/set-up';
import { canarianDay } from './support/days';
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

const portal = portalForFile();

const [CUT, FUNDED, WAITING, UNFUNDED] = PROJECTS.map(({ title }) => title);
const CONDITIONS = 'Publicar la guía con licencia abierta.';
const SIGNED = Buffer.from('%PDF-1.4\n% firmado\n%%EOF\n');

const rowOf = (page: Page, title: string) => page.getByRole('row', { name: title });

async function upload(page: Page, opener: ReturnType<typeof button>, name: string, buffer: Buffer) {
  const choosing = page.waitForEvent('filechooser');
  await opener.click();
  await (await choosing).setFiles({ name, buffer, mimeType: 'application/octet-stream' });
}

async function publish(page: Page, title: string) {
  await link(page, `Revisar y publicar: ${title}`).click();
  await expect(button(page, 'Sesión de la comisión')).toBeVisible();
  await inspect(page, 'list-draft-with-session');
  await button(page, 'Publicar').click();
  await confirm(page, 'Publicar la lista');
}

test('from the table, through a cut, an unfunded approval and a template, to a signed resolution', async ({
  openBrowser,
  visit,
}) => {
  const staff = await visit(/\S+\/instalar\S+/.exec(portal.output)![0]);
  await createAdministrador(staff);
  const person = async (username: string, role: string) =>
    join(staff, await openBrowser(portal.url), username, role);
  const [teacher, member] = [
    await person('docente', 'presentador'),
    await person('vocal', 'visitante'),
  ];
  const readers = [await person('lectora', 'evaluador'), await person('lector', 'evaluador')];
  const { id, projectIds } = await scoredConvocatoria(staff, teacher, readers);

  await test.step('staff name a member, who reads the table and changes nothing', async () => {
    await staff.goto(`/convocatorias/${id}/gestion?vista=clasificacion`);
    await link(staff, 'Mesa de la comisión').click();
    await button(staff, 'Miembros').click();
    await button(staff, 'Añadir miembro').click();
    await choose(field(staff, 'Cuenta (opcional)'), 'vocal', 'vocal');
    await expect(field(staff, 'Nombre')).toHaveValue('vocal de Prueba');
    await fill(staff, { Cargo: 'Presidencia' });
    await inspect(staff, 'committee-members');
    await confirm(staff, 'Guardar');

    await member.goto('/');
    await expect(link(member, `Consultar: ${CONVOCATORIA}`)).toBeVisible();
    await openMenuItem(member, 'Comisión');
    await inspect(member, 'my-committees');
    await link(member, `Abrir la mesa: ${CONVOCATORIA}`).click();
    await expect(rowOf(member, FUNDED)).toContainText('En reserva');
    await expect(button(member, /^Importe de/)).toHaveCount(0);
    await button(member, new RegExp(`Lecturas de ${CUT}`)).click();
    await expect(member.getByText('Opinión 2: el presupuesto es alto.')).toBeVisible();
    await inspect(member, 'committee-readings');
    await member.getByRole('dialog').getByText('Solicitud', { exact: true }).click();
    await expect(member.getByText(`Resumen de «${CUT}».`)).toBeVisible();
    await inspect(member, 'committee-application');
  });

  await test.step('a cut funds the next project, and another is approved with no funding', async () => {
    await button(staff, `Importe de ${CUT}`).click();
    await fill(staff, {
      Importe: '7.000,01',
      Motivo: 'El centro ya tiene las mallas.',
      'Condiciones (opcional)': CONDITIONS,
    });
    await button(staff, 'Guardar').click();
    await expect(
      staff.getByRole('dialog').getByText(/No puede superar lo subvencionable/),
    ).toBeVisible();
    await fill(staff, { Importe: '3.000' });
    await inspect(staff, 'committee-amount');
    await confirm(staff, 'Guardar');
    await expect(rowOf(staff, FUNDED)).toContainText(/quedan 2\.000,00\s€Financiado/);
    await expect(rowOf(staff, FUNDED)).toHaveClass(/cut-line/);
    await button(staff, `Importe de ${UNFUNDED}`).click();
    await fill(staff, { Importe: '0', Motivo: 'No necesita material.' });
    await confirm(staff, 'Guardar');
    await expect(rowOf(staff, UNFUNDED)).toContainText('Sin financiación');
    await inspect(staff, 'committee-table');
    await button(staff, 'Modo proyector').click();
    await expect(staff.getByRole('navigation', { name: 'Principal' })).toBeHidden();
    await inspect(staff, 'committee-projector');
    await button(staff, 'Salir del modo proyector').click();
    await choose(field(staff, 'Mostrar'), 'En reserva');
    await expect(staff.getByRole('row')).toHaveText([/Proyecto/, new RegExp(WAITING)]);

    await button(staff, 'Registrar la sesión').click();
    await button(staff, 'Añadir abstención').click();
    await choose(field(staff, 'Quién'), 'vocal de Prueba');
    await fill(staff, {
      'Día de la sesión': canarianDay(0),
      'En qué y por qué': 'en el n.º 5, por amistad.',
      'Acuerdos (opcional)': 'Por unanimidad.',
    });
    await inspect(staff, 'committee-meeting');
    await confirm(staff, 'Guardar');
  });

  await test.step('the call gets its authority, a logo and its own wording', async () => {
    await link(staff, 'Ir a las listas').click();
    await link(staff, 'Documentos oficiales').click();
    await button(staff, 'Editar').click();
    await fill(staff, {
      Órgano: 'Dirección General de FP',
      'Quién firma': 'Directora de Prueba',
      Lugar: 'Telde',
      Recursos: 'Cabe recurso de alzada.',
    });
    await inspect(staff, 'stationery-dialog');
    await confirm(staff, 'Guardar');
    const logo = await sharp({
      create: { width: 300, height: 100, channels: 3, background: 'navy' },
    })
      .png()
      .toBuffer();
    await upload(staff, button(staff, 'Añadir un logotipo'), 'fondo.png', logo);
    await expect(staff.getByRole('img', { name: 'fondo.png' })).toHaveJSProperty(
      'naturalWidth',
      300,
    );
    await inspect(staff, 'official-documents');

    await link(staff, 'Editar: Resolución definitiva').click();
    const box = field(staff, 'Texto de la plantilla');
    await expect(box.getByRole('heading', { name: 'Resuelvo' })).toBeVisible();
    await box.focus();
    await box.press('ControlOrMeta+End');
    await staff.keyboard.type('\n{{sueldo}}');
    await expect(staff.getByText(/no tiene \{\{sueldo\}\}/)).toBeVisible();
    await box.press('Shift+Home');
    await staff.keyboard.type('Lo firma ');
    await choose(field(staff, 'Insertar una variable'), '{{firmante}}', 'firmante');
    await expect(staff.getByText('Lo firma Directora de Prueba')).toBeVisible();
    await inspect(staff, 'template-editor');
    await button(staff, 'Guardar').click();
    await expect(rowOf(staff, 'Resolución definitiva')).toContainText('Propio');
    await link(staff, CONVOCATORIA).click();
  });

  await test.step('the resolution is published, downloaded and signed', async () => {
    await publish(staff, 'Lista provisional');
    await publish(staff, 'Resolución definitiva');
    await button(staff, 'Firma y boletín de la lista n.º 2').click();
    const resolution = group(staff, 'Resolución definitiva');
    const pdf = await staff.request.get(
      (await link(resolution, 'PDF original').getAttribute('href'))!,
    );
    const { text } = await extractText(new Uint8Array(await pdf.body()), { mergePages: true });
    expect(text.replace(/\s+/g, ' ')).toMatch(
      /2 ayudas por un total de 8\.000,00 € y 1 proyecto aprobado sin financiación.*Cabe recurso de alzada\. Lo firma Directora de Prueba/,
    );
    const downloading = staff.waitForEvent('download');
    await link(resolution, 'Word').click();
    expect((await downloading).suggestedFilename()).toBe('lista-definitiva-2.docx');
    await upload(staff, button(resolution, 'Adjuntar la copia firmada'), 'firmada.pdf', SIGNED);
    await expect(button(resolution, 'Quitar firmada.pdf')).toBeVisible();
    await fill(staff, { 'Referencia del boletín (opcional)': 'BOC n.º 45' });
    await inspect(staff, 'list-attestation');
    await confirm(staff, 'Guardar');
    await expect(rowOf(staff, 'N.º 2: Resolución')).toContainText('FirmadaEn boletín');
    await inspect(staff, 'lists-signed');
  });

  await test.step('the owner reads the reason, and accepts the conditions with the award', async () => {
    await teacher.goto(`/convocatorias/${id}/listas`);
    await expect(link(teacher, /firmada\.pdf/)).toBeVisible();
    await inspect(teacher, 'list-signed');
    await teacher.goto(`/proyectos/${projectIds[0]}`);
    await expect(teacher.getByText('El centro ya tiene las mallas.')).toBeVisible();
    await expect(teacher.getByText(/Queda constancia de que has abierto/)).toBeVisible();
    await inspect(teacher, 'result-with-conditions');
    await button(teacher, 'Aceptar la ayuda').click();
    await expect(teacher.getByRole('dialog')).toContainText(CONDITIONS);
    await confirm(teacher, 'Aceptar la ayuda');
  });

  await test.step("the reformulation's term starts when its notice is opened, and not before", async () => {
    await teacher.goto('/');
    await expect(teacher.getByText('Como muy tarde', { exact: true })).toBeVisible();
    await inspect(teacher, 'latest-possible-deadline');
    const [{ id: requestId, term }] = await read(teacher, 'subsanation-requests/my-pending');
    expect(term.latestPossible).toBe(true);
    await link(teacher, 'Completar subsanación').click();
    await expectPage(teacher, 'Reformular el presupuesto');
    await expect(teacher.getByText('Quedan 10 días hábiles')).toBeVisible();
    await inspect(teacher, 'notice-opened');
    expect((await read(staff, `subsanation-requests/${requestId}`)).deadline < term.at).toBe(true);

    await staff.goto(`/proyectos/${projectIds[0]}`);
    await expectPage(staff, CUT);
    await openTab(staff, 'Historial');
    await expect(staff.getByRole('article', { name: /reformular/ })).toContainText(
      'docente de Prueba: la abrió el',
    );
    await inspect(staff, 'notice-records');
    await teacher.goto(`/proyectos/${projectIds[3]}`);
    await expect(teacher.getByText('La comisión lo aprueba sin financiación')).toBeVisible();
    await inspect(teacher, 'result-unfunded');
  });
});
