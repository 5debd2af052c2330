import type { Locator, Page } from '@playwright/test';
import { field } from './journey';

/**
 * Counts on the calendar. Near midnight, adding 24-hour spans to the present would miss by a day
 * whenever the clocks change in between.
 */
export function canarianDay(daysAhead: number) {
  const today = new Date().toLocaleDateString('en-CA', { timeZone: 'Atlantic/Canary' });
  return new Date(Date.parse(today) + daysAhead * 86_400_000).toISOString().slice(0, 10);
}

export async function typeDay(scope: Page | Locator, label: string, daysAhead: number) {
  await field(scope, label).fill(canarianDay(daysAhead).split('-').reverse().join('/'));
  await field(scope, label).press('Tab');
}
