import { expect, type Page } from '@playwright/test';
import { button, fill } from './journey';

export async function signIn(page: Page, Usuario: string, Contraseña: string) {
  await fill(page, { Usuario, Contraseña });
  await button(page, 'Entrar').click();
}

export async function openAccountDialog(page: Page, item: string) {
  await button(page, /^Cuenta de /).click();
  await button(page, item).click();
  await expect(page.getByRole('dialog', { name: item })).toBeVisible();
  return page.getByRole('dialog');
}

export function expectToast(page: Page, text: string) {
  return expect(page.locator('.toast')).toContainText(text);
}

/** Opens what the newest notice with this title leads to. The sample portal sends no mail. */
export async function followNotice(page: Page, title: string) {
  const { items } = await (await page.request.get('/api/notices')).json();
  await page.goto(items.find((notice) => notice.title === title).link);
}
