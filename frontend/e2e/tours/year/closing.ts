import { expect } from '@playwright/test';
import { PDF } from '../../steps/apply';
import { typeDay } from '../../support/days';
import {
  button,
  choose,
  confirm,
  expectPage,
  field,
  fill,
  group,
  inspect,
  link,
  openMenuItem,
} from '../../support/journey';
import {
  addressOf,
  CALL,
  CONDITIONS,
  HOW_TO_REFUND,
  LEAD,
  PARTNER,
  TITLE,
  type Year,
} from './cast';
import { recordEntry } from './execution';
import { act, confirmTwice, expectShown, goHome, openTask, pdfText } from './moves';

const INVOICE = {
  name: 'Factura de Suministros Atlánticos.pdf',
  mimeType: 'application/pdf',
  buffer: PDF,
};

export async function justify({ teacher, staff }: Year) {
  await openTask(teacher, 'Justificar', TITLE);
  await expectShown(teacher, CONDITIONS);
  await field(teacher, 'Actividades y resultados').fill('El diagnóstico baja a 19 minutos.');
  for (const [line, section, amount] of [
    ['Sensores', 'Equipamiento', '1.900'],
    ['Membranas', 'Material fungible', '1.100'],
  ]) {
    await choose(field(teacher, 'Añadir un gasto desde el presupuesto'), line);
    const expense = group(teacher, new RegExp(`^Gastos: ${section}`));
    await fill(expense, {
      Proveedor: 'Suministros Atlánticos',
      'Número de factura': line,
      Importe: amount,
    });
    for (const label of ['Fecha de la factura', 'Fecha de pago'])
      await typeDay(expense, label, -10);
    await expense.locator('input[type=file]').setInputFiles(INVOICE);
    await expect(expense.getByRole('link', { name: INVOICE.name })).toBeVisible();
  }
  await teacher.getByRole('checkbox', { name: /^Declaro/ }).check();
  await button(teacher, 'Presentar la justificación').click();
  await expect(teacher.getByRole('dialog')).toContainText(/3\.000,00\s€ de una ayuda de 3\.800,00/);
  await confirmTwice(teacher, 'Presentar la justificación');

  await openTask(staff, 'Revisar', TITLE);
  await expectShown(staff, CONDITIONS);
  await inspect(staff, 'year-justification');
  await act(staff, 'Aprobar y cerrar');
}

/** The lead centre returns part of its advance, and the partner is paid the rest of its part. */
export async function settle({ teacher, head, staff }: Year) {
  await openTask(teacher, 'Ver el importe', TITLE);
  await expectShown(teacher, /Hay que reintegrar 260,00/);
  await expectShown(teacher, HOW_TO_REFUND);
  await inspect(teacher, 'year-refund');
  await openMenuItem(head, 'Mi centro');
  await head.reload();
  await expectShown(head, /1\.100,00\s€880,00\s€1\.100,00\s€220,00\s€/);
  await inspect(head, 'year-my-center');

  await openTask(staff, 'Ver los pagos', CALL);
  await recordEntry(staff, `${LEAD}, n.º 1`, '260,00');
  await recordEntry(staff, `${PARTNER}, n.º 1`, '220,00');
}

export async function certify({ staff, stranger, mailbox }: Year) {
  await openTask(staff, 'Confirmar', TITLE);
  await button(staff, 'Confirmar los certificados').click();
  await confirmTwice(staff, 'Expedir');
  for (const [who, hours] of [
    ['berta', '16,00 horas'],
    ['carmen', '24,00 horas'],
  ]) {
    await expectShown(staff, hours);
    const text = await pdfText(await mailbox.attachmentFor(addressOf(who)));
    expect(text).toContain(hours);
    await stranger.goto(/http\S+/.exec(text)![0]);
    await expectPage(stranger, 'Documento auténtico');
    await expectShown(stranger, hours);
  }
}

export async function publishCard({ teacher, staff, mailbox }: Year) {
  await teacher.goto(
    await mailbox.linkIn(addressOf('teacher'), `Cuenta tu proyecto a otros centros: ${TITLE}`),
  );
  await button(teacher, 'Escribir la ficha').click();
  await fill(teacher.getByRole('dialog'), { Resumen: 'Ensayamos averías sin cortar el agua.' });
  await confirm(teacher, 'Guardar');
  await button(teacher, 'Enviar para publicar').click();
  await teacher.getByRole('dialog').getByRole('checkbox').check();
  await confirm(teacher, 'Enviar');
  await openTask(staff, 'Revisar', TITLE);
  await act(staff, 'Aprobar y publicar');
}

export async function readResults({ stranger, visitante, staff, teacher }: Year) {
  await stranger.goto('/');
  await link(stranger, 'Ver las convocatorias y los proyectos, sin cuenta').click();
  await link(stranger, TITLE).click();
  await inspect(stranger, 'year-card');
  await link(stranger, CALL).click();
  await link(stranger, 'Resolución definitiva').click();
  await expect(stranger.locator('.rows li')).toHaveText([
    /3\.800,00/,
    /3\.000,00/,
    /Sin financiación/,
  ]);
  await inspect(stranger, 'year-public-list');

  for (const page of [visitante, staff]) {
    await goHome(page);
    await link(page, 'Ver los informes').click();
    await expectShown(page, /Solicitado7\.900,00\s€Concedido6\.800,00\s€/);
  }
  await expectShown(staff, 'Alumnado participante46');
  for (const page of [staff, teacher]) {
    await goHome(page);
    await expectShown(page, 'No tienes nada pendiente');
  }
}
