import fs from 'node:fs';
import path from 'node:path';
import { defineConfig } from '@playwright/test';

// The first draws no window around the page, which makes it the fastest.
const BROWSERS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

function findBrowser(): string {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = BROWSERS.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const browser = process.env.CHROME_PATH ?? onPath.find((file) => fs.existsSync(file));
  if (!browser) throw new Error('Install Chromium or Chrome, or name its program in CHROME_PATH.');
  return browser;
}

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.e2e.ts',
  // Each file has its own portal, so files can run side by side.
  workers: 2,
  timeout: 600_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    launchOptions: { executablePath: findBrowser(), args: ['--disable-quic'] },
    viewport: { width: 1366, height: 768 },
    locale: 'es-ES',
    // Not the portal's zone, so that a date shown in the browser's would be noticed.
    timezoneId: 'Europe/Madrid',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
});
