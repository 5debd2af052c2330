import { expect } from '@playwright/test';
import { PDF } from '../../steps/apply';
import { button, confirm, field, fill, group, inspect, link } from '../../support/journey';
import { CALL, CONDITIONS, FUNDED, TITLE, UNFUNDED, type Year } from './cast';
import { act, confirmTwice, expectShown, linkedPdfText, openTask } from './moves';

const FORGOTTEN = 'Con la alegación estimada y el mismo resultado: n.º 1';

export async function publishProvisional({ staff }: Year) {
  await link(staff, 'Ir a las listas').click();
  await link(staff, 'Revisar y publicar: Lista provisional').click();
  expect(await linkedPdfText(link(staff, 'Borrador del acta'))).toMatch(
    /2 ayudas por un total de 6\.500,00 €.*fija su importe en 3\.500,00 €/,
  );
  await button(staff, 'Publicar').click();
  await confirmTwice(staff, 'Publicar la lista');
}

export async function allege({ teacher, rival, staff }: Year) {
  for (const title of [FUNDED, UNFUNDED]) {
    await openTask(rival, 'Ver o alegar', title);
    await act(rival, 'No voy a alegar');
  }
  await openTask(teacher, 'Ver o alegar', TITLE);
  await expectShown(teacher, /87,50 de 106.*3\.500,00/);
  await button(teacher, 'Escribir una alegación').click();
  await field(teacher, 'Qué alegas y qué solicitas').fill('Esos sensores no miden el caudal.');
  await act(teacher, 'Presentar la alegación');

  await openTask(staff, 'Responder', TITLE);
  await button(staff, 'Responder a la alegación').click();
  await staff.getByRole('radio', { name: 'Estimarla', exact: true }).check();
  await field(staff, 'Respuesta motivada').fill('Se acredita: el importe sube a 3.800 €.');
  await confirm(staff, 'Enviar la respuesta');
}

/** Staff forget to raise the amount, and the draft reminds them. */
export async function resolve({ staff }: Year) {
  const openDraft = async () => {
    await openTask(staff, 'Preparar', CALL);
    await link(staff, 'Revisar y publicar: Resolución definitiva').click();
  };
  await openDraft();
  await expectShown(staff, FORGOTTEN);
  await inspect(staff, 'year-forgotten-alegacion');
  await link(staff, 'Clasificación').first().click();
  await button(staff, `Importe de ${TITLE}`).click();
  await fill(staff, { Importe: '3.800' });
  await confirm(staff, 'Guardar');
  await openDraft();
  await button(staff, 'Publicar').click();
  await expect(staff.getByText(FORGOTTEN)).toHaveCount(0);
  await confirmTwice(staff, 'Publicar la lista');

  expect(await linkedPdfText(link(staff, 'PDF de la lista n.º 2'))).toMatch(
    /2 ayudas por un total de 6\.800,00 €.*Olga Rivero Díaz.*87,50 2,00 4\.000,00 € 3\.800,00 €/,
  );
  await button(staff, 'Firma y boletín de la lista n.º 2').click();
  const resolution = group(staff, 'Resolución definitiva');
  await resolution
    .locator('input[type=file]')
    .setInputFiles({ name: 'firmada.pdf', mimeType: 'application/pdf', buffer: PDF });
  await expect(button(resolution, 'Quitar firmada.pdf')).toBeVisible();
  await confirm(staff, 'Guardar');
}

export async function acceptAwards({ teacher, rival, staff }: Year) {
  for (const title of [FUNDED, UNFUNDED]) {
    await openTask(rival, 'Aceptar o renunciar', title);
    await act(rival, 'Aceptar la ayuda');
  }
  await openTask(teacher, 'Aceptar o renunciar', TITLE);
  await button(teacher, 'Aceptar la ayuda').click();
  await expect(teacher.getByRole('dialog')).toContainText(CONDITIONS);
  await confirmTwice(teacher, 'Aceptar la ayuda');

  await openTask(teacher, 'Reformular el presupuesto', TITLE);
  await group(teacher, 'Equipamiento').getByLabel('Precio unitario').fill('2.300');
  await group(teacher, 'Material fungible').getByLabel('Precio unitario').fill('1.100');
  await button(teacher, 'Enviar la subsanación').click();
  await confirm(teacher, 'Enviar');
  await openTask(staff, 'Verificar', TITLE);
  await field(staff, 'Aceptar').check();
  await button(staff, 'Confirmar la verificación').click();
  await expectShown(staff, 'Versión 3 en vigor');
}
