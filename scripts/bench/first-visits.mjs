// What a browser with no cache meets.
import { chromium, devices } from '@playwright/test';
import { findBrowser } from '../lib/browser.mjs';
import { newDraft } from './drafts.mjs';
import { percentile, timed } from './measure.mjs';
import { report, startTable } from './report.mjs';
import { onOwnData } from './side-by-side.mjs';

const MOST_KB = 140;
const MOST_SECONDS = 4;
/** Lighthouse's phone: 1.6 Mbit/s down, 750 kbit/s up and a round trip of 150 ms. */
const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** @typedef {import('@playwright/test').Browser} Browser */

export async function firstVisits() {
  const network = await onOwnData();
  const { portal } = network;
  const browser = await chromium.launch({ executablePath: findBrowser() });
  startTable('First visits');
  await weigh(browser, 'The login page', portal.url);
  await weigh(browser, '`/publico`', `${portal.url}/publico`);
  const draft = await newDraft(network, 'presentador');
  const times = [];
  for (let visit = 0; visit < 3; visit += 1) times.push(await untilTyping(browser, draft));
  const seconds = percentile(times, 0.5) / 1000;
  report(
    'The application form, on a phone at 1.6 Mbit/s',
    `Typed in after ${seconds.toFixed(1)} s`,
    `Within ${MOST_SECONDS} s`,
    seconds <= MOST_SECONDS,
  );
  await browser.close();
  await portal.stop();
}

/** Counts every byte received, headers included. @type {(browser: Browser, name: string, url: string) => Promise<void>} */
async function weigh(browser, name, url) {
  const page = await browser.newPage();
  /** @type {Promise<number>[]} */
  const sizes = [];
  page.on('requestfinished', (request) => {
    sizes.push(request.sizes().then((size) => size.responseBodySize + size.responseHeadersSize));
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.getByRole('heading', { level: 1 }).waitFor();
  const kilobytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0) / 1000;
  await page.close();
  const measured = `${kilobytes.toFixed(1)} kB in ${sizes.length} requests`;
  report(name, measured, `Under ${MOST_KB} kB`, kilobytes < MOST_KB);
}

/** @type {(browser: Browser, draft: import('./drafts.mjs').Draft) => Promise<number>} */
async function untilTyping(browser, { client, id }) {
  // The portal's policy would refuse the expression that waits for the form.
  const phone = await browser.newContext({ ...devices['Moto G4'], bypassCSP: true });
  const [name = '', value = ''] = client.cookie.split('=');
  await phone.addCookies([{ name, value, url: client.origin }]);
  const page = await phone.newPage();
  await (await phone.newCDPSession(page)).send('Network.emulateNetworkConditions', SLOW_LINE);
  const time = await timed(async () => {
    await page.goto(`${client.origin}/proyectos/${id}/edit`, { waitUntil: 'commit' });
    // A locator would look again only every half second.
    const box = await page.waitForFunction('document.querySelector("main input, main textarea")');
    await box.asElement()?.focus();
    await page.keyboard.type('a');
  });
  await phone.close();
  return time;
}
