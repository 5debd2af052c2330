import { expect } from '@playwright/test';
import {
  button,
  confirm,
  expectPage,
  field,
  fill,
  inspect,
  link,
  openMenuItem,
} from '../../support/journey';
import { CALL, FUNDED, PARTNER, TITLE, UNFUNDED, type Year } from './cast';
import { act, agreeByMail, answer, confirmTwice, expectShown, goHome, openTask } from './moves';

/** The partner's head refuses, and one company never answers its mail. */
export async function gatherEndorsements(year: Year) {
  const { coauthor, head, teacher } = year;
  await agreeByMail(year, 'lead', `Visto bueno pendiente: ${TITLE}`, 'Nuria Paz, directora');
  await agreeByMail(year, 'aguas', `Compromiso pendiente: ${TITLE}`, 'Su gerente');
  await agreeByMail(year, 'berta', `Aceptación pendiente: ${TITLE}`);
  await agreeByMail(year, 'aloe', `Compromiso pendiente: ${FUNDED}`, 'Su gerente');
  for (const title of [FUNDED, UNFUNDED])
    await agreeByMail(year, 'school', `Visto bueno pendiente: ${title}`, 'Su director');
  await openTask(coauthor, 'Responder', TITLE);
  await answer(coauthor, 'Sí');

  await goHome(head);
  await inspect(head, 'year-head-home');
  await openTask(head, 'Responder', TITLE);
  await expectShown(head, /Total del centro1\.200,00/);
  await answer(head, 'No', { Motivo: 'Falta el acuerdo del claustro.' });
  await openTask(teacher, 'Ver el motivo', TITLE);
  await expectShown(teacher, 'Falta el acuerdo del claustro.');
  await inspect(teacher, 'year-refusal');
}

export async function correctApplication({ staff, head, teacher }: Year) {
  await openTask(staff, 'Decidir', TITLE);
  await link(staff, 'Pedir subsanación').click();
  for (const [item, message] of [
    [`Visto bueno de ${PARTNER}`, 'Consigue el acuerdo del claustro, o sigue sin ese socio.'],
    ['Objetivos e indicadores', 'Falta un indicador medible.'],
  ]) {
    await button(staff, `Marcar para subsanar: ${item}`).click();
    await field(staff, `Qué hay que corregir en «${item}»`).fill(message);
  }
  await button(staff, 'Enviar la petición').dblclick();
  await expectShown(staff, 'En subsanación');

  await openTask(head, 'Responder', TITLE);
  await expectShown(head, 'Responde cuanto antes');
  await answer(head, 'Sí');
  await openTask(teacher, 'Subsanar', TITLE);
  await expect(teacher.locator('.save-status')).toHaveAttribute('data-floating', 'false');
  await field(teacher, 'Objetivos e indicadores').fill('Diagnosticar en 20 minutos, y no en 40.');
  await inspect(teacher, 'year-subsanacion');
  await button(teacher, 'Enviar la subsanación').click();
  await confirmTwice(teacher, 'Enviar');

  await openTask(staff, 'Verificar', TITLE);
  await expect(field(staff, 'Aceptar')).toHaveCount(2);
  for (const verdict of await field(staff, 'Aceptar').all()) await verdict.check();
  await button(staff, 'Confirmar la verificación').dblclick();
  await expectPage(staff, TITLE);
}

export async function admitAll({ admin, staff }: Year) {
  await openTask(staff, 'Revisar', CALL);
  for (const title of [TITLE, FUNDED]) {
    await expect(staff.getByRole('heading', { name: title })).toBeVisible();
    await button(staff, 'Admitir').click();
    await confirmTwice(staff, 'Admitir');
  }

  await openMenuItem(admin, 'Convocatorias');
  await link(admin, `Gestionar: ${CALL}`).click();
  await button(admin, 'Cerrar el plazo').click();
  await field(admin, 'Motivo').fill('Han llegado todas las solicitudes.');
  await confirm(admin, 'Cerrar el plazo');

  await openTask(staff, 'Decidir', UNFUNDED);
  await button(staff, 'Registrar la respuesta de Aloe Vivo').click();
  await field(staff, 'Favorable').check();
  await fill(staff, { 'Quién lo firma': 'Su gerente' });
  await confirm(staff, 'Registrar');
  await act(staff, 'Admitir');
}
