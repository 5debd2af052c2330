import fs from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import type axeCore from 'axe-core';

declare const axe: typeof axeCore;

const SOURCE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** The rules that work out where every element lies. Run together, they do it once. */
const LAYOUT_RULES = ['color-contrast', 'target-size'];

/** The looks of text whose contrast axe has measured and found good. */
const legible = new Set<string>();

/**
 * Runs in the page. Contrast is by far the slowest rule, and depends only on a text's look: its
 * colour, its font and what is painted behind it. This marks each text whose look is not known.
 */
function markNewLooks(known: string[]) {
  const skipped = new Set(known);
  const grounds = new Map<Element | null, string>();
  for (const element of document.querySelectorAll('html, body, body *')) {
    const style = getComputedStyle(element);
    const kind = `${element.tagName}.${element.getAttribute('class')}`;
    const paint = `${style.backgroundColor} ${style.backgroundImage} ${style.opacity}`;
    const floats = !['static', 'relative'].includes(style.position);
    const ground =
      (grounds.get(element.parentElement) ?? '') +
      (paint === 'rgba(0, 0, 0, 0) none 1' ? '' : `/${paint}`) +
      (floats ? `/${kind}` : '');
    grounds.set(element, ground);

    element.removeAttribute('data-unmeasured');
    const hasText =
      element.matches('input, select, textarea') ||
      [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    if (!hasText) continue;
    const { color, webkitTextFillColor, fontSize, fontWeight, textShadow } = style;
    const look = [
      kind,
      color,
      webkitTextFillColor,
      fontSize,
      fontWeight,
      textShadow,
      ground,
    ].join();
    if (!skipped.has(look)) element.setAttribute('data-unmeasured', look);
  }
  axe.configure({ rules: [{ id: 'color-contrast', selector: '[data-unmeasured]' }] });
}

function runAxe(page: Page, options: axeCore.RunOptions) {
  return page.evaluate(async (options) => {
    const { violations, passes } = await axe.run({ selectors: false, preload: false, ...options });
    const measured = passes.find(({ id }) => id === 'color-contrast')?.nodes ?? [];
    return {
      passedLooks: measured.map(({ element }) => element!.getAttribute('data-unmeasured')!),
      faults: violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
      ),
    };
  }, options);
}

/** Calls axe itself, because its Playwright wrapper sends and sets up all of it for every check. */
export async function findViolations(page: Page, { contrast }: { contrast: boolean }) {
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.evaluate(fs.readFileSync(SOURCE, 'utf8'));
  const leftOut = contrast ? LAYOUT_RULES : ['color-contrast'];
  const { faults } = await runAxe(page, {
    runOnly: WCAG,
    rules: Object.fromEntries(leftOut.map((id) => [id, { enabled: false }])),
    // Describing every element that passes takes longer than checking it.
    resultTypes: ['violations'],
  });
  if (!contrast) return faults;

  await page.evaluate(markNewLooks, [...legible]);
  const layout = await runAxe(page, {
    runOnly: LAYOUT_RULES,
    resultTypes: ['violations', 'passes'],
    elementRef: true,
  });
  for (const look of layout.passedLooks) legible.add(look);
  return [...faults, ...layout.faults];
}
