import fs from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import type axeCore from 'axe-core';

declare const axe: typeof axeCore;

const SOURCE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Calls axe itself, because its Playwright wrapper sends and sets up all of it for every check. */
export async function findViolations(page: Page, { contrast }: { contrast: boolean }) {
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.evaluate(fs.readFileSync(SOURCE, 'utf8'));
  const options: axeCore.RunOptions = {
    runOnly: WCAG,
    rules: { 'color-contrast': { enabled: contrast } },
    // Describing every element that passes takes longer than checking it.
    resultTypes: ['violations'],
    selectors: false,
    preload: false,
  };
  return page.evaluate(async (options) => {
    const { violations } = await axe.run(options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    );
  }, options);
}
