import { chromium } from '@playwright/test';
import { findBrowser } from '../lib/browser.mjs';
import { report } from './measure.mjs';

const MOST_KB = 205;

/** Every byte that a browser with no cache receives, headers included. @param {string} url */
export async function firstVisit(url) {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const page = await browser.newPage();
  /** @type {Promise<number>[]} */
  const sizes = [];
  page.on('requestfinished', (request) => {
    sizes.push(request.sizes().then((size) => size.responseBodySize + size.responseHeadersSize));
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Entrar' }).waitFor();
  const kilobytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0) / 1000;
  await browser.close();
  report(
    'First visit to the login page',
    `${kilobytes.toFixed(0)} kB in ${sizes.length} requests`,
    `Under ${MOST_KB} kB`,
    kilobytes < MOST_KB,
  );
}
