import { expect, type Page } from '@playwright/test';
import { openConvocatoriaSetUp } from './application/build-form';
import { expectSaved } from './steps/apply';
import { openAssigned, score } from './steps/review';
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

const CONVOCATORIA = 'Innovación aplicada en el aula y el taller';
const portal = portalForFile(['--demo']);

async function openAssignment(page: Page) {
  await openMenuItem(page, 'Evaluaciones');
  await link(page, 'Asignar evaluadores').click();
  // The list has a selector of the same name, and stays until the new page's code arrives.
  await expectPage(page, 'Asignación de evaluadores');
  await choose(page.getByRole('combobox', { name: 'Convocatoria' }), CONVOCATORIA);
}

async function proposeAndPublish(page: Page) {
  await button(page, 'Proponer asignación').click();
  await button(page, 'Publicar').click();
  await confirm(page, 'Publicar');
  await expect(button(page, 'Publicar')).toBeHidden();
}

test('a project is assigned, abstained from, scored against the odds and settled', async ({
  openBrowser,
  visit,
}) => {
  const staff = await visit(portal.url, 'coordinador');
  const [first, second] = [
    await openBrowser(portal.url, 'evaluador'),
    await openBrowser(portal.url, 'evaluador2'),
  ];
  const seats = await (await staff.request.get('/api/assignments')).json();
  const { title, owner, center, id: projectId } = seats.items[0].project;
  const row = staff.getByRole('row', { name: title });
  const begin = async (page: Page) => {
    await page.goto('/');
    await link(page, `Evaluar: ${title}`).click();
  };

  await test.step('the portal proposes, and the coordinador adjusts and publishes', async () => {
    await openAssignment(staff);
    await button(staff, 'Carga por persona').click();
    await button(staff, 'Fijar la carga de Rayco Umpiérrez León').click();
    await field(staff, 'Máximo de proyectos').fill('0');
    await confirm(staff, 'Guardar');
    await button(staff, 'Proponer asignación').click();
    await expect(row.getByText('Sin publicar')).toHaveCount(2);
    await inspect(staff, 'assignment');
    expect(
      (await (await first.request.get(`/api/evaluations?projectId=${projectId}`)).json()).total,
    ).toBe(0);

    await button(row, /^Quitar a Tomás/).click();
    await button(row, 'Asignar').click();
    await expect(staff.getByRole('checkbox', { name: 'Rayco' })).toBeDisabled();
    await staff.getByRole('checkbox', { name: 'Tomás' }).check();
    await confirm(staff, 'Asignar');
    await button(staff, 'Publicar').click();
    await confirm(staff, 'Publicar');
    await expect(row.getByText('Sin empezar')).toHaveCount(2);
  });

  await test.step('one evaluator abstains, and the seat is filled again once someone can take it', async () => {
    await begin(second);
    await inspect(second, 'conflict-check');
    await button(second, 'Abstenerme').click();
    await field(second, /^Amistad íntima/).check();
    await inspect(second, 'abstain');
    await confirm(second, 'Abstenerme');
    await openTab(second, 'Conflictos de intereses');
    await button(second, 'Declarar: Convocatoria de prácticas').click();
    await field(second, 'Personas').fill('Yaiza Cabrera Mesa');
    await confirm(second, 'Declarar');
    await expect(second.getByText('Has declarado: Yaiza Cabrera Mesa.')).toBeVisible();

    await staff.reload();
    await staff.getByText('Hay 1 proyecto con puestos sin cubrir').click();
    await expect(
      staff.getByText(
        /Nadie más puede: 1 persona tiene un conflicto.* y 1 persona ha llegado a su carga máxima/,
      ),
    ).toBeVisible();
    await button(staff, 'Carga por persona').click();
    await button(staff, 'Fijar la carga de Rayco Umpiérrez León').click();
    await field(staff, 'Máximo de proyectos').fill('5');
    await confirm(staff, 'Guardar');
    await proposeAndPublish(staff);
    await expect(row).toContainText('Rayco');
  });

  await test.step('the other scores blind, across an ended session and a reload', async () => {
    await begin(first);
    await openAssigned(first);
    await field(first, 'Relevancia').fill('27');
    await expectSaved(first);
    for (const secret of [owner.name, center.name, 'Memoria técnica.pdf'])
      await expect(first.getByRole('main')).not.toContainText(secret);

    await first.request.post('/api/logout');
    await field(first, 'Comentario sobre Relevancia').fill('Escrito sin sesión.');
    await field(first.getByRole('dialog'), 'Contraseña').fill('demo-red-fp');
    await confirm(first, 'Continuar');
    await expectSaved(first);
    await first.reload();
    await expect(field(first, 'Comentario sobre Relevancia')).toHaveValue('Escrito sin sesión.');
    await inspect(first, 'scoring-blind');

    const pdf = first.waitForResponse(/\/files\/\d+/);
    await button(first, 'Memoria técnica').click();
    expect((await pdf).headers()['content-disposition']).toMatch(
      /^inline; filename="?documento-\d+\.pdf/,
    );
    await expect(first.getByRole('region', { name: 'Memoria técnica' })).toContainText(
      'Documento de ejemplo',
    );
    await score(first, ['27', '27', '18', '18'], '90,00');
  });

  await test.step('the readings disagree, and a corrector settles it', async () => {
    const third = await openBrowser(portal.url, 'multirol');
    await third.goto('/?actuar=evaluador');
    await link(third, `Evaluar: ${title}`).click();
    await openAssigned(third);
    await score(third, ['18', '17', '12', '11'], '58,00');

    await staff.goto('/evaluation-integrity');
    await choose(staff.getByRole('combobox', { name: 'Convocatoria' }), CONVOCATORIA);
    await expect(row).toContainText('Necesita una tercera lectura');
    await inspect(staff, 'integrity');
    await openAssignment(staff);
    await proposeAndPublish(staff);

    const corrector = await openBrowser(portal.url, 'corrector');
    await begin(corrector);
    await openAssigned(corrector);
    await score(corrector, ['24', '23', '15', '14,5'], '76,50');
    await link(row, title).click();
    await expect(staff.getByRole('row', { name: /^Total/ })).toHaveText(
      'Total90,0058,0076,5074,83',
    );
    await expect(staff.getByText('Aún puede cambiar')).toBeHidden();
    await inspect(staff, 'readings');
  });

  await test.step('an evaluation is reopened, and both sendings are kept', async () => {
    await link(staff.getByRole('row', { name: /Idaira.*Enviada/ }), 'Ver').click();
    await button(staff, 'Reabrir').click();
    await field(staff, 'Motivo').fill('Falta motivar el diseño.');
    await confirm(staff, 'Reabrir');
    await begin(first);
    await expect(
      first.getByText(/Envío anterior.*90,00 puntos\. Falta motivar el diseño\./),
    ).toBeVisible();
    await score(first, ['27', '25', '18', '18'], '88,00');
  });

  await test.step('the project changes, and its evaluator is shown how', async () => {
    const post = async (page: Page, path: string, data = {}) =>
      (await page.request.post(`/api/${path}`, { data })).json();
    const request = await post(first, 'subsanation-requests', {
      projectId,
      items: [{ target: 'field:resumen', message: 'Concrétalo.' }],
    });
    const author = await visit(portal.url);
    const { items } = await (await staff.request.get(`/api/users?q=${owner.name}`)).json();
    await post(author, 'login', { username: items[0].username, password: 'demo-red-fp' });
    const { version } = await (await author.request.get(`/api/proyectos/${projectId}`)).json();
    await author.request.patch(`/api/proyectos/${projectId}`, {
      data: { version, answers: { resumen: 'Queremos medir el consumo.' } },
    });
    await post(author, `subsanation-requests/${request.id}/respond`);
    await post(first, `subsanation-requests/${request.id}/verify`, {
      items: [{ itemId: request.items[0].id, accepted: true }],
    });

    await first.goto('/');
    await link(first, `Revisar: ${title}`).click();
    await expect(first.locator('ins').first()).toContainText('medir');
    await inspect(first, 'project-change');
    await button(first, 'Mantener mi evaluación').click();
    await expect(first.getByText('De una versión anterior')).toBeHidden();
  });
});

