import { expect } from '@playwright/test';
import { openAccountDialog } from './support/account';
import { button, field, fill, inspect, portalForFile, test } from './support/journey';

const portal = portalForFile(['--demo']);

test('an integrator makes a token, uses it from Swagger UI and revokes it', async ({ visit }) => {
  const page = await visit(portal.url, 'visitante');
  await openAccountDialog(page, 'Tokens de API');
  await button(page, 'Nuevo token').click();
  await fill(page, { 'Para qué es': 'Web de la consejería', 'Contraseña actual': 'demo-red-fp' });
  await inspect(page, 'token-nuevo');
  await button(page, 'Crear el token').click();
  const token = await field(page, 'Token').inputValue();
  await button(page, 'Hecho').click();
  await expect(page.getByRole('dialog')).toContainText(/Visitante, solo lectura.*Sin usar/);
  await inspect(page, 'tokens');

  const docs = await visit(`${portal.url}/api/docs#/convocatorias/listConvocatorias`);
  await docs.locator('.auth-wrapper .authorize').click();
  const bearer = docs.locator('.auth-container', { hasText: 'Bearer' });
  await bearer.getByRole('textbox').fill(token);
  await bearer.getByRole('button', { name: 'Apply credentials' }).click();
  await bearer.getByRole('button', { name: 'Close' }).click();
  await expect(docs.locator('.opblock.is-open')).toContainText('Roles: administrador, coordinador');
  await button(docs, 'Try it out').click();
  await button(docs, 'Execute').click();
  const reply = docs.locator('.live-responses-table');
  await expect(reply).toContainText('Primeros retos de la red');

  await button(page, 'Revocar: Web de la consejería').click();
  await button(page, 'Sí, revocar: Web de la consejería').click();
  await expect(page.getByRole('dialog')).not.toContainText('Web de la consejería');
  await button(docs, 'Execute').click();
  await expect(reply).toContainText('invalid_token');
});
