import type { Page } from '@playwright/test';
import { chooseCredentials } from '../../steps/set-up';
import {
  button,
  choose,
  confirm,
  expectPage,
  field,
  fill,
  link,
  openMenuItem,
  openTab,
} from '../../support/journey';
import { ACCOUNTS, addressOf, LEAD, PARTNER, type Person, RIVAL, type Year } from './cast';
import { expectShown } from './moves';

const DIRECTORY = [
  'Código;Nombre;Municipio;Isla;Correo;Titularidad',
  `09000001;${LEAD};Villa Norte;La Gomera;${addressOf('lead')};Público`,
  `09000002;${PARTNER};Villa Sur;Tenerife;${addressOf('partner')};Público`,
  `09000003;${RIVAL};Puerto Oeste;Lanzarote;${addressOf('school')};Concertado`,
].join('\n');

export async function loadCenters(admin: Page) {
  await link(admin, 'Importar: Importa el directorio de centros').click();
  await button(admin, 'Importar centros').click();
  await admin
    .locator('input[type=file]')
    .setInputFiles({ name: 'centros.csv', mimeType: 'text/csv', buffer: Buffer.from(DIRECTORY) });
  await confirm(admin, 'Importar 3 centros');
}

/** Each one activates their account with the link in their mail. */
export async function invitePeople(
  admin: Page,
  mailbox: Year['mailbox'],
  visit: (url: string) => Promise<Page>,
) {
  await openMenuItem(admin, 'Inicio');
  await link(admin, 'Invitar: Invita a tu equipo').click();
  const browsers = {} as Record<Person, Page>;
  for (const [who, { firstName, lastName, role, center }] of Object.entries(ACCOUNTS)) {
    await button(admin, 'Invitar').click();
    const dialog = admin.getByRole('dialog');
    await fill(dialog, {
      Nombre: firstName,
      Apellidos: lastName,
      'Correo electrónico': addressOf(who),
    });
    await field(dialog, role).check();
    if (center) await choose(field(dialog, 'Centro (opcional)'), center, center);
    await button(dialog, 'Crear la invitación').dblclick();
    await confirm(admin, 'Hecho');

    const page = await visit(await mailbox.linkIn(addressOf(who), 'Te han invitado al portal'));
    await chooseCredentials(page, who.toLowerCase());
    await button(page, 'Activar mi cuenta').click();
    await expectPage(page, `Hola, ${firstName}`);
    browsers[who as Person] = page;
  }
  return browsers;
}

export async function nameHead({ admin }: Year) {
  await openTab(admin, 'Dirección de centros');
  await button(admin, 'Nombrar').click();
  await choose(field(admin, 'Centro'), PARTNER, 'mercedes');
  await choose(field(admin, 'Persona'), 'Diego', 'diego');
  await confirm(admin, 'Nombrar');
  await expectShown(admin, 'En el cargo');
}