test('a rubric with levels is built, tried and given to a project type', async ({ visit }) => {
  const page = await visit(`${portal.url}/rubricas`, 'administrador');
  await inspect(page, 'rubric-library');
  await link(page, 'Nueva rúbrica').click();
  await fill(page, {
    'Nombre de la rúbrica': 'Por niveles',
    'Título de la sección': 'Parte 1',
    'Nombre del criterio': 'Encaje',
  });
  await choose(field(page, 'Cómo se puntúa'), 'Niveles descritos');
  await field(group(page, 'Nivel 1'), 'Descripción del nivel').fill('No encaja');
  await field(group(page, 'Nivel 1'), 'Eliminatorio').check();
  await button(page, 'Añadir criterio').click();
  await fill(group(page, 'Criterio 2'), {
    'Nombre del criterio': 'Claridad',
    'Puntuación máxima': '8',
    Peso: '2',
  });
  await button(page, 'Añadir criterio').click();
  await field(group(page, 'Criterio 3'), 'Nombre del criterio').fill('Observaciones');
  await choose(field(group(page, 'Criterio 3'), 'Cómo se puntúa'), 'Solo comentario');
  await expect(page.getByText('Puntuación máxima: 17')).toBeVisible();

  await button(page, 'Guardar rúbrica').click();
  await button(page, 'Sección 1, criterio 1, nivel 2').click();
  await page.keyboard.type('Encaja');
  await inspect(page, 'rubric-editor');
  await button(page, 'Guardar rúbrica').click();

  await link(page, 'Probar: Por niveles').click();
  const read = async (name: string, level: RegExp, points: string) => {
    await field(group(page, name), level).check();
    await field(group(page, name), 'Claridad').fill(points);
  };
  await read('Lectura 1', /^1: Encaja/, '7');
  await read('Lectura 2', /^0: No encaja/, '7');
  await expect(page.getByText('Las lecturas discrepan: hace falta una tercera.')).toBeVisible();
  await button(page, 'Añadir la tercera lectura').click();
  await read('Tercera lectura', /^0: No encaja/, '6');
  await expect(page.getByText('No supera un criterio eliminatorio: «Encaje».')).toBeVisible();
  await inspect(page, 'test-evaluations');

  await openConvocatoriaSetUp(page, 'Aulas de emprendimiento');
  await link(page, 'Rúbricas').click();
  await choose(field(page, 'Copiar de la biblioteca'), 'Por niveles');
  await choose(field(page, 'Modalidades que la usan'), 'Innovación aplicada');
  await button(page, 'Guardar rúbrica').click();
  await expect(page.locator('section', { hasText: 'Por niveles' })).toContainText(
    'La usa: Innovación aplicada.',
  );
});
