import { expect } from '@playwright/test';
import { expectToast, followNotice } from './support/account';
import {
  button,
  confirm,
  field,
  fill,
  inspect,
  link,
  portalForFile,
  test,
} from './support/journey';

const portal = portalForFile(['--demo']);

const DRAFT = 'Gemelo digital del taller de mecanizado';
const PLAN = {
  name: 'plano.pdf',
  mimeType: 'application/pdf',
  buffer: Buffer.from('%PDF-1.4\n%%EOF\n'),
};

test('a teacher writes about a draft, and staff answer beside their own notes', async ({
  visit,
}) => {
  const teacher = await visit(`${portal.url}/proyectos/59?vista=mensajes`, 'presentador');
  await field(teacher, 'Tu mensaje').fill('¿Cuenta este plano como memoria técnica?');
  await teacher.locator('input[type=file]').setInputFiles(PLAN);
  await expect(button(teacher, 'Quitar plano.pdf')).toBeVisible();
  await teacher.reload();
  await expect(field(teacher, 'Tu mensaje')).toHaveValue(
    '¿Cuenta este plano como memoria técnica?',
  );
  await button(teacher, 'Enviar el mensaje').dblclick();
  await expect(teacher.locator('.messages > li')).toHaveText([/¿Cuenta este plano.*plano\.pdf/]);
  await expect(field(teacher, 'Tu mensaje')).toHaveValue('');

  const staff = await visit(portal.url, 'coordinador');
  await link(staff, `Responder: ${DRAFT}`).click();
  await field(staff, 'Nota interna').fill('El año pasado no lo admitimos.');
  await button(staff, 'Guardar la nota').click();
  await expect(staff.locator('.staff-notes li')).toHaveCount(1);
  await field(staff, 'Mensaje para el proyecto').fill('No: adjúntalo a la memoria.');
  await inspect(staff, 'thread-staff');
  await button(staff, 'Enviar el mensaje').click();
  await expect(button(staff, 'No necesita respuesta')).toBeHidden();

  await followNotice(teacher, `Mensaje de la coordinación: ${DRAFT}`);
  await expect(teacher.locator('.messages > li')).toHaveText([
    /¿Cuenta este plano/,
    /No: adjúntalo/,
  ]);
  await expect(teacher.getByText(/Notas internas|no lo admitimos/)).toHaveCount(0);
  await inspect(teacher, 'thread-author');
});

test('a question is answered, published with other words, and cited by Gara', async ({ visit }) => {
  const teacher = await visit(`${portal.url}/convocatorias?ver=2`, 'presentador2');
  await link(teacher, 'Preguntas y respuestas').click();
  await button(teacher, 'Hacer una pregunta').click();
  await field(teacher.getByRole('dialog'), 'Pregunta').fill(
    'En el IES Mar de Nubes queremos alquilar una furgoneta. ¿Vale?',
  );
  await confirm(teacher, 'Enviar la pregunta');
  await expect(teacher.getByText('Sin responder')).toBeVisible();
  await inspect(teacher, 'questions-teacher');

  const staff = await visit(portal.url, 'coordinador');
  await link(staff, 'Responder: Innovación aplicada en el aula y el taller').click();
  await button(staff.getByRole('listitem').filter({ hasText: 'furgoneta' }), 'Responder').click();
  await field(staff, 'Respuesta').fill('Sí, como gasto de desplazamiento.');
  await field(staff, 'Publicar también la respuesta, tal como está').check();
  await field(staff, 'Pregunta que se publica').fill('¿Se puede alquilar una furgoneta?');
  await inspect(staff, 'answer-question');
  await confirm(staff, 'Responder y publicar');
  await inspect(staff, 'questions-staff');

  const other = await visit(`${portal.url}/chat`, 'presentador');
  await field(other, 'Tu pregunta').fill('¿Puedo alquilar una furgoneta?');
  await button(other, 'Enviar').click();
  await link(other, /preguntas y respuestas › ¿Se puede alquilar una furgoneta/).click();
  await expect(other.getByText('Sí, como gasto de desplazamiento.')).toBeVisible();
  await expect(other.getByText('Mar de Nubes')).toHaveCount(0);
});

test('staff write to the selected, and each person gets it as they have chosen', async ({
  visit,
}) => {
  const quiet = await visit(portal.url, 'presentador2');
  await button(quiet, /^Cuenta de /).click();
  await button(quiet, 'Avisos y calendario').click();
  await field(quiet, 'Nunca: lo leeré en la campana').click();
  await expectToast(quiet, 'Preferencia guardada');

  const staff = await visit(`${portal.url}/convocatorias/6/gestion?vista=ayudas`, 'coordinador');
  await field(staff, /^Seleccionar Cosmética/).check();
  await expect(button(staff, 'Escribir a los seleccionados')).toBeVisible();
  await inspect(staff, 'awards-selected');
  await staff.goto('/convocatorias/6/gestion?vista=admision');
  const dialog = staff.getByRole('dialog');
  await field(staff, /^Seleccionar Cosmética/).check();
  await button(staff, 'Escribir a los seleccionados').click();
  await field(dialog, 'Todos los resultados (6 proyectos)').check();
  await fill(dialog, { Asunto: 'Encuesta de la red', Mensaje: '¿Qué tal ha ido «{{proyeto}}»?' });
  await button(dialog, 'Ver cómo queda').click();
  await expect(dialog).toContainText('no tiene {{proyeto}}');
  await field(dialog, 'Mensaje').fill('¿Qué tal ha ido «{{proyecto}}»?');
  await button(dialog, 'Ver cómo queda').click();
  await expect(dialog).toContainText('Llegará a 6 personas');
  await inspect(staff, 'write-to-selected');
  await confirm(staff, 'Enviar a 6 personas');

  const keen = await visit(portal.url, 'presentador');
  await followNotice(keen, 'Encuesta de la red');
  await expect(
    keen.getByText('¿Qué tal ha ido «Mantenimiento predictivo en hoteles: primera edición»?'),
  ).toBeVisible();
  await quiet.goto('/proyectos/67?vista=mensajes');
  await expect(quiet.getByText('Encuesta de la red')).toBeVisible();
  const admin = await visit(portal.url, 'administrador');
  const { items } = await (await admin.request.get('/api/mail?q=Encuesta')).json();
  expect(items).toHaveLength(5);
  expect(items.map(({ recipient }) => recipient)).not.toContain('presentador2@example.org');
});
