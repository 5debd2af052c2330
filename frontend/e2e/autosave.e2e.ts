import { expect } from '@playwright/test';
import { expectSaved } from './steps/apply';
import { expectToast } from './support/account';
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
  portalForFile,
  test,
} from './support/journey';

const portal = portalForFile(['--demo']);

test('nothing typed is lost to a cut line, an ended session, a reload or a second window', async ({
  visit,
}) => {
  const page = await visit(portal.url, 'presentador');
  await link(page, 'Continuar: Gemelo digital del taller de mecanizado').click();
  await button(page, 'Siguiente').click();
  const summary = field(page, 'Resumen');
  const stored = async () => {
    const project = await page.request.get(`/api/proyectos/${/\d+(?=\/edit)/.exec(page.url())}`);
    return (await project.json()).workingCopy.content.answers.resumen;
  };

  await test.step('a paste from Word is clean at once, and its save leaves the caret alone', async () => {
    await page.context().grantPermissions(['clipboard-write']);
    await page.evaluate(() =>
      navigator.clipboard.writeText('\uf0b7\tIdea \uf0e0 ta\u00adller\vaula'),
    );
    await summary.fill(' 👩🏽‍🔧');
    await summary.press('Home');
    await summary.press('Control+V');
    expect(await summary.inputValue()).toBe('• Idea → taller\naula 👩🏽‍🔧');
    await expectSaved(page);
    await page.keyboard.type('s');
    await expect.poll(stored).toBe('• Idea → taller\naulas 👩🏽‍🔧');
  });

  await test.step('the line drops and comes back', async () => {
    await page.context().setOffline(true);
    await summary.fill('Escrito sin conexión.');
    await expect(page.getByText('Tus últimos cambios siguen en este navegador.')).toBeVisible();
    await page.context().setOffline(false);
    await expectSaved(page);
    expect(await stored()).toBe('Escrito sin conexión.');
  });

  await test.step('the session ends', async () => {
    await page.request.post('/api/logout');
    await summary.fill('Escrito sin sesión.');
    await field(page.getByRole('dialog'), 'Contraseña').fill('demo-red-fp');
    await inspect(page, 'sign-in-again');
    await button(page, 'Continuar').click();
    await expectSaved(page);
    expect(await stored()).toBe('Escrito sin sesión.');
  });

  await test.step('the page is reloaded before a save gets through', async () => {
    await page.route('**/api/proyectos/*', (route) =>
      route.request().method() === 'PATCH' ? route.abort() : route.continue(),
    );
    await summary.fill('Escrito justo antes de cerrar.');
    page.once('dialog', (warning) => warning.accept());
    await page.reload();
    await expect(summary).toHaveValue('Escrito justo antes de cerrar.');
    await page.unrouteAll();
    await expectSaved(page);
    expect(await stored()).toBe('Escrito justo antes de cerrar.');
  });

  // The next steps are about a window that has not yet heard of another's save, so it hears of none.
  await page.route('**/presence', (route) => route.abort());

  await test.step('another window changes the same field', async () => {
    const other = await visit(page.url(), 'presentador');
    await field(other, 'Resumen').fill('Texto de la otra ventana.');
    await expectSaved(other);
    await summary.fill('Texto de esta ventana.');
    await expect(page.getByRole('dialog')).toContainText('Texto de la otra ventana.');
    await inspect(page, 'conflict');
    await button(page, 'Quedarme con lo mío').click();
    await expectSaved(page);
    expect(await stored()).toBe('Texto de esta ventana.');
  });

  await test.step('the text that lost is recovered', async () => {
    await button(page, 'Textos anteriores').click();
    const earlier = group(page, 'Resumen').filter({ hasText: 'Texto de la otra ventana.' });
    await expect(earlier).toBeVisible();
    await inspect(page, 'earlier-texts');
    await button(earlier, 'Recuperar').click();
    await expect(summary).toHaveValue('Texto de la otra ventana.');
    await expect.poll(stored).toBe('Texto de la otra ventana.');
  });

  const writeElsewhere = async (resumen: string) => {
    const url = `/api/proyectos/${/\d+(?=\/edit)/.exec(page.url())}`;
    const { version } = await (await page.request.get(url)).json();
    await page.request.patch(url, { data: { version, answers: { resumen } } });
  };

  await test.step('two people write in different paragraphs, and the caret stays', async () => {
    await summary.fill('Uno.\n\nDos.\n\nTres.');
    await expect.poll(stored).toBe('Uno.\n\nDos.\n\nTres.');
    await writeElsewhere('Uno, de otra mano.\n\nDos.\n\nTres, también.');
    await summary.evaluate((box: HTMLTextAreaElement) => box.setSelectionRange(10, 10));
    await page.keyboard.type(' Mío');
    await expect(summary).toHaveValue('Uno, de otra mano.\n\nDos. Mío\n\nTres, también.');
    await page.keyboard.type(' aún.');
    await expect.poll(stored).toBe('Uno, de otra mano.\n\nDos. Mío aún.\n\nTres, también.');
  });

  await test.step('an overlap is edited before it is kept', async () => {
    await writeElsewhere('Uno, de otra mano.\n\nDos. Suyo aún.\n\nTres, al final.');
    await summary.fill('Uno, de otra mano.\n\nDos. Nuestro aún.\n\nTres, también.');
    const mine = field(page.getByRole('dialog'), 'Lo que has escrito aquí');
    await expect(mine).toHaveValue('Uno, de otra mano.\n\nDos. Nuestro aún.\n\nTres, al final.');
    await inspect(page, 'overlap');
    await mine.fill('Lo de los dos.');
    await button(page, 'Quedarme con lo mío').click();
    await expect.poll(stored).toBe('Lo de los dos.');
  });

  await test.step('offline on a phone, the state is in view and the totals are right', async () => {
    await button(page, /Presupuesto/).click();
    await page.setViewportSize(NARROW);
    await page.context().setOffline(true);
    await button(page, 'Añadir gasto').last().click();
    await field(page, /Precio unitario/)
      .last()
      .fill('10');
    await expect(page.getByText('Sin guardar: no hay conexión')).toBeInViewport();
    await expect(page.locator('.budget-line-amount').last()).toContainText('10,70');
    await page.evaluate(() => window.scrollTo(0, 0));
    await expect(page.locator('.save-status')).toHaveAttribute('data-floating', 'false');
    await page.context().setOffline(false);
    await expectSaved(page);
  });
});

