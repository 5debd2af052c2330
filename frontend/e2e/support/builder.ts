import type { Page } from '@playwright/test';
import { button, choose, field, fill, group, link } from './journey';

export function openPart(page: Page, name: string) {
  return button(page.getByRole('navigation', { name: 'Partes de la modalidad' }), name).click();
}

/** From a call's page. */
export async function startBlankType(page: Page, name: string, maxAmount: string) {
  await link(page, 'Añadir modalidad').click();
  await button(page, 'Empezar en blanco').click();
  await fill(page, { 'Nombre de la modalidad': name, 'Importe máximo por proyecto': maxAmount });
  await choose(field(page, 'Rúbrica'), 'Erasmus+ KA210');
}

/** At the end of the last section. Returns its settings. */
export async function addField(page: Page, label: string, type: string) {
  await button(page, 'Añadir campo').last().click();
  const settings = group(page, /^Campo \d+$/).last();
  await field(settings, 'Pregunta').fill(label);
  await choose(field(settings, 'Tipo'), type, type);
  return settings;
}
