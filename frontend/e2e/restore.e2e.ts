import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect } from '@playwright/test';
import { PortalProcess, scratchFolder } from '../../scripts/lib/portal-process.mjs';
import { createAdministrador } from './steps/set-up';
import { signIn } from './support/account';
import { button, confirm, inspect, link, portalForFile, test } from './support/journey';

const SECRET_KEY = 'a secret for this journey';
const original = portalForFile([], () => ({ SECRET_KEY }));

test('after a restore the administrador is told, and decides on the held mail', async ({
  visit,
}) => {
  const before = await visit(/\S+\/instalar\S+/.exec(original.output)![0]);
  await createAdministrador(before);
  const invitee = {
    firstName: 'Iria',
    lastName: 'Sosa',
    email: 'iria@example.org',
    roles: ['evaluador'],
  };
  await before.request.post('/api/users/invitations', { data: invitee });

  const restored = await PortalProcess.on({ SECRET_KEY });
  const archive = path.join(scratchFolder(), 'copia.zip');
  const run = (command: string, DATA_DIR: string) =>
    execFileSync(process.execPath, [restored.program, command, archive], {
      env: { PATH: process.env.PATH, SECRET_KEY, DATA_DIR },
    });
  run('backup', original.dataDir);
  run('restore', restored.settings.DATA_DIR);
  await restored.start();

  const page = await visit(restored.url);
  await signIn(page, 'admin', 'tres lagartos al sol');
  await button(page, /^Avisos/).click();
  await link(page, /Se ha restaurado la copia/).click();
  await expect(page.getByText('Retenido', { exact: true })).toBeVisible();
  await inspect(page, 'held-mail');
  await button(page, 'Descartarlo').click();
  await confirm(page, 'Descartarlo');
  await expect(page.getByText('Descartado tras restaurar una copia.')).toBeVisible();
  await restored.stop();
});
