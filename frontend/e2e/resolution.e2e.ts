import { expect, type Page } from '@playwright/test';
import { extractText } from 'unpdf';
import { expectToast } from './support/account';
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
  test,
} from './support/journey';

const portal = portalForFile(['--demo']);

const CONVOCATORIA = 'Sostenibilidad en los talleres';
const INVOICE = {
  name: 'factura 17.pdf',
  mimeType: 'application/pdf',
  buffer: Buffer.from('%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\n%%EOF\n'),
};

const json = async (page: Page, url: string) => (await page.request.get(url)).json();
const rowOf = (page: Page, title: string) => page.getByRole('row').filter({ hasText: title });

async function openTask(page: Page, name: string) {
  await page.goto('/dashboard');
  await link(page, name).click();
  await expectPage(page, name.slice(name.indexOf(': ') + 2));
}

async function act(page: Page, label: string, toast: string) {
  await button(page, label).click();
  await confirm(page, label);
  await expectToast(page, toast);
}

async function answer(page: Page, decision: string, text: string) {
  await button(page, 'Responder a la alegación').click();
  await page.getByRole('radio', { name: decision, exact: true }).check();
  await field(page, 'Respuesta motivada').fill(text);
}

test('a call goes from its provisional list to a certificate', async ({ openBrowser, visit }) => {
  const as = (username: string) => openBrowser(portal.url, username);
  const [staff, owner, rival] = [
    await as('coordinador'),
    await as('presentador'),
    await as('presentador2'),
  ];
  const { id: convocatoriaId } = (await json(staff, '/api/convocatorias')).find(
    ({ title }) => title === CONVOCATORIA,
  );
  const { items } = await json(
    staff,
    `/api/proyectos?convocatoriaId=${convocatoriaId}&sort=registryNumber`,
  );
  const [, second, , own, , excluded] = items;
  const manage = async (view: string) => {
    await staff.goto(`/convocatorias/${convocatoriaId}/gestion?vista=${view}`);
    await expectPage(staff, CONVOCATORIA);
  };

  await test.step('the coordinador tries another rule, strikes a line and publishes the list again', async () => {
    await manage('clasificacion');
    await expect(rowOf(staff, own.title)).toContainText('el crédito no alcanza');
    await button(staff, 'Simular otro reparto').click();
    await choose(group(staff, 'Simulación').getByRole('combobox'), 'Ayuda parcial');
    await expect(rowOf(staff, own.title)).toContainText('Financiado en parte');
    await inspect(staff, 'ranking-trial');
    await button(staff, 'Volver al reparto real').click();
    await expect(rowOf(staff, own.title)).toContainText('En reserva');

    await button(staff, `Gastos de ${own.title}`).click();
    await staff.getByRole('checkbox', { name: /Jornada de puertas abiertas/ }).check();
    await field(staff, 'Por qué no es subvencionable').fill('Las bases no cubren la comida.');
    await inspect(staff, 'strike');
    await confirm(staff, 'Guardar');
    await expect(rowOf(staff, own.title)).toContainText('Gastos no subvencionables: 321,00');

    await openTab(staff, 'Listas');
    await expect(staff.getByText(/resultado ha empeorado después de la lista/)).toBeVisible();
    await inspect(staff, 'lists');
    await link(staff, 'Corregir: Lista provisional').click();
    await button(staff, 'Publicar').click();
    await field(staff, 'Motivo').fill('Faltaba descontar un gasto.');
    await inspect(staff, 'publish');
    await confirm(staff, 'Publicar la lista');
    await expect(link(staff, 'N.º 3: Lista provisional')).toBeVisible();
    await expect(staff.getByText(/El plazo de alegaciones sigue abierto/)).toBeVisible();
  });

  await test.step('the presentador reads the result and sends an alegación', async () => {
    await openTask(owner, `Ver o alegar: ${own.title}`);
    await expect(owner.getByText('Las bases no cubren la comida.')).toBeVisible();
    await expect(owner.getByText(/faltan indicadores/).first()).toBeVisible();
    await expect(owner.getByRole('main')).not.toContainText('Idaira');
    await button(owner, 'Escribir una alegación').click();
    await button(owner, 'Presentar la alegación').click();
    await expect(owner.getByRole('alert').filter({ hasText: '1 cosa que revisar' })).toBeFocused();
    await field(owner, 'Qué alegas y qué solicitas').fill(
      'Los indicadores están en la memoria. Pido que se revise el diseño.',
    );
    await expect(owner.getByText(/^Guardado/)).toBeVisible();
    await owner.reload();
    await expect(field(owner, 'Qué alegas y qué solicitas')).toHaveValue(/^Los indicadores/);
    await inspect(owner, 'result');
    await act(owner, 'Presentar la alegación', 'Alegación presentada');
    await expect(link(owner, 'Justificante de la alegación')).toBeVisible();

    await openTask(rival, `Ver o alegar: ${second.title}`);
    await act(rival, 'No voy a alegar', 'Consta que no vas a alegar');
  });

  await test.step('it is upheld, and the evaluators score the project again', async () => {
    await manage('alegaciones');
    await inspect(staff, 'alegaciones');
    await link(staff, `Responder: ${own.title}`).click();
    await answer(staff, 'Estimarla', 'La memoria sí recoge los indicadores.');
    await staff.getByRole('checkbox', { name: 'Reabrir sus evaluaciones' }).check();
    await field(staff, 'Qué deben revisar').fill('El apartado de indicadores de la memoria.');
    await inspect(staff, 'answer-alegacion');
    await confirm(staff, 'Enviar la respuesta');
    await openTask(staff, `Responder: ${excluded.title}`);
    await answer(staff, 'Desestimarla', 'La fecha que cuenta es la de la última versión.');
    await confirm(staff, 'Enviar la respuesta');

    // Scoring has a journey of its own.
    for (const username of ['evaluador', 'evaluador2']) {
      const { request } = await as(username);
      const [{ id }] = (await (await request.get(`/api/evaluations?projectId=${own.id}`)).json())
        .items;
      const { version, scores } = await (await request.get(`/api/evaluations/${id}`)).json();
      await request.patch(`/api/evaluations/${id}`, {
        data: { version, scores: { diseno: scores.diseno + 1 } },
      });
      expect((await request.post(`/api/evaluations/${id}/send`, { data: {} })).ok()).toBe(true);
    }
  });

  await test.step('once the term is over, the resolución is published', async () => {
    await staff.request.post('/api/demo/clock', { data: { days: 25 } });
    await openTask(staff, `Preparar: ${CONVOCATORIA}`);
    await link(staff, 'Revisar y publicar: Resolución definitiva').click();
    await expect(
      staff.getByRole('heading', { name: 'Cambios desde la lista anterior (1)' }),
    ).toBeVisible();
    await inspect(staff, 'preview');
    await button(staff, 'Publicar').click();
    await expect(staff.getByRole('dialog')).toContainText(
      /con 3 ayudas por un total de 16\.478,76\s€ y 1 proyecto aprobado sin financiación/,
    );
    await confirm(staff, 'Publicar la lista');
    await expect(link(staff, 'Acta de la lista n.º 4')).toBeVisible();
  });

  await test.step('a renunciation frees credit, which is offered to the reserve', async () => {
    await openTask(rival, `Aceptar o renunciar: ${second.title}`);
    await inspect(rival, 'award');
    await act(rival, 'Renunciar a la ayuda', 'Renuncia registrada');
    await openTask(staff, `Ofrecer: ${CONVOCATORIA}`);
    await expect(rowOf(staff, 'Sale de la reserva')).toContainText('3.873,40');
    await inspect(staff, 'awards');
    await act(staff, 'Ofrecer el crédito libre', 'Crédito ofrecido');
    await openTab(staff, 'Horas');
    await expect(rowOf(staff, 'Yaiza Cabrera Mesa')).toContainText('con la ayuda sin aceptar');
    await inspect(staff, 'hours');
    await openTask(owner, `Aceptar o renunciar: ${own.title}`);
    await act(owner, 'Aceptar la ayuda', 'Ayuda aceptada');
  });

  await test.step('the day to justify is put off for the whole call', async () => {
    await openTab(staff, 'Ayudas');
    await button(staff, 'Ampliar la justificación').click();
    await typeDay(staff, 'Nuevo último día', 700);
    await field(staff, 'Motivo').fill('Los pagos se han retrasado.');
    await inspect(staff, 'justification-day');
    await confirm(staff, 'Guardar el plazo');
    await expect(rowOf(staff, own.title)).toContainText(canarianDay(700).slice(0, 4));
  });

  const corrector = await as('corrector');
  await test.step('the project is justified, corrected and closed', async () => {
    await openTab(owner, 'Justificación');
    await field(owner, 'Actividades y resultados').fill('El prototipo funciona en el taller.');
    const expenses = group(owner, /^Gastos: Equipamiento/);
    await button(expenses, 'Añadir fila').click();
    await fill(expenses, {
      Concepto: 'Sensores',
      Proveedor: 'Solar, S. L.',
      'Número de factura': '17',
      Importe: '2.500,5',
    });
    for (const label of ['Fecha de la factura', 'Fecha de pago']) {
      await field(expenses, label).fill(canarianDay(20).split('-').reverse().join('/'));
      await field(expenses, label).press('Tab');
    }
    await expenses.locator('input[type=file]').setInputFiles(INVOICE);
    await expect(expenses.getByRole('link', { name: /factura 17\.pdf/ })).toBeVisible();
    await owner.getByRole('checkbox', { name: /^Declaro/ }).check();
    await expect(owner.getByText('1.372,90')).toBeVisible();
    await inspect(owner, 'justification');
    await act(owner, 'Presentar la justificación', 'Justificación presentada');

    await openTask(staff, `Revisar: ${own.title}`);
    await button(staff, 'Asignar corrector').click();
    await choose(field(staff, 'Corrector'), 'Elvira Padrón Luis');
    await confirm(staff, 'Asignar');
    await openTask(corrector, `Revisar: ${own.title}`);
    await button(corrector, 'Pedir correcciones').click();
    await corrector.getByRole('checkbox', { name: 'Actividades y resultados' }).check();
    await field(corrector, /^Qué hay que corregir/).fill('Di cuánto alumnado lo ha usado.');
    await confirm(corrector, 'Enviar la petición');

    await owner.goto('/dashboard');
    await link(owner, `Subsanar: ${own.title}`).click();
    await field(owner, 'Actividades y resultados').fill(
      'El prototipo funciona en el taller, y lo han usado 48 estudiantes.',
    );
    await act(owner, 'Presentar la corrección', 'Corrección presentada');

    await openTask(corrector, `Revisar: ${own.title}`);
    await expect(corrector.locator('ins')).toContainText('48 estudiantes');
    await corrector.getByRole('radio', { name: 'Aceptar' }).check();
    await inspect(corrector, 'review');
    await button(corrector, 'Confirmar la verificación').click();
    await act(corrector, 'Aprobar y cerrar', 'Justificación aprobada');
  });

  await test.step('its certificate can be checked by anyone, and a visitante reads the results', async () => {
    await owner.goto(`/proyectos/${own.id}`);
    const href = await link(owner, 'Certificado de Yaiza Cabrera Mesa').getAttribute('href');
    await inspect(owner, 'closed');
    const pdf = await (await owner.request.get(href!)).body();
    const { text } = await extractText(new Uint8Array(pdf), { mergePages: true });
    const stranger = await visit(
      `${portal.url}/verificar/${/verificación: ([\dA-F-]+)/.exec(text)![1]}`,
    );
    await expectPage(stranger, 'Documento auténtico');
    await expect(stranger.getByText('Y. C. M.')).toBeVisible();

    const visitante = await visit(portal.url, 'visitante');
    await openMenuItem(visitante, 'Proyectos');
    await link(visitante, 'Ver los resultados').click();
    await expect(rowOf(visitante, own.title)).toContainText('Alegación estimada.');
    await expect(link(visitante, /^Acta/)).toHaveCount(0);
    await openMenuItem(visitante, 'Convocatorias');
    await link(visitante, `Resultados: ${CONVOCATORIA}`).click();
    await link(visitante, '2. Provisional').click();
    await expect(visitante.getByText('Esta lista ya no está en vigor')).toBeVisible();
    await inspect(visitante, 'published-list');
  });
});
