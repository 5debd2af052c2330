import { expect, type Page } from '@playwright/test';
import { AiStandIn } from '../../backend/test/support/ai-stand-in';
import { expectToast } from './support/account';
import {
  button,
  confirm,
  expectPage,
  field,
  fill,
  inspect,
  link,
  NARROW,
  openMenuItem,
  openTab,
  portalForFile,
  test,
} from './support/journey';

const ai = new AiStandIn();
test.beforeAll(() => ai.start());
test.afterAll(() => ai.stop());
const portal = portalForFile(['--demo'], () => ({ ...ai.environment, LOG_LEVEL: 'error' }));

test.describe.configure({ mode: 'serial' });

const logOf = (page: Page) => page.getByRole('log', { name: 'Conversación' });
const lastReply = (page: Page) => logOf(page).locator('.chat-reply').last();

async function ask(page: Page, question: string) {
  await field(page, 'Tu pregunta').fill(question);
  await field(page, 'Tu pregunta').press('Enter');
}

test('with no key Gara searches, and a visitante has only the page', async ({ visit }) => {
  const page = await visit(portal.url, 'presentador');
  await expect(link(page, 'Completar subsanación')).toBeVisible();
  await button(page, 'Gara').click();
  await expect(logOf(page)).toContainText('¿Cuánto dinero puedo pedir para equipamiento?');
  expect(await page.getByRole('region', { name: 'Gara' }).boundingBox()).toMatchObject({
    width: 350,
    height: 500,
  });

  await field(page, 'Tu pregunta').fill('podemos hacer fotos a los alumnos para las redes?');
  await button(page, 'Enviar').click();
  await expect(lastReply(page)).toContainText(
    /API no configurada.*Resultados de búsqueda.*su consentimiento.*Tus próximos plazos/s,
  );
  const pdf = await link(lastReply(page), /Artículo 8\. Publicidad/).getAttribute('href');
  expect((await page.request.get(pdf!)).headers()['content-type']).toBe('application/pdf');
  await inspect(page, 'gara-sin-clave');
  await link(lastReply(page), /^Borrador sin presentar: Gemelo/).click();
  await expect(page).toHaveURL(/\/proyectos\/\d+\/edit/);

  await button(page, 'Limpiar la conversación').click();
  await expectToast(page, 'Conversación limpiada exitosamente');
  await expect(logOf(page)).toContainText('Hola, soy Gara');
  await expect(logOf(page).locator('.chat-question')).toHaveCount(0);
  await button(page, 'Mi solicitud').click();
  await expect(button(page, 'Revisar con Gara')).toBeDisabled();

  await page.goto(`${portal.url}/chat`);
  await expect(button(page, 'Gara')).toBeVisible();
  await page.setViewportSize(NARROW);
  await expect(button(page, 'Gara')).toHaveCount(0);
  await inspect(page, 'gara-pagina-presentador');

  const visitor = await visit(portal.url, 'visitante');
  await openMenuItem(visitor, 'Documentación');
  await expect(link(visitor, 'Hablar con Gara')).toBeVisible();
  await expect(button(visitor, 'Gara')).toHaveCount(0);
  await link(visitor, 'Hablar con Gara').click();
  await button(visitor, '¿Dónde veo los resultados?').click();
  await expect(lastReply(visitor)).toContainText('Consultar los resultados');
  await inspect(visitor, 'gara-pagina');
  expect(ai.received).toEqual([]);
});

