import { expect, type Page } from '@playwright/test';
import { expectSaved } from '../../steps/apply';
import { openProject } from '../../steps/review';
import { typeDay } from '../../support/days';
import { button, choose, confirm, field, fill, group, inspect } from '../../support/journey';
import { addressOf, CALL, LEAD, PARTNER, RIVAL, TITLE, type Year } from './cast';
import { act, agreeByMail, confirmTwice, expectShown, goHome, openTask, rowOf } from './moves';

/** In «Pagos», records the amount that the portal proposes, which has to be this one. */
export async function recordEntry(staff: Page, line: string, amount: string) {
  await button(staff, `Registrar: ${line}`).click();
  await expect(field(staff, 'Importe')).toHaveValue(amount);
  await typeDay(staff, 'Día en que se hizo', 0);
  await confirmTwice(staff, 'Registrar');
}

export async function payAdvances({ staff }: Year) {
  await openTask(staff, 'Ver los pagos', CALL);
  await inspect(staff, 'year-ledger');
  await recordEntry(staff, `${LEAD}, n.º 1`, '2.160,00');
  await recordEntry(staff, `${PARTNER}, n.º 1`, '880,00');
  await recordEntry(staff, `${RIVAL}, n.º 2`, '2.400,00');
  await expectShown(staff, /Pagado5\.440,00/);
}

export async function replaceTeacher(year: Year) {
  const { teacher, staff, stranger, mailbox } = year;
  await openProject(teacher, TITLE);
  await button(teacher, 'Cambiar el equipo').click();
  await choose(field(teacher, 'Persona'), 'Berta');
  await typeDay(teacher, 'Su último día', -20);
  await fill(teacher, {
    'Nombre y apellidos': 'Carmen Llanos Rey',
    'Correo electrónico': addressOf('carmen'),
    Motivo: 'Traslado a otro centro.',
  });
  await confirmTwice(teacher, 'Pedir el cambio');
  await goHome(staff);
  await expectShown(staff, 'Aún falta alguna conformidad');

  // This mail is sent after the centre's, whose subject is that of an earlier one.
  const acceptance = `Aceptación pendiente: ${TITLE}`;
  await stranger.goto(await mailbox.linkIn(addressOf('carmen'), acceptance));
  await expectShown(stranger, 'El cambio que se pide');
  await inspect(stranger, 'year-change-link');
  await agreeByMail(year, 'carmen', acceptance);
  await agreeByMail(year, 'lead', `Visto bueno pendiente: ${TITLE}`, 'Nuria Paz, directora');
  await openTask(staff, 'Decidir', TITLE);
  await act(staff, 'Conceder');
}

/** The teacher withdraws a request that staff still have on their screen. */
export async function changeOfMind({ teacher, staff }: Year) {
  await teacher.reload();
  await button(teacher, 'Pedir más plazo').click();
  await typeDay(teacher, 'Nuevo último día', 75);
  await fill(teacher, { Motivo: 'La planta para en esas fechas.' });
  await confirm(teacher, 'Pedir el cambio');
  await openTask(staff, 'Decidir', TITLE);
  await button(staff, 'Conceder').click();
  await act(teacher, 'Retirar la petición');
  await button(staff.getByRole('dialog'), 'Conceder').click();
  await expect(staff.getByRole('dialog')).toContainText('La petición de cambio se ha retirado.');
  await confirm(staff, 'Cancelar');
  await expect(button(staff, 'Conceder')).toHaveCount(0);

  await button(teacher, 'Mover dinero').click();
  await choose(field(group(teacher, 'De dónde sale'), 'Partida'), 'Desplazamientos');
  await choose(field(group(teacher, 'Adónde va'), 'Partida'), 'Equipamiento');
  await fill(teacher, { Importe: '100', Motivo: 'Los sensores han subido.' });
  await confirmTwice(teacher, 'Pedir el cambio');
  await expect(rowOf(teacher, 'Equipamiento').first()).toContainText('2.400,00');
}

export async function deliverInterim({ teacher, coauthor, staff, corrector }: Year) {
  await openTask(coauthor, 'Entregar', TITLE);
  await fill(coauthor, {
    'Actividades realizadas': 'Hemos modelado la planta.',
    'Alumnado participante': '2',
  });
  await expectSaved(coauthor);
  await inspect(coauthor, 'year-delivery');
  await openTask(teacher, 'Entregar', TITLE);
  await act(teacher, 'Presentar la entrega');
  await openTask(staff, 'Revisar', TITLE);
  await button(staff, 'Asignar corrector').click();
  await choose(field(staff, 'Corrector'), 'Cora');
  await confirm(staff, 'Asignar');

  await openTask(corrector, 'Revisar', TITLE);
  await button(corrector, 'Pedir correcciones').click();
  await corrector.getByRole('checkbox', { name: 'Alumnado participante' }).check();
  await field(corrector, /^Qué hay que corregir/).fill('Cuenta estudiantes, no grupos.');
  await confirm(corrector, 'Enviar la petición');
  await teacher.reload();
  await teacher.getByLabel('Alumnado participante').fill('46');
  await act(teacher, 'Presentar la corrección');
  await openTask(corrector, 'Revisar', TITLE);
  await act(corrector, 'Aprobar');
}
