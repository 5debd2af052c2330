// Each role follows every kind of link that it meets, and opens every dialog. Writes are refused,
// so it may press any button.
import { expect, type Page } from '@playwright/test';
import { inspect, portalForFile, signInAsSample, test } from '../support/journey';
import { ALL, navigate, ROUTES } from '../support/routes';

const portal = portalForFile(['--demo']);
test.describe.configure({ mode: 'parallel', timeout: 1_800_000 });

/** The server draws the public pages, which `public.e2e.ts` checks. */
const LEAVES_THE_PAGES = /^\/(api|auth|accesibilidad|verificar|publico)\b|#/;
const NOT_PRESSED = /^(Cerrar sesión|Copiar|Ordenar|Fijar el menú)/;

/** Screens that look the same to a second role are checked once. */
const checked = new Set<string>();
const isNew = (kind: string) => !checked.has(kind) && checked.add(kind);

/** The views of each sample call count apart, since each call is at another stage. */
const kindOf = (address: string) =>
  address.replace(/(?<!convocatorias\/)\b\d+(?!\/gestion)/g, 'N').replace(/(apartado|q)=[^&]*/, '');
const fileName = (text: string) => text.replace(/[^\p{L}\d]+/gu, '-').slice(0, 90);

async function settle(page: Page) {
  await page.getByRole('heading', { level: 1 }).waitFor();
  await expect(page.getByRole('status', { name: 'Cargando' })).toHaveCount(0);
  await expect(page.locator('.ant-spin-spinning, .ant-btn-loading')).toHaveCount(0);
}

/** «Editar: Tal cosa» and «Editar: Tal otra» are one kind of control. */
function controlsOf(page: Page, selector: string) {
  return page.locator(selector).evaluateAll((controls) =>
    controls.map((control, index) => ({
      index,
      href: control.getAttribute('href') ?? '',
      verb: (control.getAttribute('aria-label') ?? '').split(':')[0],
      name: (control.textContent || control.getAttribute('aria-label') || '')
        .split(' ')
        .slice(0, control.textContent ? 4 : 1)
        .join(' ')
        .replace(/\d+/g, ''),
    })),
  );
}

async function openDialogs(page: Page, address: string, name: string) {
  const buttons =
    'main button:is(.ant-btn, .text-button):enabled:not([aria-disabled=true]):visible';
  const dialog = page.getByRole('dialog');
  for (const button of await controlsOf(page, buttons)) {
    const place = kindOf(address).replace(/\d+/g, 'N');
    if (NOT_PRESSED.test(button.name) || !isNew(`${place} ${button.name}`)) continue;
    await page.locator(buttons).nth(button.index).click();
    const opens = await dialog.waitFor({ timeout: 500 }).then(
      () => true,
      () => false,
    );
    if (opens) {
      if (isNew(`${button.name} ${(await controlsOf(page, '[role=dialog] button')).length}`))
        await inspect(page, `${name}-dialog-${fileName(button.name)}`);
      await page.keyboard.press('Escape');
      await expect.soft(dialog, `Escape closes «${button.name}» at ${address}`).toBeHidden();
    } else {
      // It may have changed the page, and what it changed may be kept in the browser.
      await page.evaluate(() => localStorage.clear());
      await page.goto(address);
      await settle(page);
    }
  }
}

for (const role of ALL) {
  test(`every screen and dialog of ${role}`, async ({ visit }) => {
    const page = await visit(portal.url);
    await signInAsSample(page, role);
    page.on('dialog', (warning) => warning.accept());
    await page.route(/\/api\/(?!.*\/(preview|try|trial))/, (route) =>
      route.request().method() === 'GET'
        ? route.continue()
        : route.fulfill({ status: 403, json: { code: 'tour', message: 'Solo lectura.' } }),
    );
    const queue = Object.keys(ROUTES).filter((path) => ROUTES[path].includes(role));
    const queued = new Set(queue.map(kindOf));

    for (const address of queue) {
      await navigate(page, address);
      await settle(page);
      for (const { href, verb } of await controlsOf(page, 'main a[href]:not([target])')) {
        const { origin, pathname, search, hash } = new URL(href, page.url());
        const next = pathname + search + hash;
        const kind = `${kindOf(next)}${address === '/' ? verb : ''}`;
        if (origin !== portal.url || LEAVES_THE_PAGES.test(next) || queued.has(kind)) continue;
        queued.add(kind);
        if (!queue.includes(next)) queue.push(next);
      }
      const names = (await controlsOf(page, 'main button')).map(({ name }) => name);
      const look = `${kindOf(address).replace(/\d+/g, 'N')} ${[...new Set(names)].sort()}`;
      if (!isNew(address === '/' ? role : look)) continue;
      const name = fileName(role + address);
      await inspect(page, name);
      await openDialogs(page, address, name);
    }
  });
}
