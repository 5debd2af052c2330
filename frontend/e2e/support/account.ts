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
