import { expect, type Page } from '@playwright/test';
import { expectPage, link, portalForFile, signInAsSample, test } from './support/journey';
import {
  ADMIN,
  ALL,
  EVALUATION,
  navigate,
  pushAddress,
  REVIEWERS,
  ROUTES,
  STAFF,
} from './support/routes';

const MENU = {
  Inicio: ALL,
  Convocatorias: ALL,
  Proyectos: ALL,
  Evaluaciones: EVALUATION,
  Subsanaciones: [...REVIEWERS, 'visitante'],
  Informes: [...REVIEWERS, 'visitante'],
  Usuarios: STAFF,
  'Control de Acceso': ADMIN,
  'Registros Maestros': ADMIN,
  'Exportar Documentos': ADMIN,
  Configuración: STAFF,
  Documentación: ALL,
};

const CARDS = {
  'Convocatorias activas': ALL,
  Documentos: ALL,
  Usuarios: ADMIN,
  Evaluaciones: ['coordinador', 'evaluador'],
  'Proyectos presentados': ['coordinador'],
};
const SHORTCUTS = {
  Convocatorias: ALL,
  Proyectos: ['presentador'],
  Evaluaciones: ['coordinador', 'evaluador'],
  Documentación: ALL,
  Usuarios: ADMIN,
  Configuración: ['coordinador'],
};

const portal = portalForFile(['--demo']);

const namesFor = (role: string, table: Record<string, string[]>) =>
  Object.keys(table).filter((name) => table[name].includes(role));

/** A page that finds no object for this user has still let them in. */
async function outcomeAt(page: Page, path: string) {
  await navigate(page, path);
  const title = await page.getByRole('heading', { level: 1 }).innerText();
  if (title === 'Acceso denegado') return 'denied';
  const broken =
    title.startsWith('No se ha podido') ||
    (await page.getByText('La dirección no corresponde').isVisible());
  const hasHelp =
    path === '/documentation' || (await link(page, 'Ayuda sobre esta página').isVisible());
  return broken ? 'broken' : hasHelp ? 'open' : 'open, with no link to the manual';
}

for (const role of ALL) {
  test(`${role} gets the pages, the menu and the cards of the role`, async ({ visit }) => {
    const page = await visit(portal.url, role);
    await expect(page.getByRole('navigation', { name: 'Principal' }).getByRole('link')).toHaveText(
      namesFor(role, MENU),
    );
    for (const [path, roles] of Object.entries(ROUTES)) {
      expect.soft(await outcomeAt(page, path), path).toBe(roles.includes(role) ? 'open' : 'denied');
    }
    await page.goto('/home');
    await expect(page.getByRole('term')).toHaveText(namesFor(role, CARDS));
    await expect(
      page.getByRole('navigation', { name: 'Accesos directos' }).locator('strong'),
    ).toHaveText(namesFor(role, SHORTCUTS));
  });
}

test('with no session, only the public pages open', async ({ visit }) => {
  const page = await visit(portal.url);
  const titles = {
    '/auth': 'Iniciar sesión',
    '/dashboard': 'Iniciar sesión',
    '/verify-code': 'Regístrate con un código',
    '/register': 'Regístrate con un código',
    '/verificar-email': 'Revisa tu correo',
    '/forgot-password': 'Recupera tu acceso',
    '/reset-password': 'No se puede abrir el enlace',
    '/accesibilidad': 'Declaración de accesibilidad',
    '/verificar/no-existe': 'Comprueba un documento',
  };
  for (const [path, title] of Object.entries(titles)) {
    await page.goto(path);
    await expectPage(page, title);
    await expect(link(page, 'Accesibilidad')).toBeVisible();
  }
  for (const path of ['/proyectos/1', '/auth/logout', '/no-existe']) {
    await page.goto(path);
    await expect(page).toHaveURL(/\/auth$/);
    await expectPage(page, 'Iniciar sesión');
  }
  for (const path of Object.keys(ROUTES).slice(2)) {
    await pushAddress(page, path);
    await expect(page).toHaveURL(/\/auth$/);
    await expectPage(page, 'Iniciar sesión');
  }
});

test('the portal opens in a browser that allows no storage', async ({ visit }) => {
  const page = await visit(`${portal.url}/api/health`);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await page.goto('/');
  await signInAsSample(page, 'presentador');
  await expectPage(page, /^Hola/);
});

test('scripts come already compressed', async ({ request }) => {
  const [script] = /\/assets\/[^"]+\.js/.exec(await (await request.get(portal.url)).text())!;
  const reply = await request.get(portal.url + script, {
    headers: { 'Accept-Encoding': 'gzip, br' },
  });
  expect(reply.headers()['content-encoding']).toBe('br');
});

test('old addresses redirect, and unknown ones lead home', async ({ visit }) => {
  const page = await visit(portal.url, 'administrador');
  const redirects = {
    '/calls': '/convocatorias',
    '/calls/1': '/convocatorias/1',
    '/correcciones': '/subsanaciones',
    '/correcciones/1': '/subsanaciones/1',
    '/auth': '/dashboard',
    '/maintenance': '/',
  };
  for (const [from, to] of Object.entries(redirects)) {
    await page.goto(from);
    await expect(page).toHaveURL(portal.url + to);
  }
  for (const path of ['/proyectos/abc', '/no-existe']) {
    await page.goto(path);
    await expectPage(page, 'Página no encontrada');
  }
  await link(page, 'Volver al inicio').click();
  await expectPage(page, /^Hola/);
});

test('the pages that need no sign-in download neither the shell nor the form', async ({ page }) => {
  const files: string[] = [];
  page.on('request', (request) => files.push(request.url()));
  for (const path of ['/', '/register', '/verificar', '/visto-bueno', '/accesibilidad']) {
    await page.goto(portal.url + path);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  }
  expect(files.filter((url) => /\/assets\/(shell|form)-/.test(url))).toEqual([]);
});
