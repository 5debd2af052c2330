import fs from 'node:fs';
import path from 'node:path';

// The first draws no window around the page, which makes it the fastest.
const BROWSERS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

export function findBrowser() {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = BROWSERS.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const browser = process.env.CHROME_PATH ?? onPath.find((file) => fs.existsSync(file));
  if (!browser) throw new Error('Install Chromium or Chrome, or name its program in CHROME_PATH.');
  return browser;
}
