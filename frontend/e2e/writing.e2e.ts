import fs from 'node:fs';
import path from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import { extractText } from 'unpdf';
import {
  EXCEL_BUDGET,
  GOOGLE_DOCS_HTML,
  LIBREOFFICE_HTML,
  PASTED_MARKDOWN,
  PNG_BASE64,
  WORD_HTML,
  WORD_RTF,
} from '../../backend/test/fixtures/clipboards';
import { expectSaved } from './steps/apply';
import {
  button,
  confirm,
  expectPage,
  field,
  group,
  inspect,
  link,
  NARROW,
  portalForFile,
  test,
} from './support/journey';

const portal = portalForFile(['--demo']);
test.describe.configure({ mode: 'serial' });

/** The sample's ready draft, which `presentador` shares with `docente1`, in a blind call. */
const DRAFT = 59;
const EDITOR = `/proyectos/${DRAFT}/edit`;
const LAPTOP = { width: 1280, height: 800 };

const projectOf = async (page: Page) => (await page.request.get(`/api/proyectos/${DRAFT}`)).json();
const answerOf = async (page: Page, id: string) =>
  (await projectOf(page)).workingCopy.content.answers[id];
const questionOf = (page: Page, label: string) =>
  page.locator('.question', { has: field(page, label) });

async function paste(target: Locator, flavours: Record<string, string>) {
  await target.evaluate((element, flavours) => {
    const clipboardData = new DataTransfer();
    for (const [type, text] of Object.entries(flavours)) clipboardData.setData(type, text);
    element.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, flavours);
}

async function emptied(box: Locator) {
  await box.focus();
  await box.press('ControlOrMeta+a');
  await box.press('Delete');
  await expect(box).toHaveText('');
}

test('a text from Word, LibreOffice or Google Docs keeps its form, and nothing else', async ({
  visit,
}) => {
  const page = await visit(`${portal.url}${EDITOR}?paso=2`, 'presentador');
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  const box = field(page, 'Objetivos e indicadores');

  await emptied(box);
  await paste(box, {
    'text/html': `<p>Hola <a href="javascript:alert(1)">a</a><script>alert(1)</script></p><img src="${portal.url}/fuera.png">`,
  });
  await expect(page.getByText('No se ha podido pegar 1 imagen.')).toBeVisible();
  await expect.poll(() => answerOf(page, 'objetivos')).toBe('Hola a');
  expect(requested.filter((url) => url.includes('fuera.png'))).toEqual([]);
  await button(page, 'Cerrar el aviso').click();

  for (const flavours of [
    { 'text/html': LIBREOFFICE_HTML },
    { 'text/html': GOOGLE_DOCS_HTML },
    { 'text/html': WORD_HTML, 'text/rtf': WORD_RTF },
  ]) {
    await emptied(box);
    await expect.poll(() => answerOf(page, 'objetivos')).toBeUndefined();
    await paste(box, flavours);
    await expect
      .poll(async () => (await answerOf(page, 'objetivos'))?.replace(/archivo:\d+/, 'archivo:1'))
      .toBe(PASTED_MARKDOWN);
  }
  await expect(box.getByRole('img', { name: 'Plano del taller' })).toHaveJSProperty(
    'naturalWidth',
    8,
  );
  await expect(questionOf(page, 'Objetivos e indicadores')).toContainText(
    '154 de 3.000 caracteres',
  );
  await inspect(page, 'escribir-texto');
});

test('the keyboard alone formats a text, and adds a link, a table and a picture', async ({
  visit,
}) => {
  const page = await visit(`${portal.url}${EDITOR}?apartado=field:difusion`, 'presentador');
  const [box, question] = [
    field(page, 'Difusión y transferencia'),
    questionOf(page, 'Difusión y transferencia'),
  ];
  await expect(box).toBeFocused();
  const useTool = async (name: string) => {
    await button(question, 'Título').focus();
    while (!(await button(question, name).evaluate((tool) => tool === document.activeElement)))
      await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
  };
  await emptied(box);
  await page.keyboard.press('Shift+Tab');
  await expect(button(question, 'Título')).toBeFocused();
  await useTool('Negrita');
  await expect(box).toBeFocused();
  await page.keyboard.type('Guía');
  await page.keyboard.press('ControlOrMeta+b');
  await page.keyboard.type(' 3 * 4 * 5 en ');
  await useTool('Enlace');
  await page.keyboard.type('javascript:alert(1)\n');
  await expect(question.getByRole('alert')).toContainText('Escribe una dirección web');
  await field(page, 'Dirección del enlace').fill('example.org');
  await page.keyboard.press('Enter');
  await expect(box).toBeFocused();
  await page.keyboard.press('Enter');
  await useTool('Tabla');
  await expect(box).toBeFocused();
  for (const text of ['a', 'b', 'c', '1', '2', '3', '4', '5', '6']) {
    await page.keyboard.type(text);
    await page.keyboard.press('Tab');
  }
  await expect(box).not.toBeFocused();

  // The picture waits for the connection, and what is typed next goes after it.
  await page.context().setOffline(true);
  await question.locator('input[type=file]').setInputFiles({
    name: 'foto.png',
    mimeType: 'image/png',
    buffer: Buffer.from(PNG_BASE64, 'base64'),
  });
  await expect(box).toBeFocused();
  await page.keyboard.type('Sigo');
  await expect(page.getByText('Sin guardar: no hay conexión')).toBeVisible();
  await page.context().setOffline(false);
  await expect(question).toContainText('Describe la imagen para quien no puede verla.');
  await question.getByLabel('Descripción de la imagen').fill('Un cuadro rojo');
  await expect
    .poll(() => answerOf(page, 'difusion'))
    .toMatch(
      /^\*\*Guía\*\* 3 \\\* 4 \\\* 5 en \[example\.org\]\(https:\/\/example\.org\/\)\n\n\| a \| b \| c \|\n.*\n\| 1 \| 2 \| 3 \|\n\| 4 \| 5 \| 6 \|\n\n!\[Un cuadro rojo\]\(archivo:\d+\)\n\nSigo$/,
    );
});

test('rows from a spreadsheet go into the budget and the work plan', async ({ visit }) => {
  const page = await visit(`${portal.url}${EDITOR}?apartado=budget:fungible`, 'presentador');
  const section = group(page, 'Material fungible');
  const dialog = page.getByRole('dialog');
  await button(section, 'Añadir gasto').click();
  await paste(section.locator('textarea').last(), {
    'text/plain': EXCEL_BUDGET.replace('180,00', '18O,00'),
  });
  await expect(dialog).toContainText('no es un importe');
  await expect(button(dialog, 'Añadir 3 filas')).toBeDisabled();
  await inspect(page, 'pegar-filas');
  await field(dialog, 'Fila 2, columna 3').fill('180');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Suman 3.184,43 €');
  await confirm(page, 'Añadir 3 filas');
  await expect(section.locator('textarea')).toHaveCount(4);
  await expect(section.locator('textarea').nth(1)).toHaveValue('Kit de sensores con su maleta');
  await expectSaved(page);
  const { budget } = (await projectOf(page)).workingCopy.content;
  expect(
    budget
      .filter(({ sectionId }) => sectionId === 'fungible')
      .slice(1)
      .map(({ amount }) => amount),
  ).toEqual([264_183, 19_260, 35_000]);

  await button(page, /Plan de trabajo/).click();
  await button(group(page, 'Actividades'), 'Pegar filas').click();
  const year = new Date().getFullYear() + 1;
  await paste(dialog.getByLabel('Pega aquí las filas'), {
    'text/plain': `Visita a la empresa\t01/04/${year}\t30/06/${year}\tTutoría\r\n`,
  });
  await confirm(page, 'Añadir 1 fila');
  await expect(field(group(page, 'Fila 4'), 'Fecha de fin')).toHaveValue(`30/06/${year}`);
  await expect(page.getByRole('img', { name: /Cronograma/ })).toContainText('Visita a la empresa');
  await expectSaved(page);
  await inspect(page, 'plan-de-trabajo');
});

test("the corner's cards and buttons neither squeeze nor cover the form", async ({ visit }) => {
  const page = await visit(`${portal.url}${EDITOR}?paso=2`, 'presentador');
  const box = field(page, 'Objetivos e indicadores');
  const edgesOf = async (locator: Locator) => {
    const { x, y, width, height } = (await locator.boundingBox())!;
    return { left: x, right: x + width, top: y, bottom: y + height, width };
  };
  const pending = page.getByRole('region', { name: 'Subsanaciones pendientes' });
  await page.setViewportSize(LAPTOP);
  await expect(link(pending, 'Completar subsanación')).toBeVisible();
  for (const isPinned of [false, true]) {
    if (isPinned) await button(page, /Fijar/).click();
    await page.mouse.move(700, 20);
    const widths = [];
    for (const name of [/^Subsanaciones pendientes/, 'Gara', 'Mi solicitud', 'Mi solicitud']) {
      await button(page, name).click();
      const { right, width } = await edgesOf(box);
      widths.push(width);
      for (const part of await page.locator('.corner-card, .corner-button').all())
        expect((await edgesOf(part)).left).toBeGreaterThan(right);
    }
    expect(new Set(widths).size).toBe(1);
    expect(widths[0]).toBeGreaterThanOrEqual(600);
    await button(page, /^Subsanaciones pendientes/).click();
    if (process.env.SCREENSHOTS)
      await page.screenshot({
        path: path.join(process.env.SCREENSHOTS, `columna-${isPinned}-1280.png`),
      });
  }

  // With no room beside the form, the corner is a bar, and the page ends above it.
  for (const size of [{ width: 1024, height: 768 }, NARROW]) {
    await page.setViewportSize(size);
    await expect(button(pending, '1 subsanación pendiente')).toBeVisible();
    const bar = page.getByRole('complementary', { name: 'Ayudas' });
    await button(page, 'Siguiente').focus();
    await expect
      .poll(
        async () => (await edgesOf(button(page, 'Siguiente'))).bottom - (await edgesOf(bar)).top,
      )
      .toBeLessThan(0);
    expect((await edgesOf(pending)).top).toBeGreaterThanOrEqual((await edgesOf(bar)).top);
    await box.focus();
    if (process.env.SCREENSHOTS)
      await page.screenshot({
        path: path.join(process.env.SCREENSHOTS, `columna-${size.width}.png`),
      });
  }
});

test('two authors write in one box at once, mend what names them, and submit', async ({
  visit,
}) => {
  const owner = await visit(`${portal.url}${EDITOR}?paso=3`, 'presentador');
  const coauthor = await visit(`${portal.url}${EDITOR}?paso=3`, 'docente1');
  const [here, there] = [
    field(owner, 'Difusión y transferencia'),
    field(coauthor, 'Difusión y transferencia'),
  ];
  await emptied(here);
  await paste(here, { 'text/html': '<p>Primer párrafo.</p><p>Último párrafo.</p>' });
  await expect(there).toHaveText('Primer párrafo.Último párrafo.');
  await expect(questionOf(coauthor, 'Difusión y transferencia')).toContainText('escribe aquí');
  await expect(owner.getByText('está en el borrador')).toBeVisible();

  // Both start at the very end: one goes on with the sentence, and the other opens a paragraph.
  for (const box of [here, there]) {
    await box.focus();
    await box.press('ControlOrMeta+End');
  }
  const { name: center } = (await projectOf(owner)).workingCopy.content.center;
  const [mine, theirs] = [
    ' Sigue quien lo presenta, sin perder el sitio.',
    `Lo haremos en el ${center} con calma.`,
  ];
  await Promise.all([
    owner.keyboard.type(mine, { delay: 130 }),
    coauthor.keyboard.type(`\n${theirs}`, { delay: 110 }),
  ]);
  for (const box of [here, there])
    await expect(box.locator('p')).toHaveText([
      'Primer párrafo.',
      `Último párrafo.${mine}`,
      theirs,
    ]);

  // A space that has just been typed is in no saved text, and outlives the other's change.
  await owner.keyboard.type(' ');
  await there.press('ControlOrMeta+Home');
  await paste(there, { 'text/html': '<b>Nuevo</b>:' });
  await expect(here.locator('strong')).toHaveText('Nuevo');
  await owner.keyboard.type('Fin.');
  await expect(there).toContainText('el sitio. Fin.');
  await inspect(owner, 'escribir-a-la-vez');

  await coauthor.context().setOffline(true);
  for (const [box, word] of [
    [there, 'Inicial'],
    [here, 'Previo'],
  ] as const) {
    await box.press('ControlOrMeta+Home');
    await box.press('Shift+End');
    await box.page().keyboard.type(word);
  }
  await expect.poll(() => answerOf(owner, 'difusion')).toContain('Previo');
  await coauthor.context().setOffline(false);
  await expect(field(coauthor.getByRole('dialog'), 'Lo que has escrito aquí')).toContainText(
    'Inicial',
  );
  await inspect(coauthor, 'escribir-lo-mismo');
  await confirm(coauthor, 'Conservar los dos');
  await expect(here).toContainText('Previo Inicial');

  await button(owner, /Revisar y presentar/).click();
  const anonymity = owner.locator('.panel', { hasText: 'Anonimato' });
  await expect(anonymity.locator('mark')).toHaveText([center]);
  await expect(owner.getByRole('columnheader', { name: 'Quién la dirige' })).toBeVisible();
  await inspect(owner, 'revisar-anonimato');
  await there.press('ControlOrMeta+End');
  await there.press('Shift+Home');
  await coauthor.keyboard.type('Lo haremos en nuestro centro.');
  await expect(anonymity).toContainText('No hemos encontrado los nombres');

  await button(owner, 'Presentar solicitud').click();
  await expectPage(owner, 'Solicitud presentada');
  const pdf = await (await owner.request.get(`/api/proyectos/${DRAFT}/pdf`)).body();
  if (process.env.SCREENSHOTS)
    fs.writeFileSync(path.join(process.env.SCREENSHOTS, 'solicitud.pdf'), pdf);
  const { text } = await extractText(new Uint8Array(pdf), { mergePages: true });
  expect(text).toMatch(
    /Queremos medir el consumo del taller.*1\. Montaje.*Indicador Meta.*Lo haremos en nuestro centro\./s,
  );
});

test('staff ask for a correction, and compare its before and after', async ({
  visit,
  openBrowser,
}) => {
  const staff = await openBrowser(portal.url, 'coordinador');
  const data = {
    projectId: DRAFT,
    items: [{ target: 'field:objetivos', message: 'Concreta la meta.' }],
  };
  const asked = await staff.request.post('/api/subsanation-requests', { data });
  await expect(asked).toBeOK();
  const { id } = (await projectOf(staff)).openSubsanacion;

  const owner = await visit(`${portal.url}/subsanaciones/${id}`, 'presentador');
  await field(owner, 'Objetivos e indicadores').getByText('20 %').click();
  await owner.keyboard.press('End');
  await owner.keyboard.type(' menos');
  await inspect(owner, 'subsanar-texto');
  await button(owner, 'Enviar la subsanación').click();
  await confirm(owner, 'Enviar');

  await staff.goto(`${portal.url}/subsanaciones/${id}`);
  await expect(staff.locator('.comparison td ins')).toHaveText('menos');
  await expect(
    staff.locator('.comparison').getByRole('img', { name: 'Plano del taller' }),
  ).toHaveCount(2);
  await inspect(staff, 'comparar-texto');
});

test('an evaluator reads a PDF on a phone', async ({ visit }) => {
  const page = await visit(portal.url, 'evaluador');
  await page.setViewportSize(NARROW);
  const { items } = await (await page.request.get('/api/evaluations')).json();
  const { id } = items.find(({ status }) => status === 'enviada');
  await page.goto(`${portal.url}/evaluations/${id}`);
  await button(page, 'Memoria técnica').click();
  const sheet = group(page, 'Página 1');
  await expect(sheet).toContainText('Documento de ejemplo');
  const darkPixels = () =>
    sheet.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((value, index) => index % 4 === 0 && value < 100 && data[index + 3] > 0)
        .length;
    });
  await expect.poll(darkPixels).toBeGreaterThan(100);
  const { width } = (await sheet.boundingBox())!;
  await button(page, 'Ampliar').click();
  await expect.poll(async () => (await sheet.boundingBox())!.width).toBe(1.5 * width);
  await button(page, 'Reducir').click();
  await inspect(page, 'leer-pdf');
});