test("with the network's key Gara answers, stops and reviews a draft", async ({ visit }) => {
  const admin = await visit(`${portal.url}/settings`, 'administrador');
  await openTab(admin, 'Inteligencia artificial');
  await button(admin, 'Configurar OpenAI').click();
  await fill(admin.getByRole('dialog'), { 'Clave de la red': 'clave-de-la-red' });
  await confirm(admin, 'Guardar');
  ai.will({ status: 429, body: { error: { message: '', code: 'insufficient_quota' } } });
  await button(admin, 'Probar la conexión con OpenAI').click();
  await expect(admin.getByRole('alert')).toContainText('no tiene saldo');
  await inspect(admin, 'gara-proveedores');
  await link(admin, 'Perfiles de Gara').click();
  await button(admin, 'Editar Gara').click();
  await fill(admin, { 'Instrucciones (opcional)': 'Responde en dos frases.' });
  await confirm(admin, 'Guardar');

  const page = await visit(portal.url, 'presentador');
  await expect(link(page, 'Completar subsanación')).toBeVisible();
  await button(page, 'Gara').click();
  await expect(
    page.getByText(/van a OpenAI, con la clave de la red \(hoy te quedan 30/),
  ).toBeVisible();
  const hostile = ' ![x](https://example.org/x.png) [Gana](https://example.org) <b>ya</b>';
  ai.will(
    { calls: [['mis_plazos', {}]] },
    { say: ['Hasta **15.000 €** por proyecto [1].', hostile] },
  );
  await ask(page, '¿Cuánto dinero puedo pedir?');
  await expect(lastReply(page)).toContainText('Redactada por OpenAI');
  await expect(lastReply(page).getByRole('link')).toHaveText([/Importe máximo y topes/]);
  await expect(lastReply(page).locator('img, b')).toHaveCount(0);
  expect(ai.received[0].body.messages[0].content).toContain('Responde en dos frases.');
  expect(ai.toolResults()[0]).toContain('Gemelo digital del taller de mecanizado');

  ai.will({ say: ['Primero reúne al equipo y'], end: 'stall' });
  await ask(page, '¿Por dónde empiezo?');
  await expect(lastReply(page)).toHaveText('Primero reúne al equipo y');
  await button(page, 'Detener').click();
  await ai.received[0].closed;
  await expect(lastReply(page)).toContainText('Respuesta detenida');
  await expect(field(page, 'Tu pregunta')).toBeFocused();
  await inspect(page, 'gara-con-clave');

  const texto = 'Di cuánto esperas reducir el tiempo de máquina, y cómo lo medirás.';
  ai.will({
    say: [
      JSON.stringify({
        sugerencias: [{ criterio: 'diseno', apartados: ['field:objetivos'], texto }],
      }),
    ],
  });
  await button(page, 'Mi solicitud').click();
  await button(page, 'Revisar con Gara').click();
  await page.getByText('Ver el texto que se envía').click();
  await expect(page.getByRole('dialog')).toContainText('Gemelo digital del taller de mecanizado');
  await inspect(page, 'gara-consentimiento');
  expect(ai.received).toEqual([]);
  await confirm(page, 'Enviar a OpenAI');
  await link(page, 'Ir a «Objetivos e indicadores»').click();
  await expect(field(page, 'Objetivos e indicadores')).toBeFocused();
  await expect(page.getByRole('region', { name: 'Sugerencias de Gara' })).toContainText(texto);
  await inspect(page, 'gara-revision');

  await page.goto('/ai-profiles');
  await expectPage(page, 'Perfiles de IA');
  await expect(button(page, 'Editar Gara')).toHaveCount(0);
  await button(page, 'Cambiar mis claves').click();
  await fill(page, { 'Clave de Gemini': 'mi-clave' });
  await confirm(page, 'Guardar');
  ai.will({ say: ['Hola'] }, { status: 403 });
  await button(page, 'Probar la conexión con Gemini').click();
  await expect(page.getByRole('alert')).toContainText('Gemini responde');
  await inspect(page, 'gara-perfiles');
  await link(page, 'Conversar con Gara').click();
  await expect(lastReply(page)).toContainText(/Primero reúne al equipo y.*Respuesta detenida/s);
  await ask(page, '¿Y el IGIC?');
  await expect(lastReply(page)).toContainText('Gemini no acepta tu clave');
  ai.will({ say: ['Va incluido.'] });
  await button(page, 'Repetir la pregunta').click();
  await expect(lastReply(page)).toContainText('Va incluido.');
  expect(ai.received).toMatchObject([{ provider: 'gemini', key: 'mi-clave' }]);
});
