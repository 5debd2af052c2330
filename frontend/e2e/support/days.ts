import type { Page } from '@playwright/test';
import { field } from './journey';

export function canarianDay(daysAhead: number) {
  return new Date(Date.now() + daysAhead * 86_400_000).toLocaleDateString('en-CA', {
    timeZone: 'Atlantic/Canary',
  });
}

export async function typeDay(page: Page, label: string, daysAhead: number) {
  await field(page, label).fill(canarianDay(daysAhead).split('-').reverse().join('/'));
  await field(page, label).press('Tab');
}
