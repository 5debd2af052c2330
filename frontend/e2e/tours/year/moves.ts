// The ways in which a person gets from one step to the next, none of which types an address.
import { expect, type Locator, type Page } from '@playwright/test';
import { extractText } from 'unpdf';
import { button, confirm, expectPage, fill, link, openMenuItem } from '../../support/journey';
import { addressOf, type Year } from './cast';

/** The reload stands for coming back on another day. */
export async function goHome(page: Page) {
  await openMenuItem(page, 'Inicio');
  await page.reload();
  await expectPage(page, /^Hola/);
}

export async function openTask(page: Page, action: string, title: string) {
  await goHome(page);
  await link(page, `${action}: ${title}`).first().click();
  await expect(page.getByRole('heading', { level: 1 })).not.toHaveText(/^Hola/);
}

/** Presses a button, and then the one of the same name in its dialog. */
export async function act(page: Page, label: string) {
  await button(page, label).click();
  await confirm(page, label);
}

export async function confirmTwice(page: Page, label: string) {
  await button(page.getByRole('dialog'), label).dblclick();
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function answer(page: Page, choice: 'Sí' | 'No', values = {}) {
  await page.getByRole('radio', { name: `${choice}.` }).check();
  await fill(page, values);
  await button(page, 'Enviar la respuesta').dblclick();
  await expect(button(page, 'Enviar la respuesta')).toBeHidden();
}

/** A centre or a company says who signs. */
export async function agreeByMail(
  { stranger, mailbox }: Year,
  who: string,
  subject: string,
  signer?: string,
) {
  await stranger.goto(await mailbox.linkIn(addressOf(who), subject));
  await answer(stranger, 'Sí', signer ? { 'Tu nombre y tu cargo': signer } : {});
  await expectPage(stranger, 'Has dado tu conformidad');
}

export async function pdfText(bytes: Buffer) {
  const { text } = await extractText(new Uint8Array(bytes), { mergePages: true });
  return text.replace(/\s+/g, ' ');
}

export async function linkedPdfText(target: Locator) {
  const reply = await target.page().request.get((await target.getAttribute('href'))!);
  return pdfText(await reply.body());
}

export const expectShown = (page: Page, text: string | RegExp) =>
  expect(page.getByRole('main')).toContainText(text);

export const rowOf = (page: Page, name: string) => page.getByRole('row', { name });
