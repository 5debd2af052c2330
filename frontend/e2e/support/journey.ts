import fs from 'node:fs';
import path from 'node:path';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { findViolations } from './axe';
import { startPortal, type Portal } from './portal';

const WIDE = { width: 1366, height: 768 };
export const NARROW = { width: 360, height: 740 };

const SAMPLE_PASSWORD = 'demo-red-fp';

export interface Fixtures {
  /**
   * Opens a blank browser for a portal, as another person would, signed in through the API if it is
   * given a sample account. A script or policy error in it fails the test.
   */
  openBrowser: (url: string, username?: string) => Promise<Page>;
  /** Opens such a browser, and goes to the address. */
  visit: (url: string, username?: string) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  openBrowser: async ({ browser }, provide) => {
    const faults: string[] = [];
    const pages: Page[] = [];
    await provide(async (url, username) => {
      const page = await browser.newPage({ baseURL: new URL(url).origin });
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => {
        // The browser also logs every refusal by the server, which journeys provoke on purpose.
        const isRefusal = message.text().startsWith('Failed to load resource');
        if (message.type() === 'error' && !isRefusal) faults.push(message.text());
      });
      pages.push(page);
      const data = { username, password: SAMPLE_PASSWORD };
      if (username) await expect(await page.request.post('/api/login', { data })).toBeOK();
      return page;
    });
    for (const page of pages) await page.context().close();
    expect(faults).toEqual([]);
  },
  visit: ({ openBrowser }, provide) =>
    provide(async (url, username) => {
      const page = await openBrowser(url, username);
      await page.goto(url);
      if (username) await expect(button(page, 'Cerrar sesión')).toBeVisible();
      return page;
    }),
});

/** One portal for all the tests of a file. */
export function portalForFile(flags: string[] = [], settings: () => object = () => ({})): Portal {
  const portal = {} as Portal;
  test.beforeAll(async () => Object.assign(portal, await startPortal(flags, settings())));
  test.afterAll(() => portal.stop());
  return portal;
}

export function button(scope: Page | Locator, name: string | RegExp) {
  return scope.getByRole('button', { name, exact: true });
}

export function link(scope: Page | Locator, name: string | RegExp) {
  return scope.getByRole('link', { name, exact: true });
}

export function field(scope: Page | Locator, label: string | RegExp) {
  return scope.getByLabel(label, { exact: true });
}

export function group(scope: Page | Locator, name: string | RegExp) {
  return scope.getByRole('group', { name, exact: true });
}

export async function fill(scope: Page | Locator, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

export function expectPage(page: Page, title: string | RegExp) {
  return expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
}

export async function choose(select: Locator, option: string, search?: string) {
  await select.click();
  if (search) await select.fill(search);
  const list = select.page().locator('.ant-select-dropdown:visible').last();
  await list.locator('.ant-select-item-option', { hasText: option }).first().click();
}

export async function confirm(page: Page, label: string) {
  await button(page.getByRole('dialog'), label).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Waits for the change, so that the next step cannot act on the view being left. */
async function openFrom(page: Page, navigation: string, name: string) {
  const item = link(page.getByRole('navigation', { name: navigation }), name);
  await item.click();
  await expect(item).toHaveAttribute('aria-current', /page|true/);
}

export function openMenuItem(page: Page, name: string) {
  return openFrom(page, 'Principal', name);
}

/** The phase under which a project's page or Gestión keeps each of these tabs. */
const PHASE_OF: Record<string, string> = {
  Versiones: 'Solicitud',
  'Textos anteriores': 'Solicitud',
  Revisión: 'Admisión',
  'Revisar uno a uno': 'Admisión',
  'Vistos buenos': 'Admisión',
  Subsanaciones: 'Admisión',
  Evaluaciones: 'Evaluación',
  Méritos: 'Evaluación',
  Listas: 'Resolución',
  Alegaciones: 'Resolución',
  Pagos: 'Ejecución',
  'Ficha pública': 'Justificación',
  Horas: 'Cierre',
  Banco: 'Cierre',
};

/** Opens a view by the name of its tab or of its phase. A phase with one view shows no tabs. */
export async function openTab(page: Page, name: string) {
  const [phases, views] = ['Fases', 'Vistas'].map((name) => page.getByRole('navigation', { name }));
  const phase = PHASE_OF[name] ?? name;
  await expect(link(views, name).or(link(phases, phase)).first()).toBeVisible();
  if (!(await link(views, name).isVisible())) await openFrom(page, 'Fases', phase);
  if (await link(views, name).isVisible()) await openFrom(page, 'Vistas', name);
}

export async function signInAsSample(page: Page, username: string) {
  await button(page, username).click();
  await expect(button(page, 'Cerrar sesión')).toBeVisible();
}

/** Journeys share steps, so the first worker to reach a screen leaves a mark for the others. */
function isFirstSight(page: Page, name: string) {
  const address = new URL(page.url()).pathname.replace(/\d+/g, 'N');
  const mark = path.join(process.env.RUN_FOLDER!, 'screens', address, `@${name}`);
  return Boolean(fs.mkdirSync(mark, { recursive: true }));
}

/** Runs in the page, and finds the boxes for writing that scrolling would take under the corner's buttons. */
function findCoveredBoxes() {
  const corner = document.querySelector(".corner[data-bar='false']:has(.corner-button)");
  const edge = corner?.getBoundingClientRect().left ?? Infinity;
  return [...document.querySelectorAll('main :is(textarea, [contenteditable=true])')]
    .filter((box) => box.getBoundingClientRect().right > edge)
    .map((box) => box.outerHTML);
}

/**
 * Checks the screen with axe, that it needs no sideways scrolling and that the corner covers no box
 * for writing, on a laptop and on a phone.
 * A name is checked once a run at each address, so another state of a screen needs another name.
 * With SCREENSHOTS set to a folder, it also saves a picture of each.
 */
export async function inspect(page: Page, name: string) {
  await expect(page.getByRole('status', { name: 'Cargando' })).toHaveCount(0);
  if (!isFirstSight(page, name)) return page.setViewportSize(WIDE);
  for (const size of [NARROW, WIDE]) {
    await page.setViewportSize(size);
    // Elsewhere, axe would fault whichever control happens to be passing under the top bar.
    await page.evaluate(() => window.scrollTo(0, 0));
    // The colours are the same at both widths.
    const found = await findViolations(page, { contrast: size === WIDE });
    expect.soft(found, `${name} at ${size.width} px`).toEqual([]);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, `the width of ${name}`).toBeLessThanOrEqual(size.width);
    expect.soft(await page.evaluate(findCoveredBoxes), `the corner of ${name}`).toEqual([]);
    if (process.env.SCREENSHOTS) {
      const file = path.join(process.env.SCREENSHOTS, `${name}-${size.width}.png`);
      await page.screenshot({
        path: file,
        fullPage: !(await page.getByRole('dialog').first().isVisible()),
      });
    }
  }
}
