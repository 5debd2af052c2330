import { defineConfig } from '@playwright/test';
import { findBrowser } from '../scripts/lib/browser.mjs';

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'journeys', testMatch: '*.e2e.ts' },
    { name: 'tours', testMatch: '*.tour.ts' },
  ],
  // Each file has its own portal, so files can run side by side. Journeys often wait, for an
  // autosave or an animation, so two cores keep three workers busy.
  workers: 3,
  timeout: 600_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    launchOptions: {
      executablePath: findBrowser(),
      // A page lives for seconds, too little to repay V8's optimising compiler.
      args: ['--disable-quic', '--js-flags=--no-turbofan'],
    },
    viewport: { width: 1366, height: 768 },
    locale: 'es-ES',
    // Not the portal's zone, so that a date shown in the browser's would be noticed.
    timezoneId: 'Europe/Madrid',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
});
