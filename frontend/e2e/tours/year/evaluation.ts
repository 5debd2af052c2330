import { expect, type Page } from '@playwright/test';
import { openAssigned, score } from '../../steps/review';
import { typeDay } from '../../support/days';
import { button, choose, confirm, field, fill, inspect, link } from '../../support/journey';
import { CALL, CONDITIONS, FUNDED, TITLE, UNFUNDED, type Year } from './cast';
import { act, openTask, rowOf } from './moves';

export async function validateMerits({ staff }: Year) {
  await openTask(staff, 'Validar', CALL);
  await button(staff, `Revisar: ${TITLE}`).click();
  for (const following of [FUNDED, UNFUNDED]) {
    await button(staff, 'Validar y abrir el siguiente').click();
    await expect(staff.getByRole('dialog', { name: following })).toBeVisible();
  }
  await confirm(staff, 'Validar');
  await expect(rowOf(staff, TITLE)).toContainText('2 de 6');
}

async function assign(staff: Page) {
  await openTask(staff, 'Asignar', CALL);
  await button(staff, 'Proponer asignación').click();
  await act(staff, 'Publicar');
}

async function read(page: Page, title: string, points: number[]) {
  await openTask(page, 'Evaluar', title);
  await openAssigned(page);
  await score(page, points.map(String), `${points.reduce((sum, one) => sum + one)},00`);
}

/** The two readers disagree on the last project, which the corrector then reads too. */
export async function evaluate({ staff, reader, otherReader, corrector }: Year) {
  await assign(staff);
  await read(reader, TITLE, [27, 26, 18, 17]);
  await read(otherReader, TITLE, [25, 25, 17, 16]);
  for (const page of [reader, otherReader]) await read(page, FUNDED, [22, 22, 15, 15]);
  await read(reader, UNFUNDED, [18, 18, 14, 14]);
  await read(otherReader, UNFUNDED, [10, 8, 6, 6]);
  await assign(staff);
  await read(corrector, UNFUNDED, [29, 29, 19, 19]);
}

export async function holdCommittee({ staff, member }: Year) {
  await openTask(staff, 'Consultar', CALL);
  await link(staff, 'Mesa de la comisión').click();
  await button(staff, 'Miembros').click();
  await button(staff, 'Añadir miembro').click();
  await choose(field(staff, 'Cuenta (opcional)'), 'Víctor', 'victor');
  await fill(staff, { Cargo: 'Presidencia' });
  await confirm(staff, 'Guardar');

  await button(staff, `Importe de ${TITLE}`).click();
  await fill(staff, {
    Importe: '3.500',
    Motivo: 'El centro ya tiene parte de los sensores.',
    'Condiciones (opcional)': CONDITIONS,
  });
  await confirm(staff, 'Guardar');
  await button(staff, `Importe de ${UNFUNDED}`).click();
  await fill(staff, { Importe: '0', Motivo: 'No necesita material.' });
  await confirm(staff, 'Guardar');
  await button(staff, 'Registrar la sesión').click();
  await typeDay(staff, 'Día de la sesión', 0);
  await fill(staff, { 'Acuerdos (opcional)': 'Por unanimidad.' });
  await confirm(staff, 'Guardar');

  await openTask(member, 'Consultar', CALL);
  await expect(rowOf(member, TITLE)).toContainText(/87,50.*4\.000,00\s€3\.500,00\s€/);
  await inspect(member, 'year-committee');
}