test('«Actuar como» saves what was just typed, or asks', async ({ visit }) => {
  const page = await visit(portal.url, 'multirol');
  const role = field(page, 'Actuar como');
  await choose(role, 'Presentador');
  await link(page, /^Continuar: /)
    .first()
    .click();
  await expect(field(page, 'Título')).toBeVisible();
  const url = `/api/proyectos/${/\d+(?=\/edit)/.exec(page.url())}`;

  await page.context().setOffline(true);
  await field(page, 'Título').fill('Escrito sin línea');
  await choose(role, 'Evaluador');
  await expect(page.getByRole('dialog')).toContainText('Hay cambios sin guardar');
  await inspect(page, 'role-unsaved');
  await button(page, 'Seguir editando').click();
  await page.context().setOffline(false);

  await field(page, 'Título').fill('Escrito al cambiar de rol');
  await choose(role, 'Evaluador');
  await expect(field(page, 'Título')).toBeHidden();
  const project = await page.request.get(url, { headers: { 'X-Active-Role': 'presentador' } });
  expect((await project.json()).title).toBe('Escrito al cambiar de rol');
});

test('two tabs on one call or one form keep both changes, and ask about a clash', async ({
  openBrowser,
}) => {
  const page = await openBrowser(portal.url, 'administrador');
  const read = async (url: string) => (await page.request.get(url)).json();
  const { id } = (await read('/api/convocatorias')).find(
    ({ status }: { status: string }) => status === 'en_curso',
  );
  const url = `/api/convocatorias/${id}`;

  await page.goto(`/convocatorias/${id}`);
  await button(page, 'Editar datos y bases').click();
  await fill(page, { Título: 'Título de esta pestaña', 'Días hábiles para subsanar': '15' });
  await expect(page.getByText('el máximo es de 10 días')).toBeVisible();
  const convocatoria = await read(url);
  const credit = convocatoria.credit + 100;
  await page.request.put(url, {
    data: { ...convocatoria, calendarId: convocatoria.calendar.id, credit, title: 'Otro título' },
  });
  await button(page, 'Guardar').click();
  await expect(field(page, 'Lo que está guardado')).toHaveValue('Otro título');
  await inspect(page, 'call-clash');
  await button(page, 'Quedarme con lo mío').click();
  await expectPage(page, 'Título de esta pestaña');
  expect(await read(url)).toMatchObject({ credit, subsanacionDays: 15 });

  const [type] = convocatoria.projectTypes;
  await link(page, `Editar ${type.name}`).click();
  await field(page, 'Nombre de la modalidad').fill('Modalidad renombrada');
  type.form.sections[0].fields.push({
    id: 'nueva',
    type: 'short_text',
    label: 'Nueva',
    required: false,
  });
  await page.request.put(`${url}/project-types/${type.id}`, {
    data: { ...type, ...type.form, rubricId: type.rubric.id },
  });
  await button(page, 'Guardar modalidad').click();
  await expectPage(page, 'Título de esta pestaña');
  expect((await read(url)).projectTypes[0]).toMatchObject({
    name: 'Modalidad renombrada',
    form: type.form,
  });
});

test('a part whose code cannot be fetched says so, and leaves the page as it was typed', async ({
  visit,
}) => {
  const page = await visit(`${portal.url}/convocatorias/4`, 'administrador');
  await page.route('**/assets/{editor,toaster,chat,password-dialog}-*', (route) => route.abort());
  const bases = async () => (await (await page.request.get('/api/convocatorias/4')).json()).bases;
  const before = await bases();
  expect(before).toBeTruthy();
  const unavailable = 'No se ha podido cargar esta parte.';
  await button(page, 'Editar datos y bases').click();
  await field(page, 'Título').fill('Escrito sin guardar');
  await expect(page.locator('.rich-input')).toContainText([unavailable, unavailable]);
  await inspect(page, 'editor-unavailable');
  await expect(field(page, 'Título')).toHaveValue('Escrito sin guardar');
  await confirm(page, 'Guardar');
  await expectPage(page, 'Escrito sin guardar');
  expect(await bases()).toBe(before);

  await openMenuItem(page, 'Configuración');
  await field(page, 'Título del portal').fill('Escrito sin guardar');
  await button(page, /^Cuenta de /).click();
  await button(page, 'Cambiar Contraseña').click();
  await expectToast(page, unavailable);
  await button(page, 'Gara').click();
  await expect(page.locator('.corner-card')).toContainText(unavailable);
  await expect(page.locator('.toast')).toBeHidden();
  await inspect(page, 'parts-unavailable');
  await expect(field(page, 'Título del portal')).toHaveValue('Escrito sin guardar');
});
